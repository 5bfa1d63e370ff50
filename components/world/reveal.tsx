"use client";

import { Eye, EyeOff, UserRoundCheck } from "lucide-react";
import { useState, type ReactNode } from "react";
import { revealPageAction, revealPassageAction } from "@/app/actions/world";
import { isGm } from "@/lib/rules/core/people";
import { isRefusal, type Refusal } from "@/lib/rules/core/refusal";
import { listOf } from "@/lib/rules/core/words";
import type { Audience } from "@/lib/rules/world/page";
import { useCampaign } from "../campaign/context";
import { ActionButton } from "../ui/action-button";
import { Button } from "../ui/button";
import { Chips, toggled } from "../ui/chips";
import { Dialog } from "../ui/dialog";
import { Form } from "../ui/form";
import { toast } from "../ui/toast";
import { useAction } from "../ui/use-action";
import { useStage } from "./stage";

type Told = { told: string[] } | Refusal;

/** Confirms who was told. */
export function sayTold(result: Told): Told {
  if (!isRefusal(result) && result.told.length > 0)
    toast(
      `${result.told.length > 4 ? `${result.told.length} members` : listOf(result.told)} ${result.told.length > 1 ? "were" : "was"} told.`,
    );
  return result;
}

function SomePlayers({
  audience,
  show,
  onDone,
}: {
  audience: Audience;
  show(to: Audience, key: string): Promise<Told>;
  onDone(): void;
}): ReactNode {
  const players = useCampaign().people.filter((person) => !isGm(person));
  const [picked, setPicked] = useState(audience === "all" ? players.map(({ id }) => id) : audience);
  const action = useAction();
  return (
    <Form
      action={action}
      submit="Show it to these"
      onSubmit={async () => (await action.run((key) => show(picked, key))) && onDone()}
    >
      <Chips
        label="Who knows"
        hint={players.length === 0 && "Nobody has joined yet."}
        chips={players.map(({ id, name }) => ({ value: id, label: name }))}
        picked={picked}
        onToggle={(id) => setPicked(toggled(picked, id))}
      />
    </Form>
  );
}

export function RevealButtons({
  audience,
  of,
}: {
  audience: Audience;
  of: { pageId: string } | { passageId: string };
}): ReactNode {
  const sceneId = useStage();
  const show = async (to: Audience, key: string): Promise<Told> => {
    const request = { audience: to, sceneId, key };
    return sayTold(
      await ("pageId" in of
        ? revealPageAction({ ...of, ...request })
        : revealPassageAction({ ...of, ...request })),
    );
  };
  const some = (
    <Button small>
      <UserRoundCheck size={14} aria-hidden /> To some
    </Button>
  );
  return (
    <>
      {audience !== "all" && (
        <ActionButton small tone={"pageId" in of ? "primary" : "plain"} run={(key) => show("all", key)}>
          <Eye size={14} aria-hidden /> Reveal to all
        </ActionButton>
      )}
      <Dialog title="Reveal to some" trigger={some}>
        {(close) => <SomePlayers audience={audience} show={show} onDone={close} />}
      </Dialog>
      {audience.length > 0 && (
        <ActionButton small run={(key) => show([], key)}>
          <EyeOff size={14} aria-hidden /> Hide
        </ActionButton>
      )}
    </>
  );
}

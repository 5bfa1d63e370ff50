"use client";

import { History, Inbox } from "lucide-react";
import type { ReactNode } from "react";
import type { BattleView } from "@/lib/rules/core/battle/types";
import { useCampaign } from "../campaign/context";
import { BackdropButton } from "../faces/backdrop-button";
import { SoundSwitch } from "../playback/sound-switch";
import type { LiveProcedure } from "../procedure/use-snapshot";
import { PublishButton } from "../publish/publish-button";
import { ThemeToggle } from "../site/theme-toggle";
import { CopyLogButton } from "../text/copy-buttons";
import { ButtonLink } from "../ui/button";
import { SelectField } from "../ui/fields";
import { Notice } from "../ui/notice";
import { ComputerSeats } from "./computer-seats";
import { OrderStrip } from "./order-strip";

/** What is about the battle, but no part of a turn. */
export default function BattleMenu({ live, close }: { live: LiveProcedure; close(): void }): ReactNode {
  const { snapshot } = live;
  const view = snapshot.view as BattleView;
  const { href, gm, hasComputer } = useCampaign();
  const views = [
    { value: "", label: "The GM's view" },
    ...snapshot.seats.map(({ id, name }) => ({ value: id, label: `As ${name}` })),
  ];
  return (
    <>
      {view.practice && <Notice>Practice: nothing here lasts.</Notice>}
      {snapshot.judgement && <Notice>With no GM here: {snapshot.judgement}</Notice>}
      {!view.result && <OrderStrip view={view} />}
      {snapshot.referee && !view.result && (
        <SelectField
          label="Whose view"
          options={views}
          value={snapshot.as ?? ""}
          onChange={(seat) => {
            live.viewAs(seat || null);
            close();
          }}
        />
      )}
      {hasComputer && view.phase !== "over" && <ComputerSeats snapshot={snapshot} />}
      <SoundSwitch />
      <div className="flex flex-wrap gap-2">
        <ButtonLink small href={`${href}/p/${snapshot.id}/replay`}>
          <History size={14} aria-hidden /> Replay
        </ButtonLink>
        <CopyLogButton procedureId={snapshot.id} as={snapshot.as} />
        {gm && <PublishButton kind="battle" subjectId={snapshot.id} />}
        <BackdropButton snapshot={snapshot} />
        <ButtonLink small href="/">
          <Inbox size={14} aria-hidden /> What waits for me
        </ButtonLink>
        <ThemeToggle />
      </div>
    </>
  );
}

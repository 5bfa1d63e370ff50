"use client";

import { Eye, Heart, Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import type { aspects } from "@/lib/rules/aspects";
import type { KnownMon, Prospects } from "@/lib/rules/aspects/pages";
import type { NamedField } from "@/lib/rules/core/choice";
import { listOf } from "@/lib/rules/core/words";
import type { FieldOf } from "../types";
import { DeedButton, DeedForm } from "./tools";

interface Props {
  mon: KnownMon;
  prospects: Prospects;
  sceneId?: string;
}

function Catch({ mon, prospects: { keepers }, sceneId }: Props): ReactNode {
  if (keepers.length === 0)
    return <p className="text-sm text-muted">It can be caught once a player&apos;s keeper is approved.</p>;
  const keeper: NamedField<"keeperId"> = {
    kind: "pick",
    name: "keeperId",
    label: "Who would it go with?",
    options: keepers.map(({ id, name }) => ({ value: id, label: name })),
    initial: keepers.find(({ mine }) => mine)?.id,
  };
  const trigger = (
    <Button tone="primary">
      <Heart size={16} aria-hidden /> Ask it to come along
    </Button>
  );
  return (
    <Dialog title={`Catch ${mon.data.name}`} trigger={trigger}>
      {(close) => (
        <DeedForm
          deed="proposeCatch"
          fixed={{ sheetId: mon.id, sceneId }}
          fields={[keeper]}
          submit="Call a vote"
          onDone={close}
        />
      )}
    </Dialog>
  );
}

function Evolve({ mon: { id, data }, prospects: { breeds }, sceneId }: Props): ReactNode {
  const others = breeds
    .filter((breed) => breed.id !== data.species?.id)
    .map(({ id, name }) => ({ value: id, label: name }));
  const form: FieldOf<typeof aspects, "proposeEvolution"> = {
    kind: "text",
    name: "form",
    label: "Name of the form",
    maxLength: 60,
  };
  const fields: NamedField<"moment" | "speciesId" | "endurance">[] = [
    {
      kind: "text",
      name: "moment",
      label: `When was it both ${listOf(data.traits)}?`,
      hint: "Tell of one scene.",
      maxLength: 500,
      long: true,
    },
    {
      kind: "pick",
      name: "speciesId",
      label: "What does it become?",
      options: [...others, { value: "", label: "A new form", next: [form] }],
    },
    {
      kind: "number",
      name: "endurance",
      label: "Hits it can take then",
      min: 4,
      max: 5,
      initial: Math.max(4, data.endurance),
    },
  ];
  const trigger = (
    <Button>
      <Sparkles size={16} aria-hidden /> Evolve
    </Button>
  );
  return (
    <Dialog title={`Evolve ${data.name}`} trigger={trigger}>
      {(close) => (
        <DeedForm
          deed="proposeEvolution"
          fixed={{ sheetId: id, sceneId }}
          fields={fields}
          submit="Call a vote"
          onDone={close}
        />
      )}
    </Dialog>
  );
}

/** What the viewer can do about one mon, as a row of buttons. */
export function MonActions(props: Props): ReactNode {
  const { me, gm } = useCampaign();
  const { mon, sceneId } = props;
  if (me.role === "spectator") return null;
  return (
    <>
      {mon.wild ? <Catch {...props} /> : mon.mine && <Evolve {...props} />}
      {gm && mon.data.traitHidden && (
        <DeedButton deed="revealTrait" input={{ sheetId: mon.id, sceneId }}>
          <Eye size={16} aria-hidden /> Reveal its trait
        </DeedButton>
      )}
    </>
  );
}

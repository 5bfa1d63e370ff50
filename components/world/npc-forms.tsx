"use client";

import type { ReactNode } from "react";
import { addToTeamAction, createNpcAction, createOpponentsAction } from "@/app/actions/world";
import { plural } from "@/lib/rules/core/words";
import type { OpponentTerms } from "@/lib/server/verbs/world/npcs";
import { useCampaign } from "../campaign/context";
import { TextField } from "../ui/fields";
import { Form } from "../ui/form";
import { toast } from "../ui/toast";
import { useAction } from "../ui/use-action";
import { useDraft } from "../ui/use-draft";
import { KindsField, StrengthField } from "./kinds-field";

export function NpcForm({ terms, onDone }: { terms: OpponentTerms | null; onDone(): void }): ReactNode {
  const campaignId = useCampaign().id;
  const action = useAction();
  const { value, set, send } = useDraft(`new-npc:${campaignId}`, {
    name: "",
    team: "",
    strength: terms?.strengths.usual ?? 0,
  });
  const make = async (): Promise<void> => {
    if (!(await send((sent) => action.run((key) => createNpcAction({ campaignId, ...sent, key }))))) return;
    toast(`${value.name} is ready, and hidden.`);
    onDone();
  };
  return (
    <Form action={action} submit="Make the NPC" onSubmit={make}>
      <TextField
        label="Name"
        hint="A name is enough. You can edit the rest later."
        autoFocus
        maxLength={60}
        value={value.name}
        onChange={(name) => set({ name })}
      />
      {terms?.teams && (
        <>
          <KindsField
            label="Team (optional)"
            terms={terms}
            value={value.team}
            onChange={(team) => set({ team })}
          />
          <StrengthField
            strengths={terms.strengths}
            value={value.strength}
            onChange={(strength) => set({ strength })}
          />
        </>
      )}
    </Form>
  );
}

/** They are wild, unless they are for the team of the NPC `leaderId`. */
export function OpponentsForm({
  terms,
  leaderId,
  onDone,
}: {
  terms: OpponentTerms;
  leaderId?: string;
  onDone(sheetIds: string[]): void;
}): ReactNode {
  const campaignId = useCampaign().id;
  const action = useAction();
  const { value, set, send } = useDraft(`new-opponents:${leaderId ?? campaignId}`, {
    kinds: "",
    strength: terms.strengths.usual,
  });
  const make = async (): Promise<void> => {
    const made = await send(
      (sent) =>
        action.run((key) =>
          leaderId
            ? addToTeamAction({ sheetId: leaderId, ...sent, key })
            : createOpponentsAction({ campaignId, ...sent, key }),
        ),
      ({ strength }) => ({ strength }),
    );
    if (!made) return;
    toast(`${plural(made.sheetIds.length, "opponent")} made.`);
    onDone(made.sheetIds);
  };
  return (
    <Form action={action} submit={leaderId ? "Add to the team" : "Make them"} onSubmit={make}>
      <KindsField
        label={terms.kindLabel}
        terms={terms}
        value={value.kinds}
        onChange={(kinds) => set({ kinds })}
      />
      <StrengthField
        strengths={terms.strengths}
        value={value.strength}
        onChange={(strength) => set({ strength })}
      />
    </Form>
  );
}

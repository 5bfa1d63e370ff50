"use client";

import type { ReactNode } from "react";
import { updateCampaignAction } from "@/app/actions/campaigns";
import { plural } from "@/lib/rules/core/words";
import { useCampaign } from "../campaign/context";
import { NumberField, SelectField, TextField } from "../ui/fields";
import { toast } from "../ui/toast";
import { useAction } from "../ui/use-action";
import { EditForm } from "../ui/edit-form";
import { useEdit } from "../ui/use-edit";

interface Values {
  name: string;
  turnHours: number;
  whenLate: "tell" | "skip";
}

const WHEN_LATE = [
  { value: "tell", label: "Tell the GM" },
  { value: "skip", label: "Skip the turn" },
] as const;

export function CampaignForm(stored: Values): ReactNode {
  const campaignId = useCampaign().id;
  const action = useAction();
  const edit = useEdit(`campaign:${campaignId}`, stored);
  const { value: values, set } = edit;
  const theirs = {
    name: `The name “${stored.name}”`,
    turnHours: stored.turnHours
      ? `A turn deadline of ${plural(stored.turnHours, "hour")}`
      : "No turn deadline",
    whenLate: `When it passes: ${WHEN_LATE.find(({ value }) => value === stored.whenLate)?.label}`,
  };
  const save = async (): Promise<void> => {
    if (
      await edit.send((edited, seen) =>
        action.run((key) => updateCampaignAction({ campaignId, ...edited, seen, key })),
      )
    )
      toast("Saved.");
  };
  return (
    <EditForm edit={edit} theirs={(field) => theirs[field]} action={action} submit="Save" onSubmit={save}>
      <TextField label="Campaign name" value={values.name} onChange={(name) => set({ name })} />
      <NumberField
        label="Turn deadline, in hours"
        hint="0 for none. A reminder comes when a quarter is left. A game with a clock of its own keeps that."
        max={720}
        value={values.turnHours}
        onChange={(turnHours) => set({ turnHours })}
      />
      {values.turnHours > 0 && (
        <SelectField
          label="When it passes"
          options={WHEN_LATE}
          value={values.whenLate}
          onChange={(whenLate) => set({ whenLate })}
        />
      )}
    </EditForm>
  );
}

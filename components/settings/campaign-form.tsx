"use client";

import { useState, type ReactNode } from "react";
import { updateCampaignAction } from "@/app/actions/campaigns";
import { useCampaign } from "../campaign/context";
import { NumberField, SelectField, TextField } from "../ui/fields";
import { Form } from "../ui/form";
import { toast } from "../ui/toast";
import { useAction } from "../ui/use-action";

interface Values {
  name: string;
  turnHours: number;
  whenLate: "tell" | "skip";
}

const WHEN_LATE = [
  { value: "tell", label: "Tell the GM" },
  { value: "skip", label: "Skip the turn" },
] as const;

export function CampaignForm(initial: Values): ReactNode {
  const campaignId = useCampaign().id;
  const action = useAction();
  const [values, setValues] = useState(initial);
  const save = async (): Promise<void> => {
    if (await action.run((key) => updateCampaignAction({ campaignId, ...values, key }))) toast("Saved.");
  };
  return (
    <Form action={action} submit="Save" onSubmit={save}>
      <TextField
        label="Campaign name"
        value={values.name}
        onChange={(name) => setValues({ ...values, name })}
      />
      <NumberField
        label="Turn deadline, in hours"
        hint="0 for none. A reminder comes when a quarter is left. A game with a clock of its own keeps that."
        max={720}
        value={values.turnHours}
        onChange={(turnHours) => setValues({ ...values, turnHours })}
      />
      {values.turnHours > 0 && (
        <SelectField
          label="When it passes"
          options={WHEN_LATE}
          value={values.whenLate}
          onChange={(whenLate) => setValues({ ...values, whenLate })}
        />
      )}
    </Form>
  );
}

"use client";

import { useState, type ReactNode } from "react";
import { setAvailabilityAction } from "@/app/actions/campaigns";
import { useCampaign } from "../campaign/context";
import { useOwnerOptions } from "../sheet/new-sheet";
import { CheckField, SelectField } from "../ui/fields";
import { Form } from "../ui/form";
import { toast } from "../ui/toast";
import { useAction } from "../ui/use-action";

interface Values {
  away: boolean;
  standInId: string | null;
  computerStandsIn: boolean;
}

export function Availability(initial: Values): ReactNode {
  const { id: campaignId, me } = useCampaign();
  const action = useAction();
  const [values, setValues] = useState(initial);
  const others = useOwnerOptions().filter(({ value }) => value !== me.id);
  const save = async (): Promise<void> => {
    if (await action.run((key) => setAvailabilityAction({ campaignId, ...values, key }))) toast("Saved.");
  };
  return (
    <Form action={action} submit="Save availability" onSubmit={save}>
      <CheckField label="I am away" value={values.away} onChange={(away) => setValues({ ...values, away })} />
      {values.away && (
        <SelectField
          label="Who plays my seats meanwhile"
          hint="They see what you would, your sealed choices included."
          options={[{ value: "", label: "Nobody" }, ...others]}
          value={values.standInId ?? ""}
          onChange={(id) => setValues({ ...values, standInId: id || null })}
        />
      )}
      <CheckField
        label="Let the computer play my turn if its deadline passes"
        value={values.computerStandsIn}
        onChange={(computerStandsIn) => setValues({ ...values, computerStandsIn })}
      />
    </Form>
  );
}

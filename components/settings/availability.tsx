"use client";

import type { ReactNode } from "react";
import { setAvailabilityAction } from "@/app/actions/campaigns";
import { useCampaign } from "../campaign/context";
import { useOwnerOptions } from "../sheet/new-sheet";
import { CheckField, SelectField } from "../ui/fields";
import { toast } from "../ui/toast";
import { useAction } from "../ui/use-action";
import { EditForm } from "../ui/edit-form";
import { useEdit } from "../ui/use-edit";

interface Values {
  away: boolean;
  standInId: string | null;
  computerStandsIn: boolean;
}

export function Availability(stored: Values): ReactNode {
  const { id: campaignId, me } = useCampaign();
  const action = useAction();
  const edit = useEdit(`availability:${campaignId}`, stored);
  const { value: values, set } = edit;
  const others = useOwnerOptions().filter(({ value }) => value !== me.id);
  const standIn = others.find(({ value }) => value === stored.standInId)?.label ?? "Nobody";
  const save = async (): Promise<void> => {
    if (
      await edit.send((edited, seen) =>
        action.run((key) => setAvailabilityAction({ campaignId, ...edited, seen, key })),
      )
    )
      toast("Saved.");
  };
  return (
    <EditForm
      edit={edit}
      theirs={() => `${standIn} plays your seats.`}
      action={action}
      submit="Save availability"
      onSubmit={save}
    >
      <CheckField
        label="I am away"
        value={values.away}
        onChange={(away) => set(away ? { away } : { away, standInId: null })}
      />
      {values.away && (
        <SelectField
          label="Who plays my seats meanwhile"
          hint="They see what you would, your sealed choices included."
          options={[{ value: "", label: "Nobody" }, ...others]}
          value={values.standInId ?? ""}
          onChange={(id) => set({ standInId: id || null })}
        />
      )}
      <CheckField
        label="Let the computer play my turn if its deadline passes"
        value={values.computerStandsIn}
        onChange={(computerStandsIn) => set({ computerStandsIn })}
      />
    </EditForm>
  );
}

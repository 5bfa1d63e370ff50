"use client";

import type { ReactNode } from "react";
import { setHouseRulesAction } from "@/app/actions/campaigns";
import { optionText, type OptionSpec } from "@/lib/rules/core/options";
import { useCampaign } from "../campaign/context";
import { NumberField, SelectField, TextArea, TextField } from "../ui/fields";
import { toast } from "../ui/toast";
import { useAction } from "../ui/use-action";
import { EditForm } from "../ui/edit-form";
import { useEdit } from "../ui/use-edit";

/** A text whose default is this long, or empty, is prose and gets room for it. */
const SHORT_TEXT = 30;

function OptionInput({
  spec,
  value,
  onChange,
}: {
  spec: OptionSpec;
  value: string | number | undefined;
  onChange(value: string | number): void;
}): ReactNode {
  const common = { label: spec.label, hint: spec.hint, onChange };
  switch (spec.kind) {
    case "pick":
      return <SelectField {...common} options={spec.values} value={String(value)} />;
    case "number":
      return <NumberField {...common} min={spec.min} max={spec.max} value={Number(value)} />;
    case "text": {
      const Input = spec.initial && spec.initial.length < SHORT_TEXT ? TextField : TextArea;
      return <Input {...common} value={String(value)} />;
    }
  }
}

export function HouseRules({ specs }: { specs: OptionSpec[] }): ReactNode {
  const { id: campaignId, options } = useCampaign();
  const action = useAction();
  const edit = useEdit(`house-rules:${campaignId}`, options);
  const theirs = (id: string): string =>
    specs.flatMap((spec) => (spec.id === id ? `${spec.label}: ${optionText(spec, options)}` : [])).join();
  const save = async (): Promise<void> => {
    if (
      await edit.send((edited, seen) =>
        action.run((key) => setHouseRulesAction({ campaignId, options: edited, seen, key })),
      )
    )
      toast("House rules saved.");
  };
  return (
    <EditForm edit={edit} theirs={theirs} action={action} submit="Save house rules" onSubmit={save}>
      {[...new Set(specs.map((spec) => spec.group))].map((group) => (
        <fieldset key={group ?? ""} className="grid grid-cols-[repeat(auto-fit,minmax(11rem,1fr))] gap-3">
          {group && <legend className="eyebrow mb-1">{group}</legend>}
          {specs
            .filter((spec) => spec.group === group)
            .map((spec) => (
              <div key={spec.id} className={spec.kind === "number" ? undefined : "col-span-full"}>
                <OptionInput
                  spec={spec}
                  value={edit.value[spec.id]}
                  onChange={(value) => edit.set({ [spec.id]: value })}
                />
              </div>
            ))}
        </fieldset>
      ))}
    </EditForm>
  );
}

"use client";

import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Checked } from "@/components/sheet/checked";
import { NameField } from "@/components/sheet/name-field";
import { NotesField } from "@/components/sheet/notes-field";
import { Button } from "@/components/ui/button";
import { Card, Panel } from "@/components/ui/card";
import { NumberField, SelectField } from "@/components/ui/fields";
import { blankForm } from "@/lib/rules/soakmod/form";
import { digimonKind, MAX_FORMS, nextStage, type Digimon } from "@/lib/rules/soakmod/sheets";
import type { BuilderProps } from "../screens";
import { FormEditor } from "./form-editor";

export default function DigimonBuilder({
  data,
  onChange,
  context,
  proseOnly,
}: BuilderProps<Digimon>): ReactNode {
  const { forms, current } = data;
  const set = (part: Partial<Digimon>): void => onChange({ ...data, ...part });
  const remove = (index: number): void =>
    set({ forms: forms.toSpliced(index, 1), current: index <= current ? Math.max(0, current - 1) : current });
  const notes = <NotesField npc={context.npc} value={data.notes} onChange={(text) => set({ notes: text })} />;
  if (proseOnly) {
    return (
      <Checked problems={[]}>
        <Card>{notes}</Card>
      </Checked>
    );
  }
  return (
    <Checked problems={digimonKind.check(data, context)}>
      <Card className="space-y-3">
        <NameField
          hint="What you call it, in any form."
          value={data.name}
          onChange={(name) => set({ name })}
        />
        {notes}
        {forms.length > 1 && (
          <SelectField
            label="The form that it is in now"
            field="current"
            options={forms.map(({ name }, index) => ({
              value: String(index),
              label: name || `Form ${index + 1}`,
            }))}
            value={String(current)}
            onChange={(index) => set({ current: Number(index) })}
          />
        )}
        {!context.starting && (
          <NumberField
            label="Wounds"
            max={999}
            value={data.wounds}
            onChange={(wounds) => set({ wounds: Math.max(0, Math.min(999, wounds)) })}
          />
        )}
      </Card>
      {forms.map((form, index) => (
        <div key={index} role="group" aria-label={`Form ${index + 1}`}>
          <Panel
            title={form.name || `Form ${index + 1}`}
            aside={
              forms.length > 1 && (
                <Button small tone="quiet" onClick={() => remove(index)}>
                  Remove this form
                </Button>
              )
            }
          >
            <FormEditor
              form={form}
              at={`forms.${index}`}
              options={context.options}
              onChange={(next) => set({ forms: forms.with(index, next) })}
            />
          </Panel>
        </div>
      ))}
      <Button
        disabled={forms.length >= MAX_FORMS}
        onClick={() => set({ forms: [...forms, blankForm(context.options, nextStage(data))] })}
      >
        <Plus size={16} aria-hidden /> Add a form
      </Button>
    </Checked>
  );
}

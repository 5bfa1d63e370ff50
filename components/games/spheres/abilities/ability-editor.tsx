"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { ReadBack } from "@/components/parts/read-back";
import { EditForm } from "@/components/ui/edit-form";
import { CheckField, NumberField, SelectField, TextArea, TextField } from "@/components/ui/fields";
import { useEdit } from "@/components/ui/use-edit";
import { partsLines } from "@/lib/rules/spheres/abilities/wording";
import { effectText } from "@/lib/rules/spheres/abilities/workings";
import { speltOut, TOP_LEVEL, type Ability } from "@/lib/rules/spheres/catalogue";
import { COLOUR_MEANINGS, COLOURS, points } from "@/lib/rules/spheres/vocabulary";
import { useDeed } from "../tools";
import { PartsEditor } from "./parts-editor";
import { TryIt } from "./try-it";

export function AbilityEditor({ initial, close }: { initial: Ability; close(): void }): ReactNode {
  const save = useDeed("saveAbility");
  const edit = useEdit(`ability:${useCampaign().id}:${initial.id}`, speltOut(initial));
  const { set } = edit;
  // A draft that an earlier release kept may hold one of the short forms.
  const ability = { ...edit.value, effect: "parts" as const };
  const theirs = `${initial.name}, ${initial.colour}, ${points(initial.price)} a level up to level ${initial.topLevel}. ${effectText(initial)}`;
  const send = async (): Promise<void> => {
    if (!(await edit.send((edited, seen) => save.run({ ...edited, effect: "parts", seen })))) return;
    if (!initial.id) edit.discard();
    close();
  };
  const lines = partsLines(ability.parts);
  return (
    <EditForm edit={edit} theirs={() => theirs} action={save} submit="Save" onSubmit={send}>
      <TextField label="Name" maxLength={40} value={ability.name} onChange={(name) => set({ name })} />
      <SelectField
        label="Colour"
        options={COLOURS.map((value) => ({ value, label: `${value}: ${COLOUR_MEANINGS[value]}` }))}
        value={ability.colour}
        onChange={(colour) => set({ colour })}
      />
      <div className="grid grid-cols-2 gap-2">
        <NumberField
          label="Price a level"
          hint="Past purchases keep their price."
          min={1}
          value={ability.price}
          onChange={(price) => set({ price })}
        />
        <NumberField
          label="Top level"
          min={1}
          max={TOP_LEVEL}
          value={ability.topLevel}
          onChange={(topLevel) => set({ topLevel })}
        />
      </div>
      <PartsEditor parts={ability.parts} onChange={(parts) => set({ parts })} />
      {lines.length > 0 && (
        <ReadBack lines={lines}>
          <TryIt ability={ability} />
        </ReadBack>
      )}
      <TextArea
        label="Text for the referee"
        hint="For what no part can do. The referee applies it by hand."
        rows={2}
        maxLength={500}
        value={ability.text}
        onChange={(text) => set({ text })}
      />
      <CheckField
        label="Passive"
        hint="Burn-Out can't bring it."
        value={ability.passive}
        onChange={(passive) => set({ passive })}
      />
      <CheckField
        label="Not on sale"
        hint="Those who have it keep it."
        value={ability.withdrawn}
        onChange={(withdrawn) => set({ withdrawn })}
      />
    </EditForm>
  );
}

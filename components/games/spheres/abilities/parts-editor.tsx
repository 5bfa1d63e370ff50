"use client";

import type { ReactNode } from "react";
import { PartList } from "@/components/parts/part-list";
import { NumberField, SelectField } from "@/components/ui/fields";
import { checkPart } from "@/lib/rules/spheres/abilities/check";
import { PENALTY_CHANGES } from "@/lib/rules/spheres/abilities/marks";
import {
  CHANGE_TERMS,
  CHANGES,
  fitted,
  isModifier,
  MOST_PARTS,
  MOST_ROUNDS,
  newPart,
  targetsFor,
  type Change,
  type Part,
  type Time,
} from "@/lib/rules/spheres/abilities/parts";
import { targetName, TIME_NAMES } from "@/lib/rules/spheres/abilities/wording";
import { ATTRIBUTE_NAMES, ATTRIBUTES } from "@/lib/rules/spheres/vocabulary";

function PartFields({
  part,
  times,
  onChange,
}: {
  part: Part;
  times: readonly Time[];
  onChange(part: Part): void;
}): ReactNode {
  const set = (change: Partial<Part>): void => onChange(fitted({ ...part, ...change }));
  const { amount } = CHANGE_TERMS[part.change];
  const targets = targetsFor(part);
  const attributes = [
    ...ATTRIBUTES.map((value) => ({ value, label: ATTRIBUTE_NAMES[value] })),
    ...(part.when === "action" ? [{ value: "chosen" as const, label: "The user's choice" }] : []),
  ];
  const cell = "flex-1 basis-40";
  return (
    <div className="flex flex-wrap items-start gap-2">
      <SelectField
        className="flex-1 basis-52"
        label="When"
        disabled={times.length === 1}
        options={times.map((value) => ({ value, label: TIME_NAMES[value] }))}
        value={part.when}
        onChange={(when) => set({ when })}
      />
      <SelectField
        className={cell}
        label="On whom"
        disabled={targets.length === 1}
        options={targets.map((whom) => ({ value: whom, label: targetName({ ...part, whom }) }))}
        value={part.whom}
        onChange={(whom) => set({ whom })}
      />
      {isModifier(part) && (
        <SelectField<Part["attribute"]>
          className={cell}
          label="Attribute"
          options={attributes}
          value={part.attribute}
          onChange={(attribute) => set({ attribute })}
        />
      )}
      {amount && (
        <NumberField
          className={cell}
          label={amount.label}
          field="part"
          min={1}
          max={amount.most}
          value={part.amount}
          onChange={(value) => set({ amount: value })}
        />
      )}
      {isModifier(part) && part.when !== "always" && (
        <NumberField
          className={cell}
          label="Rounds"
          hint="0 is the rest of the battle"
          max={MOST_ROUNDS}
          value={part.rounds}
          onChange={(rounds) => set({ rounds })}
        />
      )}
    </div>
  );
}

interface Props {
  parts: Part[];
  /** For Marks, whose parts act by themselves, and on their bearer at first. */
  penalty?: boolean;
  onChange(parts: Part[]): void;
}

/** spheres.parts: the one form for abilities and for the penalties of Marks. */
export function PartsEditor({ parts, penalty, onChange }: Props): ReactNode {
  const timesOf = (change: Change): Time[] =>
    CHANGE_TERMS[change].times.filter((time) => !penalty || time !== "action");
  const create = (change: Change): Part =>
    penalty ? newPart(change, isModifier({ change }) ? "always" : "roundEnd") : newPart(change);
  return (
    <PartList
      parts={parts}
      most={MOST_PARTS}
      kinds={(penalty ? PENALTY_CHANGES : CHANGES).map((value) => ({
        value,
        label: CHANGE_TERMS[value].name,
      }))}
      adding="Add a part"
      create={create}
      nameOf={({ change }) => CHANGE_TERMS[change].name}
      check={checkPart}
      onChange={onChange}
    >
      {(part, change) => <PartFields part={part} times={timesOf(part.change)} onChange={change} />}
    </PartList>
  );
}

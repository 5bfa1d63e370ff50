"use client";

import type { ReactNode } from "react";
import { Chips } from "@/components/ui/chips";
import { NumberField } from "@/components/ui/fields";
import type { Pokemon } from "@/lib/rules/voltage/sheets/pokemon-data";
import { MAX_RANK } from "@/lib/rules/voltage/sheets/trainer-data";
import { ASSIST_TEXT, ASSISTS, type AssistName } from "@/lib/rules/voltage/vocabulary";
import { clamp, optionsOf } from "../pieces";

interface Props {
  assists: Pokemon["assists"];
  /** A starter has one, at rank 1. */
  single: boolean;
  onChange(assists: Pokemon["assists"]): void;
}

export function AssistEditor({ assists, single, onChange }: Props): ReactNode {
  const picked = assists.map(({ name }) => name);
  const toggle = (name: AssistName): void => {
    const others = single ? [] : assists.filter((each) => each.name !== name);
    onChange(picked.includes(name) && !single ? others : [...others, { name, rank: 1 }]);
  };
  return (
    <div className="space-y-2">
      <Chips
        label="Assists"
        hideLabel
        field="assists"
        chips={optionsOf(ASSISTS)}
        picked={picked}
        onToggle={toggle}
      />
      {assists.map(({ name, rank }, index) =>
        single ? (
          <p key={name} className="text-sm">
            <strong>{name} 1:</strong> {ASSIST_TEXT[name]}
          </p>
        ) : (
          <NumberField
            key={name}
            label={`${name} rank`}
            hint={ASSIST_TEXT[name]}
            min={1}
            max={MAX_RANK}
            value={rank}
            onChange={(next) => onChange(assists.with(index, { name, rank: clamp(next, MAX_RANK) }))}
          />
        ),
      )}
    </div>
  );
}

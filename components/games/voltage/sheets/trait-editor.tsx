"use client";

import type { ReactNode } from "react";
import { NumberField, TextField } from "@/components/ui/fields";
import { ProblemsFor } from "@/components/ui/problems";
import { actionsDue, MAX_RANK, type Trait } from "@/lib/rules/voltage/sheets/trainer-data";
import { clamp, RemoveButton } from "../pieces";

const EXAMPLES = ["climbing", "squeezing through gaps", "reading rock"];

interface Props {
  index: number;
  trait: Trait;
  starting: boolean;
  onChange(trait: Trait | null): void;
}

export function TraitEditor({ index, trait, starting, onChange }: Props): ReactNode {
  const set = (part: Partial<Trait>): void => onChange({ ...trait, ...part });
  const major = index === 0;
  const label = major ? "Major Trait" : `Minor Trait ${index}`;
  const actions = Array.from({ length: actionsDue(index) }, (_, at) => trait.actions[at] ?? "");
  return (
    <div role="group" aria-label={label} className="space-y-2 rounded-xl border p-3">
      <div className="flex flex-wrap items-end gap-2">
        <TextField
          className="flex-1 basis-48"
          label={label}
          placeholder={major ? "A calling, such as Caver" : "One skill, such as Cook"}
          maxLength={60}
          value={trait.name}
          onChange={(name) => set({ name })}
        />
        <NumberField
          className="w-36"
          label="Rank"
          min={1}
          max={starting ? 3 : MAX_RANK}
          value={trait.rank}
          onChange={(rank) => set({ rank: clamp(rank, MAX_RANK) })}
        />
        {!starting && (
          <NumberField
            className="w-36"
            label="Damage"
            max={trait.rank}
            value={trait.damage}
            onChange={(damage) => set({ damage: clamp(damage, MAX_RANK) })}
          />
        )}
        {!major && <RemoveButton what={label} onClick={() => onChange(null)} />}
      </div>
      <div className="grid gap-2 sm:grid-cols-3">
        {actions.map((action, at) => (
          <TextField
            key={at}
            label={major ? `Action ${at + 1}` : "Action"}
            placeholder={major ? EXAMPLES[at] : "camp meals"}
            maxLength={100}
            value={action}
            onChange={(text) => set({ actions: actions.with(at, text) })}
          />
        ))}
      </div>
      <ProblemsFor field={`traits.${index}`} />
    </div>
  );
}

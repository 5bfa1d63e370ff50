"use client";

import type { ReactNode } from "react";
import { ReadBack } from "@/components/parts/read-back";
import { NumberField, SelectField } from "@/components/ui/fields";
import { LIMITS, PART_KINDS, TARGETS, type Move } from "@/lib/rules/portal/parts";
import { MOVES } from "@/lib/rules/portal/templates";
import { effectText, moveText, TARGET_NAMES } from "@/lib/rules/portal/wording";
import { PartsEditor } from "./parts-editor";
import { DamageSpread } from "./damage-spread";

export const BLANK_MOVE: Move = { cost: 3, target: "one", parts: [] };

const TARGET_OPTIONS = TARGETS.map((value) => ({ value, label: TARGET_NAMES[value] }));

export function TemplatePicker<Template>({
  templates,
  onPick,
}: {
  templates: Record<string, Template>;
  onPick(template: Template): void;
}): ReactNode {
  const options = Object.keys(templates).map((value) => ({ value, label: value }));
  const pick = (name: string): void => {
    const template = templates[name];
    if (template) onPick(template);
  };
  return (
    <SelectField
      label="Start from a template"
      options={[{ value: "", label: "Choose…" }, ...options]}
      value=""
      onChange={pick}
    />
  );
}

interface Props {
  move: Move;
  onChange(move: Move): void;
  /** An item's use, which costs no energy. */
  free?: boolean;
  /** Offered before the ready templates, such as the Technique's other Modes. */
  templates?: Record<string, Move>;
}

export function MoveEditor({ move, onChange, free, templates }: Props): ReactNode {
  const set = (part: Partial<Move>): void => onChange({ ...move, ...part, ...(free && { cost: 0 }) });
  return (
    <div className="space-y-3">
      <TemplatePicker<Move> templates={{ ...templates, ...MOVES }} onPick={set} />
      <div className="flex flex-wrap gap-2">
        {!free && (
          <NumberField
            className="flex-1 basis-36"
            label="Cost"
            max={LIMITS.cost}
            value={move.cost}
            onChange={(cost) => set({ cost: Math.max(0, Math.min(LIMITS.cost, cost)) })}
          />
        )}
        <SelectField
          className="flex-1 basis-36"
          label="Who is hit"
          options={TARGET_OPTIONS}
          value={move.target}
          onChange={(target) => set({ target })}
        />
      </div>
      <PartsEditor mayHitUser kinds={PART_KINDS} parts={move.parts} onChange={(parts) => set({ parts })} />
      <ReadBack lines={[free ? effectText(move) : moveText(move)]}>
        <DamageSpread move={move} />
      </ReadBack>
    </div>
  );
}

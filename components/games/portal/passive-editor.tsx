"use client";

import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { ReadBack } from "@/components/parts/read-back";
import { Button } from "@/components/ui/button";
import { SelectField, TextField } from "@/components/ui/fields";
import { BEARER_KINDS, LIMITS, MOMENTS, PASSIVE_KINDS, type Passive } from "@/lib/rules/portal/parts";
import { PASSIVES } from "@/lib/rules/portal/templates";
import { MOMENT_NAMES, passiveLines } from "@/lib/rules/portal/wording";
import { TemplatePicker } from "./move-editor";
import { PartsEditor } from "./parts-editor";

export const BLANK_PASSIVE: Passive = { name: "", parts: [], moment: "start", severable: [] };

const MOMENT_OPTIONS = MOMENTS.map((value) => ({ value, label: MOMENT_NAMES[value] }));

export function PassiveEditor({
  value: passive,
  onChange,
}: {
  value: Passive;
  onChange(passive: Passive): void;
}): ReactNode {
  const { severable } = passive;
  const set = (part: Partial<Passive>): void => onChange({ ...passive, ...part });
  const lines = passiveLines(passive);
  return (
    <>
      <TemplatePicker<Passive> templates={PASSIVES} onPick={onChange} />
      <TextField
        label="Passive name"
        maxLength={LIMITS.name}
        value={passive.name}
        onChange={(name) => set({ name })}
      />
      <PartsEditor
        permanent
        kinds={PASSIVE_KINDS}
        parts={passive.parts}
        onChange={(parts) => set({ parts })}
      />
      {passive.parts.some(({ kind }) => kind === "text") && (
        <SelectField
          label="Show me the written effect"
          options={MOMENT_OPTIONS}
          value={passive.moment}
          onChange={(moment) => set({ moment })}
        />
      )}
      {severable.map((each, index) => {
        const title = `Severable part ${index + 1}`;
        const change = (part: Partial<typeof each>): void =>
          set({ severable: severable.with(index, { ...each, ...part }) });
        return (
          <div key={index} className="space-y-2 rounded-xl border border-dashed border-edge p-2">
            <TextField
              label={title}
              hint="Its effects happen to the owner when it is severed."
              maxLength={LIMITS.name}
              value={each.name}
              onChange={(name) => change({ name })}
            />
            <PartsEditor kinds={BEARER_KINDS} parts={each.parts} onChange={(parts) => change({ parts })} />
            <Button small tone="quiet" onClick={() => set({ severable: severable.toSpliced(index, 1) })}>
              Remove {each.name || "this part"}
            </Button>
          </div>
        );
      })}
      <Button
        small
        disabled={severable.length >= LIMITS.severable}
        onClick={() => set({ severable: [...severable, { name: "", parts: [] }] })}
      >
        <Plus size={14} aria-hidden /> Add a severable part
      </Button>
      {lines.length > 0 && <ReadBack lines={lines} />}
    </>
  );
}

"use client";

import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { Bar } from "@/components/ui/bar";
import { Button } from "@/components/ui/button";
import { Chips } from "@/components/ui/chips";
import { CheckField, NumberField, SelectField, TextField } from "@/components/ui/fields";
import { ProblemsFor } from "@/components/ui/problems";
import type { Options } from "@/lib/rules/core/options";
import { plural, signed } from "@/lib/rules/core/words";
import { MAX_STAT, pointsSpent, woundBoxes, type Attack, type Form } from "@/lib/rules/soakmod/form";
import { MAX_ATTACKS, sizeModifier, stageLimits } from "@/lib/rules/soakmod/options";
import { RANGES, SIZES, STAGES, STAT_NAMES, STATS, STATUSES } from "@/lib/rules/soakmod/vocabulary";

const RANGE_OPTIONS = RANGES.map((value) => ({ value, label: value }));
const STATUS_OPTIONS = [
  { value: "" as const, label: "None" },
  ...STATUSES.map((value) => ({ value, label: value })),
];

interface Props {
  form: Form;
  /** What the names of its problems' fields start with. */
  at: string;
  options: Options;
  onChange(form: Form): void;
}

function Attacks({ form, at, options, onChange }: Props): ReactNode {
  const setAttacks = (attacks: Attack[]): void => onChange({ ...form, attacks });
  return (
    <div className="space-y-2">
      <p className="eyebrow">
        Attacks: {form.attacks.length} of {stageLimits(options, form.stage).attacks}
      </p>
      {form.attacks.map((attack, index) => {
        const title = `Attack ${index + 1}`;
        const set = (part: Partial<Attack>): void =>
          setAttacks(form.attacks.with(index, { ...attack, ...part }));
        return (
          <div
            key={index}
            role="group"
            aria-label={title}
            className="flex flex-wrap items-start gap-2 rounded-xl border p-2"
          >
            <TextField
              className="flex-[2] basis-56"
              label="Attack name"
              field={`${at}.attacks.${index}`}
              maxLength={60}
              value={attack.name}
              onChange={(name) => set({ name })}
            />
            <SelectField
              className="flex-1 basis-20"
              label="Range"
              options={RANGE_OPTIONS}
              value={attack.range}
              onChange={(range) => set({ range })}
            />
            <SelectField
              className="flex-1 basis-20"
              label="Status"
              options={STATUS_OPTIONS}
              value={attack.status ?? ""}
              onChange={(status) => set({ status: status || null })}
            />
            <Button
              tone="quiet"
              className="mt-6 px-2!"
              aria-label={`Remove ${title}`}
              onClick={() => setAttacks(form.attacks.toSpliced(index, 1))}
            >
              <X size={16} />
            </Button>
          </div>
        );
      })}
      <ProblemsFor field={`${at}.attacks`} />
      <Button
        small
        disabled={form.attacks.length >= MAX_ATTACKS}
        onClick={() => setAttacks([...form.attacks, { name: "", range: "Ranged", status: null }])}
      >
        <Plus size={14} aria-hidden /> Add an attack
      </Button>
    </div>
  );
}

export function FormEditor(props: Props): ReactNode {
  const { form, at, options, onChange } = props;
  const set = (part: Partial<Form>): void => onChange({ ...form, ...part });
  const { points } = stageLimits(options, form.stage);
  const left = points - pointsSpent(form);
  return (
    <div className="space-y-3">
      <TextField
        label="Form name"
        field={`${at}.name`}
        maxLength={60}
        value={form.name}
        onChange={(name) => set({ name })}
      />
      <Chips
        label="Stage"
        chips={STAGES.map((value) => ({
          value,
          label: value,
          detail: `${stageLimits(options, value).points} points`,
        }))}
        picked={[form.stage]}
        onToggle={(stage) => set({ stage })}
      />
      <Chips
        label="Size"
        chips={SIZES.map((value) => ({
          value,
          label: value,
          detail: `Clash ${signed(sizeModifier(options, value))}`,
        }))}
        picked={[form.size]}
        onToggle={(size) => set({ size })}
      />
      <CheckField
        label="Flyer"
        hint="It can take off, out of Melee reach."
        value={form.flyer}
        onChange={(flyer) => set({ flyer })}
      />
      <Bar
        label="Stat points"
        tone="accent"
        value={pointsSpent(form)}
        max={points}
        text={left < 0 ? `${-left} too many` : `${left} of ${points} left`}
      />
      <div className="grid grid-cols-[repeat(auto-fit,minmax(8.5rem,1fr))] gap-2">
        {STATS.map((stat) => (
          <NumberField
            key={stat}
            label={STAT_NAMES[stat]}
            field={`${at}.${stat}`}
            hint={stat === "health" && plural(woundBoxes(form, options), "wound box", "wound boxes")}
            min={1}
            max={MAX_STAT}
            value={form[stat]}
            onChange={(value) => set({ [stat]: Math.max(0, Math.min(MAX_STAT, value)) })}
          />
        ))}
      </div>
      <ProblemsFor field={`${at}.stats`} />
      <Attacks {...props} />
    </div>
  );
}

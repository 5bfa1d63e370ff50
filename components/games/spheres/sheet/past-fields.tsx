"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Panel } from "@/components/ui/card";
import { NumberField, SelectField, TextField } from "@/components/ui/fields";
import { ProblemsFor } from "@/components/ui/problems";
import { MOST_POINTS, type Build } from "@/lib/rules/spheres/sheets/build";
import type { Terms } from "@/lib/rules/spheres/sheets/terms";
import { CASTES } from "@/lib/rules/spheres/vocabulary";

export const CASTE_OPTIONS = [
  { value: "" as const, label: "None" },
  ...CASTES.map((caste) => ({ value: caste, label: caste })),
];

const within = (value: number, min: number, max: number): number => Math.max(min, Math.min(max, value));

/** What a veteran brings from a running league, and a referee may correct later. */
export function PastFields({
  data,
  terms,
  change,
}: {
  data: Build;
  terms: Terms;
  change(next: Build): void;
}): ReactNode {
  const setMark = (index: number, mark: Build["marks"][number]): void =>
    change({ ...data, marks: data.marks.with(index, mark) });
  return (
    <Panel title="Its past">
      <SelectField
        label="Caste"
        field="caste"
        options={CASTE_OPTIONS}
        value={data.caste ?? ""}
        onChange={(caste) => change({ ...data, caste: caste || null })}
      />
      {terms.kind === "character" && terms.draft && (
        <NumberField
          label="Stored points"
          field="savings"
          value={data.savings}
          onChange={(savings) => change({ ...data, savings: within(savings, 0, MOST_POINTS) })}
        />
      )}
      {data.marks.map((mark, index) => (
        <div key={index} className="flex flex-wrap items-end gap-2">
          <TextField
            label={`Cause ${index + 1}`}
            className="flex-1 basis-48"
            maxLength={300}
            value={mark.cause}
            onChange={(cause) => setMark(index, { ...mark, cause })}
          />
          <NumberField
            label={`Marks for cause ${index + 1}`}
            className="w-36"
            min={1}
            value={mark.count}
            onChange={(count) => setMark(index, { ...mark, count: within(count, 1, 1000) })}
          />
          <Button
            aria-label={`Remove cause ${index + 1}`}
            onClick={() => change({ ...data, marks: data.marks.toSpliced(index, 1) })}
          >
            Remove
          </Button>
        </div>
      ))}
      <ProblemsFor field="marks" />
      {terms.kind !== "npc" && terms.kind !== "motd" && (
        <Button onClick={() => change({ ...data, marks: [...data.marks, { count: 1, cause: "" }] })}>
          Add Sphere Marks
        </Button>
      )}
    </Panel>
  );
}

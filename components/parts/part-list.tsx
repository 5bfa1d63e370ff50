"use client";

import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { SelectField } from "@/components/ui/fields";
import { ProblemsContext } from "@/components/ui/problems";
import type { Refusal } from "@/lib/rules/core/refusal";
import { error } from "@/lib/rules/core/sheet";

interface Props<Part, Kind extends string> {
  parts: Part[];
  most: number;
  /** What can be added, under the label `adding`. */
  kinds: { value: Kind; label: string }[];
  adding: string;
  create(kind: Kind): Part;
  nameOf(part: Part): string;
  /** Its refusal is shown under the field "part". */
  check(part: Part): Refusal | undefined;
  onChange(parts: Part[]): void;
  /** One part's fields. */
  children(part: Part, onChange: (part: Part) => void): ReactNode;
}

/** The frame of any game's workshop: parts that are added by kind, checked one by one, and removed. */
export function PartList<Part, Kind extends string>(props: Props<Part, Kind>): ReactNode {
  const { parts, most, kinds, adding, create, nameOf, check, onChange, children } = props;
  return (
    <div className="space-y-2">
      {parts.map((part, index) => {
        const wrong = check(part);
        const name = nameOf(part);
        return (
          <div
            key={index}
            role="group"
            aria-label={name}
            className="rounded-xl border border-l-4 border-l-accent px-2 pb-2"
          >
            <div className="flex items-center justify-between">
              <p className="text-sm font-bold">{name}</p>
              <Button
                small
                tone="quiet"
                aria-label={`Remove ${name}`}
                onClick={() => onChange(parts.toSpliced(index, 1))}
              >
                <X size={16} />
              </Button>
            </div>
            <ProblemsContext value={wrong ? [error(wrong.rule ?? "", "part", wrong.refused)] : []}>
              {children(part, (next) => onChange(parts.with(index, next)))}
            </ProblemsContext>
          </div>
        );
      })}
      {parts.length < most && (
        <SelectField<Kind | "">
          label={adding}
          options={[{ value: "", label: "Choose…" }, ...kinds]}
          value=""
          onChange={(kind) => kind && onChange([...parts, create(kind)])}
        />
      )}
    </div>
  );
}

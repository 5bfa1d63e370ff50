"use client";

import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/fields";
import { LIMITS } from "@/lib/rules/portal/parts";

interface Props<Thing> {
  /** "Item", "Thing". */
  noun: string;
  things: Thing[];
  blank: Thing;
  most: number;
  onChange(things: Thing[]): void;
}

/** A list of names, each with a description. */
export function ThingsEditor<Thing extends { name: string; description: string }>(
  props: Props<Thing>,
): ReactNode {
  const { noun, things, blank, most, onChange } = props;
  return (
    <>
      {things.map((thing, index) => {
        const title = `${noun} ${index + 1}`;
        const set = (part: Partial<Record<"name" | "description", string>>): void =>
          onChange(things.with(index, { ...thing, ...part }));
        return (
          <div key={index} className="flex items-start gap-1">
            <div className="grid flex-1 gap-1 sm:grid-cols-[1fr_2fr]">
              <TextField
                label={title}
                hideLabel
                placeholder="What it is"
                maxLength={LIMITS.name}
                value={thing.name}
                onChange={(name) => set({ name })}
              />
              <TextField
                label={`Description of ${title.toLowerCase()}`}
                hideLabel
                placeholder="Description"
                maxLength={LIMITS.text}
                value={thing.description}
                onChange={(description) => set({ description })}
              />
            </div>
            <Button
              tone="quiet"
              className="px-2!"
              aria-label={`Remove ${title.toLowerCase()}`}
              onClick={() => onChange(things.toSpliced(index, 1))}
            >
              <X size={16} />
            </Button>
          </div>
        );
      })}
      <Button small disabled={things.length >= most} onClick={() => onChange([...things, blank])}>
        <Plus size={14} aria-hidden /> Add {noun.toLowerCase()}
      </Button>
    </>
  );
}

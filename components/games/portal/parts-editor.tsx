"use client";

import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { CheckField, NumberField, SelectField, TextArea, TextField } from "@/components/ui/fields";
import { ProblemsContext } from "@/components/ui/problems";
import { error } from "@/lib/rules/core/sheet";
import {
  checkPart,
  isOnUser,
  LIMITS,
  MODIFIED,
  newPart,
  type Part,
  type PartKind,
} from "@/lib/rules/portal/parts";
import { MODIFIED_NAMES, PART_NAMES } from "@/lib/rules/portal/wording";

interface Shape {
  /** An effect may be turned on its user. */
  mayHitUser?: boolean;
  /** Modifiers have no duration, as on a passive. */
  permanent?: boolean;
}

const MODIFIED_OPTIONS = MODIFIED.map((value) => ({ value, label: MODIFIED_NAMES[value] }));

function PartFields({
  part,
  onChange,
  mayHitUser,
  permanent,
}: Shape & { part: Part; onChange(part: Part): void }): ReactNode {
  const least = part.kind === "pierce" ? 1 : -LIMITS.amount;
  const cell = "flex-1 basis-36";
  return (
    <div className="flex flex-wrap items-start gap-2">
      {"dice" in part && (
        <TextField
          className={cell}
          label="Dice"
          field="part"
          hint="A number, or dice such as 2d4+1"
          maxLength={40}
          value={part.dice}
          onChange={(dice) => onChange({ ...part, dice })}
        />
      )}
      {"what" in part && (
        <SelectField
          className={cell}
          label="Changes"
          options={MODIFIED_OPTIONS}
          value={part.what}
          onChange={(what) => onChange({ ...part, what })}
        />
      )}
      {"amount" in part && (
        <NumberField
          className={cell}
          label={part.kind === "pierce" ? "Ignores reductions up to" : "By"}
          field="part"
          min={least}
          max={LIMITS.amount}
          value={part.amount}
          onChange={(amount) =>
            onChange({ ...part, amount: Math.max(-LIMITS.amount, Math.min(LIMITS.amount, amount)) })
          }
        />
      )}
      {"turns" in part && !permanent && (
        <NumberField
          className={cell}
          label="Turns"
          hint="0 is the rest of the battle"
          max={LIMITS.turns}
          value={part.turns}
          onChange={(turns) => onChange({ ...part, turns: Math.max(0, Math.min(LIMITS.turns, turns)) })}
        />
      )}
      {"text" in part && (
        <TextArea
          className="w-full"
          label="What happens"
          field="part"
          hint="You are shown this when it applies."
          rows={2}
          maxLength={LIMITS.text}
          value={part.text}
          onChange={(text) => onChange({ ...part, text })}
        />
      )}
      {part.kind === "sever" && (
        <p className="text-sm text-muted">On maximum damage, takes off the part that the attacker names.</p>
      )}
      {mayHitUser && ("dice" in part || "what" in part) && (
        <div className="w-full">
          <CheckField
            label="On the user instead"
            value={isOnUser(part)}
            onChange={(onUser) => onChange({ ...part, onUser })}
          />
        </div>
      )}
    </div>
  );
}

interface Props extends Shape {
  parts: Part[];
  kinds: readonly PartKind[];
  onChange(parts: Part[]): void;
}

/** portal.translation: the one form for the effects of Techniques, items, passives and severable parts. */
export function PartsEditor({ parts, kinds, onChange, ...shape }: Props): ReactNode {
  const options = [
    { value: "" as const, label: "Choose…" },
    ...kinds.map((value) => ({ value, label: PART_NAMES[value] })),
  ];
  return (
    <div className="space-y-2">
      {parts.map((part, index) => {
        const wrong = checkPart(part);
        const name = PART_NAMES[part.kind];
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
              <PartFields {...shape} part={part} onChange={(next) => onChange(parts.with(index, next))} />
            </ProblemsContext>
          </div>
        );
      })}
      {parts.length < LIMITS.parts && (
        <SelectField
          label="Add an effect"
          options={options}
          value=""
          onChange={(kind) => kind && onChange([...parts, newPart(kind)])}
        />
      )}
    </div>
  );
}

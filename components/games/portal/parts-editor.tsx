"use client";

import type { ReactNode } from "react";
import { PartList } from "@/components/parts/part-list";
import { CheckField, NumberField, SelectField, TextArea, TextField } from "@/components/ui/fields";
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
  return (
    <PartList
      parts={parts}
      most={LIMITS.parts}
      kinds={kinds.map((value) => ({ value, label: PART_NAMES[value] }))}
      adding="Add an effect"
      create={newPart}
      nameOf={({ kind }) => PART_NAMES[kind]}
      check={checkPart}
      onChange={onChange}
    >
      {(part, change) => <PartFields {...shape} part={part} onChange={change} />}
    </PartList>
  );
}

"use client";

import { useRef, useState, type ReactNode } from "react";
import { readOpponentKindsAction } from "@/app/actions/world";
import type { Strengths } from "@/lib/rules/core/opponents";
import { isRefusal } from "@/lib/rules/core/refusal";
import { plainName } from "@/lib/rules/faces/plain";
import type { OpponentTerms } from "@/lib/server/verbs/world/npcs";
import { useCampaign } from "../campaign/context";
import { Button } from "../ui/button";
import { NumberField, SelectField, TextField } from "../ui/fields";
import { useFetched } from "../ui/use-fetched";

const OFFERED = 8;

interface Props {
  label: string;
  terms: OpponentTerms;
  value: string;
  onChange(text: string): void;
}

/** Names with commas between them. The game's list is fetched once the field is in use, and completes the last one. */
export function KindsField({ label, terms: { examples, strengths }, value, onChange }: Props): ReactNode {
  const campaignId = useCampaign().id;
  const box = useRef<HTMLInputElement>(null);
  const [used, setUsed] = useState(false);
  const fetched = useFetched(used ? campaignId : null, () => readOpponentKindsAction({ campaignId }));
  const kinds = fetched && !isRefusal(fetched) ? fetched.kinds : [];
  const cut = value.lastIndexOf(",") + 1;
  const typed = plainName(value.slice(cut));
  const fitting =
    typed || kinds.length <= OFFERED
      ? kinds.filter((kind) => plainName(kind).startsWith(typed) && plainName(kind) !== typed)
      : [];
  const pick = (kind: string): void => {
    onChange(`${value.slice(0, cut)}${cut > 0 ? " " : ""}${kind}`);
    box.current?.focus();
  };
  const own = strengths.names?.at(-1) ?? strengths.usual + 2;
  return (
    <div className="space-y-1">
      <TextField
        ref={box}
        label={label}
        hint={
          examples[0] &&
          `With commas between them. One can have its own ${strengths.label.toLowerCase()}: “${examples[0]} ${own}”.`
        }
        autoComplete="off"
        value={value}
        onFocus={() => setUsed(true)}
        onChange={onChange}
      />
      {/* Its room is kept, or the fields below would move under a finger when the names arrive. */}
      <div
        role="group"
        aria-label="Suggestions"
        className="flex min-h-8 gap-1 overflow-x-auto touch:min-h-11"
      >
        {fitting.slice(0, OFFERED).map((kind) => (
          <Button key={kind} small onClick={() => pick(kind)}>
            {kind}
          </Button>
        ))}
      </div>
    </div>
  );
}

export function StrengthField({
  label,
  strengths,
  value,
  onChange,
}: {
  label?: string;
  strengths: Strengths;
  value: number;
  onChange(strength: number): void;
}): ReactNode {
  const { names, least, most } = strengths;
  if (!names)
    return (
      <NumberField
        label={label ?? strengths.label}
        min={least}
        max={most}
        value={value}
        onChange={onChange}
      />
    );
  return (
    <SelectField
      label={label ?? strengths.label}
      className="max-w-52"
      options={names.map((name, index) => ({ value: String(least + index), label: name }))}
      value={String(value)}
      onChange={(picked) => onChange(Number(picked))}
    />
  );
}

"use client";

import type { ReactNode } from "react";
import { isGm } from "@/lib/rules/core/people";
import type { PostDraft } from "@/lib/rules/core/story";
import { useCampaign } from "../campaign/context";
import { Chips, toggled } from "../ui/chips";
import { SelectField } from "../ui/fields";

export type Readers = Pick<PostDraft, "audience" | "whisperTo">;

interface Props {
  value: Readers;
  onChange(part: Partial<Readers>): void;
}

const AUDIENCES = [
  { value: "all", label: "For everyone" },
  { value: "whisper", label: "A whisper" },
  { value: "gm", label: "GMs only" },
] as const;

export function AudienceField({ value, onChange }: Props): ReactNode {
  const { gm } = useCampaign();
  return (
    <SelectField
      label="For"
      hideLabel
      options={AUDIENCES.filter((each) => gm || each.value !== "gm" || value.audience === "gm")}
      value={value.audience}
      onChange={(audience) => onChange({ audience })}
    />
  );
}

export function WhisperField({ value, onChange }: Props): ReactNode {
  const { me, people } = useCampaign();
  if (value.audience !== "whisper") return null;
  return (
    <Chips
      label="Whisper to"
      hideLabel
      chips={people
        .filter((person) => person.id !== me.id && !isGm(person))
        .map(({ id, name }) => ({ value: id, label: name }))}
      picked={value.whisperTo}
      onToggle={(id) => onChange({ whisperTo: toggled(value.whisperTo, id) })}
    />
  );
}

"use client";

import { useState } from "react";
import { listMentionableAction } from "@/app/actions/journal";
import { isRefusal } from "@/lib/rules/core/refusal";
import { nameKey } from "@/lib/rules/text/mentions";
import { useFetched } from "../ui/use-fetched";

export interface Suggestion {
  label: string;
  note: string;
  sheetId: string | null;
  /** It takes the place of what was typed, from `start` up to the caret. */
  text: string;
  start: number;
}

const MOST_SUGGESTED = 6;
const BEGUN = /(?<=^|[^\p{L}\p{N}/\\@])@([^\s@][^@\n]{0,40})?$/u;

/** Names that complete an @, given the text up to the caret. They are fetched at the first. */
export function useMentions(sceneId: string, before: string): Suggestion[] {
  const begun = BEGUN.exec(before.slice(-60));
  const [wanted, setWanted] = useState(false);
  if (begun && !wanted) setWanted(true);
  const known = useFetched(wanted ? sceneId : null, () => listMentionableAction({ sceneId }));
  if (!begun || !known || isRefusal(known)) return [];
  const typed = nameKey(begun[1] ?? "");
  return known.names
    .filter(({ name }) => ` ${nameKey(name)}`.includes(` ${typed}`))
    .slice(0, MOST_SUGGESTED)
    .map(({ name, note, sheetId }) => ({
      label: name,
      note,
      sheetId,
      text: `@${name} `,
      start: before.length - begun[0].length,
    }));
}

"use client";

import { useState } from "react";
import { listMentionableAction } from "@/app/actions/journal";
import { isRefusal } from "@/lib/rules/core/refusal";
import { nameKey } from "@/lib/rules/text/mentions";
import { linkAt } from "@/lib/rules/world/typing";
import { useFetched } from "../ui/use-fetched";
import { useLinkOffers } from "../world/use-link-offers";

export interface Suggestion {
  label: string;
  note: string;
  sheetId: string | null;
  /** It takes the place of what was typed, from `start` up to `end` or else the caret. */
  text: string;
  start: number;
  end?: number;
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

/** Names that complete a `[[`. A caret of null is in no link. */
export function useLinks(text: string, caret: number | null): Suggestion[] {
  const open = caret === null ? undefined : linkAt(text, caret);
  const offers = useLinkOffers(open?.typed);
  return open
    ? offers.map(({ name, label, link }) => ({
        label: name,
        note: label,
        sheetId: null,
        text: link,
        start: open.start,
        end: open.end,
      }))
    : [];
}

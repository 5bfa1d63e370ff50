import * as z from "zod";
import type { Emblem } from "@/lib/rules/faces/emblem";
import { LEXICON } from "@/lib/rules/faces/guess";
import { plainWords } from "@/lib/rules/faces/plain";
import { iconNames, iconShapes } from "../../core/pictures/icons";
import { query } from "../verb";

const PAGE = 30;

/** Those that have the words whole come first, then those that the words call up, then those that hold them. */
function namesFor(text: string): string[] {
  const words = plainWords(text);
  if (!text.trim()) return LEXICON.map(({ emblem }) => emblem);
  if (words.length === 0) return [];
  const holding = iconNames().filter((name) => words.every((word) => name.includes(word)));
  const whole = holding.filter((name) => words.every((word) => name.split("-").includes(word)));
  const meant = LEXICON.filter(({ word }) => words.includes(word) || words.includes(`${word}s`));
  return [...whole.toSorted((a, b) => a.length - b.length), ...meant.map(({ emblem }) => emblem), ...holding];
}

/** No text lists creatures. */
export const searchEmblems = query(
  z.object({ text: z.string().max(100), page: z.int().min(0).max(1000).default(0) }),
  (_user, { text, page }): { emblems: Emblem[]; total: number; more: boolean } => {
    const names = [...new Set(namesFor(text))];
    const emblems = names
      .slice(page * PAGE, (page + 1) * PAGE)
      .map((name) => ({ name, shapes: iconShapes(name) }));
    return { emblems, total: names.length, more: names.length > (page + 1) * PAGE };
  },
);

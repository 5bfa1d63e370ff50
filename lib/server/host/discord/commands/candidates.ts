import { listOf } from "@/lib/rules/core/words";
import { clip } from "@/lib/rules/text/discord";
import { stop } from "../../../core/refused";
import type { Candidate } from "./call";

export const titleOf = ({ name, note }: Candidate): string =>
  clip(note ? `${name} (${note})` : name, 100) || "…";

const fold = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{P}\p{Cf}\s]/gu, "");

/** Those whose name is what was typed come first. Case, accents, spaces and punctuation don't count. */
function ranked(candidates: Candidate[], typed: string): { same: Candidate[]; like: Candidate[] } {
  const wanted = fold(typed);
  const like = candidates.filter((each) => fold(titleOf(each)).includes(wanted));
  const same = new Set(
    like.filter((each) => [each.name, titleOf(each)].some((name) => fold(name) === wanted)),
  );
  return { same: [...same], like: like.filter((each) => !same.has(each)) };
}

export function matching(candidates: Candidate[], typed: string): Candidate[] {
  const { same, like } = ranked(candidates, typed);
  return [...same, ...like];
}

export function named(candidates: Candidate[], typed: string): Candidate {
  const { same, like } = ranked(candidates, typed);
  const byId = candidates.filter(({ id }) => id === typed);
  const [first, ...others] = [byId, same, like].find((each) => each.length > 0) ?? [];
  if (!first)
    stop(
      "invalid",
      `Nothing that you can pick here is called “${clip(typed, 60)}”. Pick from the list that opens as you type.`,
    );
  if (others.length === 0) return first;
  const examples = listOf([first, ...others].slice(0, 3).map(titleOf), "or");
  return stop(
    "invalid",
    `“${clip(typed, 60)}” could be ${examples}. Pick from the list that opens as you type.`,
  );
}

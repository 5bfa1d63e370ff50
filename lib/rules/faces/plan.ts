import type { Match, Target } from "./match";
import { plainName } from "./plain";
import { MOST_BYTES, TOO_LARGE } from "./uploads";

/** One of many files that the GM has dropped in. */
export interface Dropped<File> {
  file: File;
  match: Match;
  /** What the GM has typed or picked in place of the match. */
  typed?: string;
  /** Why it can't be stored, as the browser or the server has found. */
  refused?: string;
}

/** A file that has a `target` is ready to save. One that hasn't has a `problem`. */
export interface Planned {
  target?: Target;
  problem?: string;
  candidates: Target[];
}

function corrected(typed: string, targets: Target[]): Match {
  if (!typed.trim()) return { doubt: "Say whose picture it is.", candidates: [] };
  const labelled = targets.find(({ label }) => label === typed);
  const named = labelled ? [labelled] : targets.filter(({ name }) => plainName(name) === plainName(typed));
  const [target, ...others] = named;
  if (!target) return { doubt: `No species or sheet is called “${typed.trim()}”.`, candidates: [] };
  return others.length === 0 ? { target } : { doubt: "The name fits more than one.", candidates: named };
}

/** What saving would do with each file. Of two for one target, the first has it. */
export function planFor(dropped: Dropped<{ name: string; size: number }>[], targets: Target[]): Planned[] {
  const taken = new Map<string, string>();
  return dropped.map(({ file, match, typed, refused }) => {
    const problem = refused ?? (file.size > MOST_BYTES ? TOO_LARGE : undefined);
    if (problem) return { problem, candidates: [] };
    const meant = typed === undefined ? match : corrected(typed, targets);
    if ("doubt" in meant) return { problem: meant.doubt, candidates: meant.candidates };
    const { target } = meant;
    const rival = taken.get(target.label);
    if (rival !== undefined) return { problem: `${rival} is already for ${target.name}.`, candidates: [] };
    taken.set(target.label, file.name);
    return { target, candidates: [] };
  });
}

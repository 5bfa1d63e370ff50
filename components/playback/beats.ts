import { sum } from "@/lib/rules/core/words";
import { isAction, popsOf, type Moment } from "@/lib/rules/play/moments";

/** Moments that are played together. They land after `leadMs`, and stay for `restMs`. */
export interface Beat {
  moments: Moment[];
  leadMs: number;
  restMs: number;
}

export const BUDGET_MS = 5000;
const MOST_BEATS = 8;

export const isReveal = ({ lines: [{ cue }] }: Moment): boolean => cue?.kind === "reveal";

const hasDice = ({ lines }: Moment): boolean => lines.some(({ dice }) => dice?.length);

const isPlain = (moment: Moment): boolean =>
  !isAction(moment) && !hasDice(moment) && popsOf(moment).length === 0;

function beatOf(moments: Moment[]): Beat {
  if (moments.every(isReveal))
    return { moments, leadMs: 150, restMs: Math.min(2200, 1100 + 250 * moments.length) };
  if (moments.some(hasDice)) return { moments, leadMs: 650, restMs: 550 };
  if (moments.some(isAction)) return { moments, leadMs: 320, restMs: 600 };
  return { moments, leadMs: 0, restMs: moments.every(isPlain) ? 450 : 600 };
}

/** A step's reveals go up together, and a plain line goes with what follows it in its step. */
function grouped(moments: Moment[]): Moment[][] {
  const groups: Moment[][] = [];
  for (const moment of moments) {
    const group = groups.at(-1);
    const last = group?.at(-1);
    const together = last?.n === moment.n && (isReveal(last) ? isReveal(moment) : isPlain(last));
    if (together) group?.push(moment);
    else groups.push([moment]);
  }
  return groups;
}

/** Fits any number of moments into a few seconds: first by playing faster, and then by playing several at once. */
export function beatsOf(moments: Moment[]): Beat[] {
  const groups = grouped(moments);
  const count = Math.min(groups.length, MOST_BEATS);
  const edge = (index: number): number => Math.ceil((index * groups.length) / count);
  const beats = Array.from({ length: count }, (_, index) =>
    beatOf(groups.slice(edge(index), edge(index + 1)).flat()),
  );
  const pace = Math.min(1, BUDGET_MS / sum(beats.map(({ leadMs, restMs }) => leadMs + restMs)));
  return beats.map((beat) => ({
    ...beat,
    leadMs: Math.floor(beat.leadMs * pace),
    restMs: Math.floor(beat.restMs * pace),
  }));
}

import type { BattleView } from "../core/battle/types";
import type { Line } from "../core/procedure";

/** A row of a log, as one viewer has it. */
export interface Logged {
  n: number;
  kind: "step" | "undo" | "chat" | "note";
  struck: boolean;
  text: string;
  lines: Line[];
}

/** One thing that happened: an action with its results, or a line by itself. */
export interface Moment {
  /** Its step. */
  n: number;
  lines: [Line, ...Line[]];
}

export const popsOf = ({ lines }: Moment): NonNullable<Line["pops"]> =>
  lines.flatMap(({ pops }) => pops ?? []);

export const isAction = ({ lines: [{ cue }] }: Moment): boolean =>
  cue?.kind === "attack" || cue?.kind === "act";

function momentsIn({ n, kind, text, lines, struck }: Logged): Moment[] {
  if (struck || kind === "chat") return [];
  if (kind !== "step") return [{ n, lines: [{ text }] }];
  const moments: Moment[] = [];
  let cause: Moment | undefined;
  for (const line of lines) {
    const role = line.heading ? "routine" : line.cue?.kind;
    if (role === "routine") cause = undefined;
    else if (cause && (role === "fall" || (role === "result" && (isAction(cause) || !line.cue?.short))))
      cause.lines.push(line);
    else {
      const moment: Moment = { n, lines: [line] };
      moments.push(moment);
      if (isAction(moment) || line.pops?.length) cause = moment;
    }
  }
  return moments;
}

/** What is worth telling of these entries. Chat, bookkeeping and what was undone are left to the log. */
export const momentsOf = (log: Logged[]): Moment[] => log.flatMap(momentsIn);

/** "Starly uses Tackle on Flicker: −2 HP. Flicker faints!" */
export function sentenceOf({ lines: [first, ...results] }: Moment): string {
  if (first.cue?.kind === "reveal" && first.detail) return `${first.detail.join("; ")}.`;
  const brief = results.flatMap(({ cue }) => (cue?.short ? { short: cue.short, on: `${cue.on}` } : []));
  const onOne = brief.every(({ on }) => on === brief[0]?.on && first.text.includes(on));
  const outcome = brief.map(({ short, on }) => (onOne ? short : `${short} to ${on}`)).join(", ");
  const rest = results.flatMap(({ cue, text }) => (cue?.short ? [] : text));
  return [outcome ? `${first.text.replace(/\.$/, "")}: ${outcome}.` : first.text, ...rest].join(" ");
}

/** It harmed one of the viewer's own, or was an attack on one with no number to show. Whoever plays everyone takes no side. */
export function hitsViewer(moment: Moment, { tokens, viewer }: BattleView): boolean {
  const pops = popsOf(moment);
  const { cue } = moment.lines[0];
  if (tokens.every(({ seat }) => viewer.seats.includes(seat))) return false;
  return tokens.some(
    ({ id, name, seat }) =>
      viewer.seats.includes(seat) &&
      (pops.length > 0
        ? pops.some(({ spot, tone }) => tone === "harm" && spot === `token:${id}`)
        : cue?.kind === "attack" && cue.on?.includes(name)),
  );
}

/** The one to tell if there is room for only one. */
export function headlineOf(moments: Moment[], view: BattleView): Moment | undefined {
  return (
    moments.findLast((moment) => hitsViewer(moment, view)) ??
    moments.findLast((moment) => popsOf(moment).some(({ tone }) => tone === "harm")) ??
    moments.findLast((moment) => moment.lines[0].cue?.kind === "reveal" && !moment.lines[0].detail) ??
    moments.findLast(isAction) ??
    moments.at(-1)
  );
}

/** The headline of the last step that had anything to tell. */
export function latestOf(log: Logged[], view: BattleView): Moment | undefined {
  const last = log.findLast((entry) => momentsIn(entry).length > 0);
  return last && headlineOf(momentsIn(last), view);
}

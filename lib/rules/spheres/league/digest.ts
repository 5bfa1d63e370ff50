import * as z from "zod";
import { BATTLE } from "../../core/battle/define";
import type { Effect } from "../../core/effect";
import { BANK } from "../../core/ledger";
import type { Person } from "../../core/people";
import { defineSingleRecord } from "../../core/record";
import { signed } from "../../core/words";
import type { Facts } from "../../core/world";
import type { State } from "../battle/types";
import { freePoints } from "../pool/accounts";
import { nextDate } from "../pool/season";
import { tournamentOf } from "../pool/tournament";
import { DAY, figure, points, POOL } from "../vocabulary";
import { resultText } from "./result-text";
import { resultsOf } from "./results";
import { standingsFor } from "./standings";

/** Enough for a busy week, in a message that stays short. */
const MOST_LISTED = 8;

const digestSchema = z.object({
  at: z.number(),
  /** Empty until the first has been posted. */
  sections: z.array(z.object({ title: z.string(), lines: z.array(z.string()) })),
  /** As things then stood, for the next to compare with. The ranking is in order. */
  ranking: z.array(z.object({ id: z.string(), total: z.number() })),
  pool: z.number(),
});
type Digest = z.infer<typeof digestSchema>;
export type PostedDigest = Pick<Digest, "at" | "sections">;

export const digestRecord = defineSingleRecord({
  kind: "league",
  name: "digest",
  version: 1,
  schema: digestSchema,
  ids: ["ranking.id"],
});

function some(lines: string[], none: string): string[] {
  if (lines.length === 0) return [none];
  return lines.length > MOST_LISTED
    ? [...lines.slice(0, MOST_LISTED), `And ${lines.length - MOST_LISTED} more.`]
    : lines;
}

/** Everyone reads a digest, so it knows only what an onlooker does. */
const ONLOOKER: Person = { id: "", name: "", role: "spectator" };

function asItStands(facts: Facts): Pick<Digest, "at" | "ranking" | "pool"> {
  const ranking = standingsFor(ONLOOKER, facts).map(({ id, total }) => ({ id, total }));
  return { at: facts.now, ranking, pool: 0 - facts.balance(POOL, BANK) };
}

function movesSince(facts: Facts, { ranking }: Digest): string[] {
  return standingsFor(ONLOOKER, facts).flatMap(({ id, name, total }, place) => {
    const was = ranking.findIndex((each) => each.id === id);
    const before = ranking[was];
    if (!before) return `${name} joins at number ${place + 1}, with ${points(total)}.`;
    if (was === place && before.total === total) return [];
    const move = was === place ? "stays at" : was > place ? "rises to" : "drops to";
    return `${name} ${move} number ${place + 1}, with ${points(total)}${total === before.total ? "" : ` (${signed(total - before.total)})`}.`;
  });
}

function whatComes(facts: Facts): string[] {
  const { id, at } = nextDate(facts);
  const entrants = points(tournamentOf(facts, id).entrants.length, "entrant");
  const battles = facts.openProcedures(BATTLE).filter(({ state }) => (state as State).board.terms);
  const open = [...facts.openProcedures("challenge"), ...battles].map(({ title }) => `Still open: ${title}.`);
  return some(
    [
      `The next tournament is drawn in ${points(Math.max(0, Math.ceil((at - facts.now) / DAY)), "day")}, with ${entrants} so far.`,
      ...open,
    ],
    "",
  );
}

/** The first digest tells of what has changed since it was turned on. */
export function noteDigest(facts: Facts): Effect[] {
  const kept = digestRecord.get(facts);
  if (facts.options.digest === "on")
    return kept ? [] : [digestRecord.put({ ...asItStands(facts), sections: [] })];
  return kept ? [digestRecord.remove()] : [];
}

/** spheres.chores */
export function postDigest(facts: Facts): Effect[] {
  if (facts.options.digest !== "on") return [];
  const now = asItStands(facts);
  const last = digestRecord.get(facts) ?? { ...now, at: now.at - 7 * DAY, sections: [] };
  const results = resultsOf(facts)
    .filter(({ at }) => at >= last.at)
    .map((result) => `${resultText(result)}.`);
  const growth = now.pool === last.pool ? "" : ` (${signed(now.pool - last.pool)})`;
  const free = freePoints(facts);
  const sections = [
    { title: "Results", lines: some(results, "No battle was decided.") },
    { title: "Standings", lines: some(movesSince(facts, last), "Nobody has moved.") },
    {
      title: "The Pool",
      lines: [
        `It holds ${points(now.pool)}${growth}, ${free < 0 ? `and is overdrawn by ${figure(-free)}` : `${figure(free)} of them free`}.`,
      ],
    },
    { title: "Next", lines: whatComes(facts) },
  ];
  const text = `The league's week. ${sections.map(({ title, lines }) => `${title}: ${lines.join(" ")}`).join(" ")}`;
  const link = { page: "league" };
  return [
    digestRecord.put({ ...now, sections }),
    { type: "announce", text, link },
    {
      type: "notify",
      people: facts.people().map(({ id }) => id),
      text: `The league's weekly digest is out, with ${points(results.length, "result")}.`,
      link,
    },
  ];
}

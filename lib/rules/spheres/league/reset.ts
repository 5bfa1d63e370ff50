import * as z from "zod";
import { pay, type Effect } from "../../core/effect";
import type { Job } from "../../core/game";
import { BANK } from "../../core/ledger";
import type { Options } from "../../core/options";
import { defineRecord, defineSingleRecord } from "../../core/record";
import { isUnfinished } from "../../core/sheet";
import { isAbandoned, type Facts } from "../../core/world";
import { WEEKDAYS } from "../options";
import type { BuildSheet } from "../sheets/build";
import { CHALLENGE_POINTS, DAY, WEEKLY_POINTS } from "../vocabulary";
import { postDigest } from "./digest";
import { challengeAccount, living } from "./roster";
import { inLeagueZone } from "./zone";

const resetSchema = z.object({
  /** When it was due, and when it ran: later, if the server was off. */
  at: z.number(),
  ranAt: z.number(),
  schedule: z.string(),
});
export type Reset = z.infer<typeof resetSchema>;

/** Kept under the time at which it was due. */
const resetRecord = defineRecord({ kind: "reset", version: 1, key: "name", schema: resetSchema, ids: [] });
const lastReset = defineSingleRecord({
  kind: "league",
  name: "lastReset",
  version: 1,
  schema: resetSchema,
  ids: [],
});
const scheduleChange = defineSingleRecord({
  kind: "league",
  name: "schedule",
  version: 1,
  schema: z.object({ at: z.number(), schedule: z.string() }),
  ids: [],
});
export const RESET_RECORDS = [resetRecord, lastReset, scheduleChange];

const scheduleOf = (options: Options): string =>
  `${options.resetDay} ${options.resetTime} ${options.resetZone}`;

/** The first moment of the schedule that comes after `after`. */
export function resetAfter(options: Options, after: number): number {
  const from = inLeagueZone(options, after);
  const days = (WEEKDAYS.indexOf(String(options.resetDay)) + 1 - from.dayOfWeek + 7) % 7;
  const on = (ahead: number): number =>
    from
      .toPlainDate()
      .add({ days: ahead })
      .toZonedDateTime({ timeZone: from.timeZoneId, plainTime: String(options.resetTime) }).epochMilliseconds;
  const first = on(days);
  return first > after ? first : on(days + 7);
}

/** A changed schedule starts a full week after the last reset at the soonest, and never in the past. */
export function nextReset(facts: Facts): number {
  const last = lastReset.get(facts);
  const changed = scheduleChange.get(facts);
  const moved = last && last.schedule !== scheduleOf(facts.options);
  const after = last ? last.at + (moved ? 7 * DAY - 1 : 0) : facts.createdAt;
  return resetAfter(facts.options, Math.max(after, changed?.at ?? 0));
}

export function noteSchedule(facts: Facts): Effect[] {
  const schedule = scheduleOf(facts.options);
  if (scheduleChange.get(facts)?.schedule === schedule) return [];
  return [scheduleChange.put({ at: facts.now, schedule })];
}

/** Players between characters are refilled too, but not those who have left. */
function refills(facts: Facts): Effect[] {
  const characters = (facts.sheets("character") as BuildSheet[]).filter(
    (sheet) => sheet.ownerId !== null && !isUnfinished(sheet) && !isAbandoned(facts, sheet),
  );
  const accounts = new Set([...characters, ...living(facts, "npc")].map(challengeAccount));
  return [...accounts].map((account) => {
    // Held bids are part of the balance, so they count among the 5.
    const target = Math.max(WEEKLY_POINTS, facts.held(CHALLENGE_POINTS, account));
    const change = target - facts.balance(CHALLENGE_POINTS, account);
    const [from, to] = change > 0 ? [BANK, account] : [account, BANK];
    const rule = "spheres.weekly-reset";
    return pay({
      currency: CHALLENGE_POINTS,
      from,
      to,
      amount: Math.abs(change),
      reason: "Weekly reset",
      rule,
    });
  });
}

/** A clock that ran days ahead has recorded weeks that haven't come. They are taken out, so that they still do. */
export const forgetFutureResets: Job = {
  id: "forgetFutureResets",
  // Before the campaign began, it is the clock of now that is wrong.
  due: (facts) => ((lastReset.get(facts)?.at ?? 0) > facts.now + DAY ? facts.createdAt : null),
  run(world) {
    const future = resetRecord.all(world).filter(({ data }) => data.at > world.now);
    const schedule = scheduleOf(world.options);
    return [
      ...future.map(({ id }) => resetRecord.remove(id)),
      lastReset.put({ at: resetAfter(world.options, world.now - 7 * DAY), ranAt: world.now, schedule }),
    ];
  },
};

/** Every week that has come due is recorded, and the points are refilled once for all of them. */
export const weeklyReset: Job = {
  id: "weeklyReset",
  due: nextReset,
  run(world) {
    const resets: Reset[] = [];
    for (let at = nextReset(world); at <= world.now; at = resetAfter(world.options, at)) {
      resets.push({ at, ranAt: world.now, schedule: scheduleOf(world.options) });
    }
    const latest = resets.at(-1);
    if (!latest) return [];
    return [
      ...resets.map((reset) => resetRecord.put(String(reset.at), reset)),
      lastReset.put(latest),
      ...refills(world),
      {
        type: "announce",
        text: `A new week: Challenge Points are back at ${WEEKLY_POINTS}.`,
        link: { page: "league" },
      },
      ...postDigest(world),
    ];
  },
};

import { Temporal } from "temporal-polyfill";
import { pay, type Effect } from "../../core/effect";
import type { Job } from "../../core/game";
import { BANK } from "../../core/ledger";
import type { Options } from "../../core/options";
import { isUnfinished } from "../../core/sheet";
import type { Facts } from "../../core/world";
import { WEEKDAYS, zoneId } from "../options";
import type { BuildSheet } from "../sheets/build";
import { CHALLENGE_POINTS, DAY, WEEKLY_POINTS } from "../vocabulary";
import { challengeAccount, living } from "./roster";

export interface Reset {
  /** When it was due, and when it ran: later, if the server was off. */
  at: number;
  ranAt: number;
  schedule: string;
}

interface ScheduleChange {
  at: number;
  schedule: string;
}

const scheduleOf = (options: Options): string =>
  `${options.resetDay} ${options.resetTime} ${options.resetZone}`;

export function inLeagueZone(options: Options, at: number): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(at).toZonedDateTimeISO(zoneId(String(options.resetZone)));
}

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
  const last = facts.record("league", "lastReset") as Reset | undefined;
  const changed = facts.record("league", "schedule") as ScheduleChange | undefined;
  const moved = last && last.schedule !== scheduleOf(facts.options);
  const after = last ? last.at + (moved ? 7 * DAY - 1 : 0) : facts.createdAt;
  return resetAfter(facts.options, Math.max(after, changed?.at ?? 0));
}

export function noteSchedule(facts: Facts): Effect[] {
  const schedule = scheduleOf(facts.options);
  if ((facts.record("league", "schedule") as ScheduleChange | undefined)?.schedule === schedule) return [];
  return [{ type: "record", kind: "league", id: "schedule", data: { at: facts.now, schedule } }];
}

/** Players between characters are refilled too. */
function refills(facts: Facts): Effect[] {
  const characters = (facts.sheets("character") as BuildSheet[]).filter(
    (sheet) => sheet.ownerId !== null && !isUnfinished(sheet),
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

/** Every week that has come due is recorded, and the points are refilled once for all of them. */
export const weeklyReset: Job = {
  id: "weeklyReset",
  due: nextReset,
  run(world) {
    const resets: Reset[] = [];
    for (let at = nextReset(world); at <= world.now; at = resetAfter(world.options, at)) {
      resets.push({ at, ranAt: world.now, schedule: scheduleOf(world.options) });
    }
    if (resets.length === 0) return [];
    return [
      ...resets.map((data): Effect => ({ type: "record", kind: "reset", id: String(data.at), data })),
      { type: "record", kind: "league", id: "lastReset", data: resets.at(-1) },
      ...refills(world),
      {
        type: "announce",
        text: `A new week: Challenge Points are back at ${WEEKLY_POINTS}.`,
        link: { page: "league" },
      },
    ];
  },
};

import type { Effect } from "../../core/effect";
import { BANK, sheetAccount, type LedgerEntry } from "../../core/ledger";
import { isRefusal, refuse, type Refusal } from "../../core/refusal";
import { isUnfinished } from "../../core/sheet";
import { sum } from "../../core/words";
import type { Facts } from "../../core/world";
import { spentOn, type BuildSheet } from "../sheets/build";
import { figure, points, POOL } from "../vocabulary";
import { contributionOf, FREE, freePoints, fundFor, fundOf, heldBy, movePool, MOVING_IN } from "./accounts";

const GONE = "is gone, and nobody claims these points";

/** spheres.pool: the entries that one change to a sheet causes. */
export function followPool(before: BuildSheet | null, after: BuildSheet, facts: Facts): Effect[] | Refusal {
  const growth = contributionOf(after) - contributionOf(before);
  const [from, to] = growth > 0 ? [BANK, FREE] : [FREE, BANK];
  const reason = `${after.data.name} ${whatHappened(before, after, growth)}`;
  const rule = after.veteran && (before === null || isUnfinished(before)) ? MOVING_IN : "spheres.pool";
  const total =
    growth === 0 ? [] : [movePool(from, to, Math.abs(growth), reason, { rule, secret: after.hidden })];
  if (after.kind === "npc") {
    const returns = before?.status === "retired" && after.status === "approved";
    const own = (returns ? takeBack(after, facts) : undefined) ?? followNpc(before, after, facts);
    return isRefusal(own) ? own : [...total, ...own];
  }
  if (before?.kind !== "npc") return total;
  const held = heldBy(facts, after.id);
  return [...total, movePool(sheetAccount(after.id), FREE, held, reason, { secret: after.hidden })];
}

function whatHappened(before: BuildSheet | null, after: BuildSheet, growth: number): string {
  if (after.status === "dead") return "was killed";
  if (after.status === "retired") return "retired";
  if (after.kind === "npc") return "is no longer tamed";
  if (before?.kind === "npc") return "is tamed again";
  if (before?.status === "retired" || before?.status === "dead") return "is back in play";
  if (before?.status !== "approved") return after.veteran ? "moved in" : "joined the league";
  if (before.ownerId !== after.ownerId) return "changed hands";
  return growth > 0 ? "grew stronger" : "had points taken back";
}

/** A living NPC holds at least what is spent on it, and any other holds nothing. */
function followNpc(before: BuildSheet | null, npc: BuildSheet, facts: Facts): Effect[] {
  const account = sheetAccount(npc.id);
  const { name } = npc.data;
  const held = heldBy(facts, npc.id);
  const secret = npc.hidden;
  if (npc.status !== "approved") {
    return [movePool(account, FREE, held, `${name} ${GONE}`, { secret })];
  }
  const lacking = spentOn(npc.data) - held;
  if (lacking <= 0) return [];
  if (before && before.kind !== "npc") {
    const reason = `${name} outlived its character and is now an NPC`;
    return [movePool(FREE, account, lacking, reason, { rule: "spheres.character-death", secret })];
  }
  if (before?.status === "dead") {
    const amount = Math.max(lacking, heldAtDeath(npc, facts));
    return [movePool(FREE, account, amount, `${name} is back to life`, { rule: "table.override", secret })];
  }
  const grows = before?.status === "approved";
  if (npc.veteran && !grows) return [movePool(FREE, account, lacking, `${name} moved in`, { secret })];
  const funded = Math.min(lacking, fundFor(facts, npc));
  const reason = `${name} ${grows ? "grew stronger" : "was built"}`;
  return [
    movePool(fundOf(npc), account, funded, reason, { rule: "spheres.pool-claim", secret }),
    movePool(FREE, account, lacking - funded, `${reason}, by a referee's override`, { secret }),
  ];
}

/** spheres.character-death: what was claimed, absorbed or freed in the last entries of its account. */
function heldAtDeath(npc: BuildSheet, facts: Facts): number {
  const account = sheetAccount(npc.id);
  const ofDeath = ({ from, rule, reason }: LedgerEntry): boolean =>
    from === account && (rule !== "spheres.pool" || reason.endsWith(GONE));
  const entries = facts.entries(POOL, account);
  return sum(
    entries.slice(entries.findLastIndex((entry) => !ofDeath(entry)) + 1).map(({ amount }) => amount),
  );
}

/** table.reversal: an NPC that returns takes back what went free when it left, unless that has been used since. */
function takeBack(npc: BuildSheet, facts: Facts): Effect[] | Refusal | undefined {
  const account = sheetAccount(npc.id);
  const leaving = facts.entries(POOL, account).at(-1);
  if (!leaving?.reason.endsWith(GONE)) return undefined;
  const { name } = npc.data;
  const amount = Math.max(leaving.amount, spentOn(npc.data));
  const book = facts.entries(POOL, FREE);
  const earlier = book.slice(
    0,
    book.findIndex(({ id }) => id === leaving.id),
  );
  const freeThen = sum(earlier.map((entry) => (entry.to === FREE ? entry.amount : -entry.amount)));
  const free = freePoints(facts);
  // A Pool that was overdrawn then may be as overdrawn again.
  if (free - amount < Math.min(0, freeThen)) {
    return refuse(
      "spheres.pool",
      `${name} needs its ${points(amount)} back, and the Pool has ${figure(free)} free. Free some first, by releasing a claim or retiring another NPC.`,
    );
  }
  return [movePool(FREE, account, amount, `${name} is back in play`, { secret: npc.hidden })];
}

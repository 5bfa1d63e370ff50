import type { Effect } from "../../core/effect";
import { BANK, sheetAccount } from "../../core/ledger";
import { isUnfinished } from "../../core/sheet";
import type { Facts } from "../../core/world";
import { spentOn, type BuildSheet } from "../sheets/build";
import { contributionOf, FREE, fundFor, fundOf, heldBy, movePool, MOVING_IN } from "./accounts";

/** spheres.pool: the entries that one change to a sheet causes. */
export function followPool(before: BuildSheet | null, after: BuildSheet, facts: Facts): Effect[] {
  const growth = contributionOf(after) - contributionOf(before);
  const [from, to] = growth > 0 ? [BANK, FREE] : [FREE, BANK];
  const reason = `${after.data.name} ${whatHappened(before, after, growth)}`;
  const rule = after.veteran && (before === null || isUnfinished(before)) ? MOVING_IN : "spheres.pool";
  const total =
    growth === 0 ? [] : [movePool(from, to, Math.abs(growth), reason, { rule, secret: after.hidden })];
  if (after.kind === "npc") return [...total, ...followNpc(before, after, facts)];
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
    return [movePool(account, FREE, held, `${name} is gone, and nobody claims these points`, { secret })];
  }
  const lacking = spentOn(npc.data) - held;
  if (lacking <= 0) return [];
  if (before && before.kind !== "npc") {
    const reason = `${name} outlived its character and is now an NPC`;
    return [movePool(FREE, account, lacking, reason, { rule: "spheres.character-death", secret })];
  }
  const grows = before?.status === "approved";
  if (npc.veteran && !grows) return [movePool(FREE, account, lacking, `${name} moved in`, { secret })];
  const funded = Math.min(lacking, fundFor(facts, npc));
  const reason = `${name} ${grows ? "grew stronger" : before?.status === "dead" ? "is back in play" : "was built"}`;
  return [
    movePool(fundOf(npc), account, funded, reason, { rule: "spheres.pool-claim", secret }),
    movePool(FREE, account, lacking - funded, `${reason}, by a referee's override`, { secret }),
  ];
}

import { pay, type Effect } from "../../core/effect";
import { BANK, personAccount, sheetAccount } from "../../core/ledger";
import { isRefusal, refuse, type Refusal } from "../../core/refusal";
import { isUnfinished } from "../../core/sheet";
import type { Facts, World } from "../../core/world";
import { noteShift } from "../league/history";
import { inPlay, joiningRecord, startingPoints, storedBy } from "../league/roster";
import { keptWages } from "../league/wages";
import { followPool } from "../pool/follow";
import { CHALLENGE_POINTS, POINTS, WEEKLY_POINTS } from "../vocabulary";
import { isNpc, spentOn, type BuildSheet } from "./build";
import { followDeath, overruleDeath } from "./death";

/** Keeps the books in step with the sheets, whoever changes them and however. */
export function followSheet(before: BuildSheet | null, after: BuildSheet, facts: World): Effect[] | Refusal {
  if (isUnfinished(after)) return [];
  const arrives = after.status === "approved" && (before === null || isUnfinished(before));
  const revives = after.status === "approved" && before?.status !== "approved";
  const follower = after.kind === "monster" || after.kind === "support";
  if (revives && follower && after.ownerId !== null && !inPlay(facts, after.parentId)) {
    return refuse(
      "spheres.start",
      `${after.data.name}'s character must be in play first: its points pay for this.`,
    );
  }
  const pool = followPool(before, after, facts);
  if (isRefusal(pool)) return pool;
  const dies = after.status === "dead" && before?.status !== "dead";
  const returned = revives && before?.status === "dead" ? overruleDeath(after, facts) : [];
  if (isRefusal(returned)) return returned;
  return [
    ...(arrives && !isNpc(after) ? openingBooks(after, facts) : []),
    ...firstChallengePoints(before, after, facts),
    ...pool,
    ...keptWages(after, facts),
    ...noteShift(before, after, facts),
    ...(dies ? followDeath(after, facts) : []),
    ...returned,
    ...(revives ? endJoining(after, facts) : []),
  ];
}

/** spheres.start. What a referee approves beyond a player's means is a gift, and is booked as one. */
function openingBooks(sheet: BuildSheet, facts: Facts): Effect[] {
  const { name, savings } = sheet.data;
  const cost = spentOn(sheet.data);
  const account = sheetAccount(sheet.parentId ?? sheet.id);
  const move = (from: string, to: string, amount: number, reason: string): Effect =>
    pay({ currency: POINTS, from, to, amount, reason, rule: "spheres.start", secret: sheet.hidden });
  if (sheet.veteran)
    return sheet.parentId ? [] : [move(BANK, account, savings, `${name} moves in with savings`)];
  const start = sheet.parentId ? 0 : startingPoints(facts, sheet.id);
  const lacking = Math.max(0, cost - start - storedBy(facts, sheet.parentId ?? sheet.id));
  return [
    move(BANK, account, start, "Starting points"),
    move(BANK, account, lacking, `A referee approved ${name} beyond the points to hand`),
    move(account, BANK, cost, `Built ${name}`),
  ];
}

/** spheres.challenge-points: once for each player, so that starting over refills nothing. */
function firstChallengePoints(before: BuildSheet | null, after: BuildSheet, facts: Facts): Effect[] {
  if (after.status !== "approved") return [];
  if (before?.status === "approved" && before.kind === after.kind && before.ownerId === after.ownerId)
    return [];
  const player = after.kind === "character" && after.ownerId !== null && personAccount(after.ownerId);
  const to = after.kind === "npc" ? sheetAccount(after.id) : player;
  if (!to || facts.entries(CHALLENGE_POINTS, to).length > 0) return [];
  const rule = "spheres.challenge-points";
  return [
    pay({
      currency: CHALLENGE_POINTS,
      from: BANK,
      to,
      amount: WEEKLY_POINTS,
      reason: "Joins the league",
      rule,
    }),
  ];
}

/** spheres.monster-death: a joining ends when the guest has a monster again. */
function endJoining({ kind, parentId }: BuildSheet, facts: Facts): Effect[] {
  return kind === "monster" && parentId && joiningRecord.get(facts, parentId)
    ? [joiningRecord.remove(parentId)]
    : [];
}

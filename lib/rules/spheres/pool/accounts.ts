import { pay, type Effect } from "../../core/effect";
import { holderOf, personAccount, sheetAccount } from "../../core/ledger";
import type { Facts } from "../../core/world";
import { spentOn, type BuildSheet } from "../sheets/build";
import { points, POOL } from "../vocabulary";

/**
 * spheres.pool: every point of the Pool is in one of three kinds of account: this one, an NPC's, or a
 * player's claim. Only this one goes below 0.
 */
export const FREE = "pool:free";

/** The rule on the entry of a veteran who moves in, whose points are not new to the league. */
export const MOVING_IN = "spheres.start";

/** What a sheet adds to the Pool's total. */
export function contributionOf(sheet: BuildSheet | null): number {
  if (sheet?.status !== "approved" || sheet.ownerId === null) return 0;
  const counts = sheet.kind === "monster" || (sheet.kind === "character" && sheet.data.class === "hunter");
  return counts ? spentOn(sheet.data) : 0;
}

export function freePoints(facts: Facts): number {
  return facts.balance(POOL, FREE);
}

export function heldBy(facts: Facts, npcId: string): number {
  return facts.balance(POOL, sheetAccount(npcId));
}

export function claimOf(facts: Facts, personId: string): number {
  return facts.balance(POOL, personAccount(personId));
}

/** Everyone who has had a claim, whether or not they are still a member. */
export function everClaimed(facts: Facts): string[] {
  return facts.balances(POOL).flatMap(({ account }) => holderOf(account, "person") ?? []);
}

/** A player's NPCs are built from their claim, and the GM's from the free points. */
export function fundOf(npc: Pick<BuildSheet, "ownerId">): string {
  return npc.ownerId === null ? FREE : personAccount(npc.ownerId);
}

export function fundFor(facts: Facts, npc: Pick<BuildSheet, "ownerId">): number {
  return Math.max(0, facts.balance(POOL, fundOf(npc)));
}

export function movePool(
  from: string,
  to: string,
  amount: number,
  reason: string,
  { rule = "spheres.pool", secret = false } = {},
): Effect {
  return pay({ currency: POOL, from, to, amount, reason, rule, secret, overdraw: from === FREE });
}

export function tellOfClaim(personId: string, change: number, cause: string): Effect[] {
  const text = `Your claim on the Pool ${change > 0 ? "grows" : "shrinks"} by ${points(Math.abs(change))}. ${cause}`;
  return change === 0 ? [] : [{ type: "notify", people: [personId], text, link: { page: "pool" } }];
}

/** spheres.pool-claim: even shares. What is left over goes free when the NPC leaves play. */
export function shareOut(npc: BuildSheet, held: number, claimants: string[], reason: string): Effect[] {
  const share = Math.floor(held / claimants.length);
  return claimants.flatMap((id) => [
    movePool(sheetAccount(npc.id), personAccount(id), share, reason, { rule: "spheres.pool-claim" }),
    ...tellOfClaim(id, share, npc.hidden ? "An NPC is gone for good" : reason),
  ]);
}

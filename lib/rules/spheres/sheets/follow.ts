import { pay, type Effect } from "../../core/effect";
import { BANK, personAccount, sheetAccount } from "../../core/ledger";
import { refuse, type Refusal } from "../../core/refusal";
import { isUnfinished } from "../../core/sheet";
import type { Facts } from "../../core/world";
import { followersOf, inPlay, joiningRecord, joinings, startingPoints, storedBy } from "../league/roster";
import { followPool } from "../pool/follow";
import { CHALLENGE_POINTS, EARMARKED, HALVES, POINTS, WEEKLY_POINTS } from "../vocabulary";
import { isNpc, spentOn, type BuildSheet } from "./build";

/** Keeps the books in step with the sheets, whoever changes them and however. */
export function followSheet(before: BuildSheet | null, after: BuildSheet, facts: Facts): Effect[] | Refusal {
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
  const dies = after.status === "dead" && before?.status !== "dead";
  return [
    ...(arrives && !isNpc(after) ? openingBooks(after, facts) : []),
    ...firstChallengePoints(before, after, facts),
    ...followPool(before, after, facts),
    ...(dies ? [...wipe(after, facts, `${after.data.name} was killed`), ...orphans(after, facts)] : []),
    ...followJoinings(after, arrives, facts),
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

/** Empties a sheet's own accounts. */
export function wipe(sheet: BuildSheet, facts: Facts, reason: string): Effect[] {
  const from = sheetAccount(sheet.id);
  const rule = sheet.kind === "character" ? "spheres.character-death" : "spheres.monster-death";
  return [POINTS, EARMARKED, HALVES].map((currency) =>
    pay({ currency, from, to: BANK, amount: Math.max(0, facts.balance(currency, from)), reason, rule }),
  );
}

/** spheres.character-death */
function orphans(character: BuildSheet, facts: Facts): Effect[] {
  if (character.kind !== "character" || character.ownerId === null) return [];
  const note = `Became a Pool NPC when ${character.data.name} was killed`;
  return followersOf(facts, character.id).flatMap((sheet): Effect[] => [
    ...wipe(sheet, facts, note),
    {
      type: "changeSheet",
      id: sheet.id,
      change: { kind: "npc", parentId: null, data: { ...sheet.data, marks: [] } as BuildSheet["data"] },
      note,
    },
  ]);
}

/** spheres.monster-death: a joining ends with either Tamer, or when the guest has a monster again. */
function followJoinings(sheet: BuildSheet, arrives: boolean, facts: Facts): Effect[] {
  const leaves = sheet.status !== "approved";
  if (!leaves && !(arrives && sheet.kind === "monster")) return [];
  return joinings(facts).flatMap(({ guestId, hostId, lentId }): Effect[] => {
    const over = leaves ? sheet.id === guestId || sheet.id === hostId : sheet.parentId === guestId;
    if (!over && sheet.id !== lentId) return [];
    return [over ? joiningRecord.remove(guestId) : joiningRecord.put(guestId, { hostId, lentId: null })];
  });
}

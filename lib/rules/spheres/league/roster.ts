import * as z from "zod";
import { personAccount, sheetAccount } from "../../core/ledger";
import { defineRecord } from "../../core/record";
import { sum } from "../../core/words";
import type { Facts } from "../../core/world";
import { isTamer, spentOn, totalPoints, type BuildSheet } from "../sheets/build";
import { CHALLENGE_POINTS, EARMARKED, POINTS, STARTING_POINTS, type Kind } from "../vocabulary";

export function sheetOf(facts: Facts, id: string | null): BuildSheet | undefined {
  return id === null ? undefined : (facts.sheet(id) as BuildSheet | undefined);
}

export function inPlay(facts: Facts, id: string | null): BuildSheet | undefined {
  const sheet = sheetOf(facts, id);
  return sheet?.status === "approved" ? sheet : undefined;
}

export function living(facts: Facts, kind: Kind): BuildSheet[] {
  return (facts.sheets(kind) as BuildSheet[]).filter((sheet) => sheet.status === "approved");
}

export function playerCharacters(facts: Facts): BuildSheet[] {
  return living(facts, "character").filter((sheet) => sheet.ownerId !== null);
}

/** A character's living monsters and supports. */
export function followersOf(facts: Facts, characterId: string): BuildSheet[] {
  return (facts.children(characterId) as BuildSheet[]).filter(
    ({ kind, status }) => status === "approved" && (kind === "monster" || kind === "support"),
  );
}

export function characterOf(facts: Facts, sheet: BuildSheet): BuildSheet | undefined {
  return sheet.kind === "character" ? sheet : sheetOf(facts, sheet.parentId);
}

export function storedBy(facts: Facts, characterId: string): number {
  return facts.balance(POINTS, sheetAccount(characterId));
}

export function earmarkedFor(facts: Facts, sheetId: string): number {
  return facts.balance(EARMARKED, sheetAccount(sheetId));
}

/** What is spent on a player's combatants, earmarked for them, and stored. */
export function playerTotal(facts: Facts, character: BuildSheet): number {
  const sheets = [character, ...followersOf(facts, character.id)];
  return (
    storedBy(facts, character.id) + sum(sheets.map(({ id, data }) => spentOn(data) + earmarkedFor(facts, id)))
  );
}

/** spheres.start */
export function startingPoints(facts: Facts, newcomerId: string): number {
  const totals = playerCharacters(facts)
    .filter(({ id }) => id !== newcomerId)
    .map((character) => playerTotal(facts, character));
  return totals.length === 0 ? STARTING_POINTS : Math.max(STARTING_POINTS, Math.min(...totals));
}

/** spheres.motd: the TP of the creator's strongest. The GM's own are held to the league's strongest. */
export function strongestOf(facts: Facts, ownerId: string | null): number {
  const fighters = [...living(facts, "character"), ...living(facts, "monster")].filter(
    (sheet) => sheet.ownerId !== null && (ownerId === null || sheet.ownerId === ownerId) && !isTamer(sheet),
  );
  return Math.max(0, ...fighters.map((sheet) => totalPoints(sheet.data)));
}

/** Why a member may not use Monsters of the Day, kept under their id. */
export const motdBanRecord = defineRecord({
  kind: "motdBan",
  version: 1,
  key: "id",
  schema: z.string(),
  ids: [],
});

export function motdBan(facts: Facts, personId: string | null): string | undefined {
  return personId === null ? undefined : motdBanRecord.get(facts, personId);
}

/** spheres.challenge-points: a Pool NPC has its own, and a character uses its player's. */
export function challengeAccount(sheet: BuildSheet): string {
  return sheet.kind === "npc" || sheet.ownerId === null
    ? sheetAccount(sheet.id)
    : personAccount(sheet.ownerId);
}

export function spareChallengePoints(facts: Facts, account: string): number {
  return Math.max(0, facts.balance(CHALLENGE_POINTS, account) - facts.held(CHALLENGE_POINTS, account));
}

const joiningSchema = z.object({ hostId: z.string(), lentId: z.string().nullable() });
export type Joining = z.infer<typeof joiningSchema>;

/** spheres.monster-death: kept under the id of the Tamer who joined. */
export const joiningRecord = defineRecord({
  kind: "joining",
  version: 1,
  key: "id",
  schema: joiningSchema,
  ids: ["hostId", "lentId"],
});

/** table.reversal: a joining or a loan rests while one of its sheets is out of play, and returns with it. */
function inForce(facts: Facts, guestId: string, { hostId, lentId }: Joining): Joining | undefined {
  if (!inPlay(facts, guestId) || !inPlay(facts, hostId)) return undefined;
  return { hostId, lentId: inPlay(facts, lentId)?.parentId === hostId ? lentId : null };
}

export function joiningOf(facts: Facts, characterId: string): Joining | undefined {
  const joining = joiningRecord.get(facts, characterId);
  return joining && inForce(facts, characterId, joining);
}

export function joinings(facts: Facts): (Joining & { guestId: string })[] {
  return joiningRecord.all(facts).flatMap(({ id, data }) => {
    const joining = inForce(facts, id, data);
    return joining ? { ...joining, guestId: id } : [];
  });
}

/** Whom a character can send into battle: itself, its followers not on loan, and a monster lent to it. */
export function commandedBy(facts: Facts, character: BuildSheet): BuildSheet[] {
  const loans = joinings(facts);
  const own = followersOf(facts, character.id).filter(({ id }) => !loans.some(({ lentId }) => lentId === id));
  const borrowed = inPlay(facts, loans.find(({ guestId }) => guestId === character.id)?.lentId ?? null);
  return [character, ...own, ...(borrowed ? [borrowed] : [])];
}

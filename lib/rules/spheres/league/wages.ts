import { pay, type Effect } from "../../core/effect";
import { BANK, personAccount, sheetAccount } from "../../core/ledger";
import type { Facts } from "../../core/world";
import type { BuildSheet } from "../sheets/build";
import { HALVES, POINTS } from "../vocabulary";
import { playerCharacters } from "./roster";

const rule = "spheres.writing-reward";

/** The character that a story was sent in for, or else its author's next. */
export function earnerOf(
  facts: Facts,
  { authorId, characterId }: { authorId: string; characterId: string },
): BuildSheet | undefined {
  const own = playerCharacters(facts).filter(({ ownerId }) => ownerId === authorId);
  return own.find(({ id }) => id === characterId) ?? own[0];
}

/** Halves are paid as halves, and each pair is then changed for a point. */
export function wages(
  facts: Facts,
  characterId: string,
  halves: number,
  reason: string,
  from = BANK,
): Effect[] {
  const account = sheetAccount(characterId);
  const pairs = Math.floor((facts.balance(HALVES, account) + halves) / 2);
  return [
    pay({ currency: HALVES, from, to: account, amount: halves, reason, rule }),
    pay({ currency: HALVES, from: account, to: BANK, amount: pairs * 2, reason: "Paired into points", rule }),
    pay({ currency: POINTS, from: BANK, to: account, amount: pairs, reason, rule }),
  ];
}

/** For an author with no character: it waits in their own name. */
export function keepWages(authorId: string, halves: number, reason: string): Effect {
  return pay({ currency: HALVES, from: BANK, to: personAccount(authorId), amount: halves, reason, rule });
}

/** What has waited goes to the first character that its player has in play again. */
export function keptWages(sheet: BuildSheet, facts: Facts): Effect[] {
  if (sheet.kind !== "character" || sheet.status !== "approved" || sheet.ownerId === null) return [];
  const keeper = personAccount(sheet.ownerId);
  const kept = facts.balance(HALVES, keeper);
  return kept > 0 ? wages(facts, sheet.id, kept, "Kept from stories between characters", keeper) : [];
}

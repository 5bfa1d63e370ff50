import * as z from "zod";
import { pay, type Effect } from "../../core/effect";
import { BANK, reversalOf, sheetAccount } from "../../core/ledger";
import { defineRecord } from "../../core/record";
import { refuse, type Refusal } from "../../core/refusal";
import type { Facts } from "../../core/world";
import { followersOf, inPlay } from "../league/roster";
import { EARMARKED, HALVES, POINTS } from "../vocabulary";
import { buildSchema, type Build, type BuildSheet } from "./build";

const OWN_CURRENCIES = [POINTS, EARMARKED, HALVES];
/** Ends the reason of each entry that a death makes. */
const KILLED = "was killed";

/** A follower as it was when its character died, kept under its own id in case the death is overruled. */
export const orphanRecord = defineRecord({
  kind: "orphan",
  version: 1,
  key: "id",
  schema: z.object({ parentId: z.string(), kind: z.string(), data: buildSchema }),
  ids: ["parentId"],
});

/** Empties a sheet's own accounts. */
export function wipe(sheet: BuildSheet, facts: Facts, reason: string): Effect[] {
  const from = sheetAccount(sheet.id);
  const rule = sheet.kind === "character" ? "spheres.character-death" : "spheres.monster-death";
  return OWN_CURRENCIES.map((currency) =>
    pay({ currency, from, to: BANK, amount: Math.max(0, facts.balance(currency, from)), reason, rule }),
  );
}

/** Gives back what a death took, unless the account has been dealt with since. */
function unwipe(sheetId: string, facts: Facts, reason: string): Effect[] {
  const account = sheetAccount(sheetId);
  return OWN_CURRENCIES.flatMap((currency) => {
    const last = facts.entries(currency, account).at(-1);
    if (last?.from !== account || !last.reason.endsWith(KILLED)) return [];
    return pay(reversalOf(last, reason, "table.override"));
  });
}

/** spheres.monster-death and spheres.character-death */
export function followDeath(dead: BuildSheet, facts: Facts): Effect[] {
  const reason = `${dead.data.name} ${KILLED}`;
  const note = `Became a Pool NPC when ${reason}`;
  const orphans = dead.kind === "character" && dead.ownerId !== null ? followersOf(facts, dead.id) : [];
  return [
    ...wipe(dead, facts, reason),
    ...orphans.flatMap((sheet): Effect[] => {
      const { id, kind, data } = sheet;
      const unmarked: Build = { ...data, marks: [] };
      return [
        ...wipe(sheet, facts, note),
        orphanRecord.put(id, { parentId: dead.id, kind, data }),
        { type: "changeSheet", id, change: { kind: "npc", parentId: null, data: unmarked }, note },
      ];
    }),
  ];
}

/** table.override: the points come back, and so do the followers that are still the player's NPCs. */
export function overruleDeath(revived: BuildSheet, facts: Facts): Effect[] | Refusal {
  const note = `${revived.data.name} is back to life`;
  const effects = unwipe(revived.id, facts, note);
  for (const { id, data: change } of orphanRecord.all(facts)) {
    if (change.parentId !== revived.id) continue;
    effects.push(orphanRecord.remove(id));
    const npc = inPlay(facts, id);
    if (npc?.kind !== "npc" || npc.ownerId !== revived.ownerId) continue;
    if (facts.engagedIn(id))
      return refuse(
        "table.sides",
        `${npc.data.name} would come back too, and is taking part in something that is still open. Finish that first.`,
      );
    effects.push({ type: "changeSheet", id, change, note }, ...unwipe(id, facts, note));
  }
  return effects;
}

import type { Effect } from "../core/effect";
import { refuse, type Refusal } from "../core/refusal";
import { asKind, type Sheet } from "../core/sheet";
import type { Facts } from "../core/world";
import { withLasting, type Body } from "./body";
import type { Character } from "./character";
import type { Item } from "./parts";
import { characterKind } from "./sheet";

export function characterInPlay(facts: Facts, id: string): Sheet<Character> | Refusal {
  const sheet = asKind(characterKind, facts.sheet(id));
  return sheet?.status === "approved"
    ? sheet
    : refuse("portal.character", "Pick a character who is in play.");
}

export function inBattle(facts: Facts, { id, data }: Sheet<Character>): Refusal | undefined {
  if (facts.engagedIn(id))
    return refuse("table.sides", `${data.name} is in a battle. Wait until it is over.`);
}

/** Writes what has happened to a body to its sheet. portal.death closes the sheet. */
export function keepOnSheet(sheet: Sheet<Character>, body: Body, inventory: Item[], note: string): Effect[] {
  const data = { ...withLasting(sheet.data, body), inventory };
  const change = body.fate === "dead" ? { data, status: "dead" as const } : { data };
  return [{ type: "changeSheet", id: sheet.id, change, note }];
}

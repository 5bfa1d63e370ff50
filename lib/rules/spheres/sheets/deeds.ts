import * as z from "zod";
import { changeData, type Effect } from "../../core/effect";
import { defineDeed } from "../../core/deed";
import { mergeEdit } from "../../core/edit";
import { isRefusal, refuse, type Refusal } from "../../core/refusal";
import { nameOf } from "../../core/world";
import { checkParts, checkRange } from "../abilities/check";
import { partsOf } from "../abilities/workings";
import {
  abilitySchema,
  catalogueOf,
  catalogueRecord,
  MOST_ABILITIES,
  MOST_PRICE,
  shortened,
  speltOut,
  TOP_LEVEL,
  type Ability,
} from "../catalogue";
import { motdBanRecord } from "../league/roster";
import { CASTES } from "../vocabulary";
import { ownSheet } from "./purchases";

export const grantCaste = defineDeed({
  id: "grantCaste",
  by: "gm",
  input: z.object({ sheetId: z.string(), caste: z.enum(CASTES).nullable() }),
  run({ sheetId, caste }, person, world) {
    const sheet = ownSheet(world, person, sheetId);
    if (isRefusal(sheet)) return sheet;
    const message = caste
      ? `${sheet.data.name} now has the caste ${caste}.`
      : `${sheet.data.name} has no caste.`;
    const effects: Effect[] = [
      changeData(sheet, { ...sheet.data, caste }, caste ? `Made ${caste}` : "Caste taken away"),
      { type: "announce", text: message, gmOnly: sheet.hidden, link: { sheet: sheetId } },
    ];
    return { effects, message };
  },
});

/** spheres.motd: its creator's to give, not a referee's. */
export const shareMotd = defineDeed({
  id: "shareMotd",
  by: "player",
  input: z.object({ sheetId: z.string(), shared: z.boolean() }),
  run({ sheetId, shared }, person, world) {
    const sheet = ownSheet(world, person, sheetId);
    if (isRefusal(sheet)) return sheet;
    if (sheet.kind !== "motd" || (sheet.ownerId !== null && sheet.ownerId !== person.id)) {
      return refuse("spheres.motd", "Only the creator of a Monster of the Day says who may use it.");
    }
    const message = shared ? `Others may use ${sheet.data.name}.` : `Only you may use ${sheet.data.name}.`;
    const note = shared ? "Offered to others" : "Kept for its creator";
    return { effects: [changeData(sheet, { ...sheet.data, shared }, note)], message };
  },
});

export const restrictMotd = defineDeed({
  id: "restrictMotd",
  by: "gm",
  /** No reason lifts the restriction. */
  input: z.object({ personId: z.string(), reason: z.string().trim().max(300) }),
  run({ personId, reason }, _person, world) {
    if (!world.people().some(({ id }) => id === personId))
      return refuse(null, "Pick a member of this league.");
    const name = nameOf(world, personId);
    const message = reason
      ? `${name} may not use Monsters of the Day: ${reason}`
      : `${name} may use Monsters of the Day again.`;
    const effects: Effect[] = [
      reason ? motdBanRecord.put(personId, reason) : motdBanRecord.remove(personId),
      { type: "notify", people: [personId], text: message },
    ];
    return { effects, message };
  },
});

export function vetAbility(ability: Ability, others: Ability[]): Refusal | undefined {
  const wrong = (sentence: string): Refusal => refuse("spheres.abilities", sentence);

  if (!ability.name) return wrong("Give the ability a name.");
  if (others.some(({ name }) => name.toLowerCase() === ability.name.toLowerCase())) {
    return wrong(`The catalogue already has ${ability.name}.`);
  }
  if (others.length >= MOST_ABILITIES) return wrong(`A catalogue holds at most ${MOST_ABILITIES} abilities.`);
  if (ability.parts && ability.effect !== "parts")
    return wrong(`${ability.name} has both parts and a fixed effect.`);
  if (partsOf(ability).length === 0 && !ability.text)
    return wrong("Write what the ability does, for the referee, or add a part.");
  return (
    checkRange("The price", ability.price, 1, MOST_PRICE) ??
    checkRange("The top level", ability.topLevel, 1, TOP_LEVEL) ??
    checkParts(partsOf(ability))
  );
}

/** An ability with no id is new. No sheet is touched: each keeps what it paid. */
export const saveAbility = defineDeed({
  id: "saveAbility",
  by: "gm",
  input: abilitySchema.extend({ seen: abilitySchema.optional() }),
  run({ seen, ...edited }, _person, world) {
    const catalogue = catalogueOf(world);
    const old = catalogue.find(({ id }) => id === edited.id);
    const input = old ? mergeEdit(seen, edited, seen?.parts ? speltOut(old) : old) : edited;
    if (isRefusal(input)) return input;
    const ability = shortened({ ...input, id: old?.id ?? world.newId() });
    const problem = vetAbility(
      ability,
      catalogue.filter((each) => each !== old),
    );
    if (problem) return problem;
    const data = old ? catalogue.map((each) => (each === old ? ability : each)) : [...catalogue, ability];
    const message = `${ability.name} was ${old ? "changed in" : "added to"} the catalogue.`;
    const effects: Effect[] = [
      catalogueRecord.put(data),
      { type: "announce", text: message, link: { page: "abilities" } },
    ];
    return { effects, message };
  },
});

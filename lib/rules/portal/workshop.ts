import * as z from "zod";
import { changeData, type Effect } from "../core/effect";
import { defineDeed } from "../core/deed";
import { CLASH } from "../core/edit";
import type { GameTask } from "../core/game";
import { defineQuery } from "../core/query";
import { sameJson } from "../core/json";
import { isGm, type Person } from "../core/people";
import { isRefusal, refuse, type Refusal } from "../core/refusal";
import { asKind, sheetsOf, type Sheet } from "../core/sheet";
import type { Facts, World } from "../core/world";
import {
  MAX_ITEMS,
  MAX_PASSIVES,
  modeName,
  modesOf,
  translationsOf,
  type Character,
  type Mode,
} from "./character";
import { characterInPlay, inBattle } from "./keep";
import { checkItem, checkMove, checkPassives, itemSchema, moveSchema, passiveSchema } from "./parts";
import { characterKind } from "./sheet";
import { moveText } from "./wording";

const RULE = "portal.translation";

const translate = defineDeed({
  id: "translate",
  by: "gm",
  input: z.object({
    sheetId: z.string(),
    technique: z.string(),
    mode: z.string(),
    move: moveSchema,
    /** The translation that the GM was looking at. */
    seen: moveSchema.nullable().optional(),
  }),
  run({ sheetId, move, seen, ...names }, person, world) {
    const sheet = characterInPlay(world, sheetId);
    if (isRefusal(sheet)) return sheet;
    const modes = modesOf(sheet.data);
    const mode = modes.find((each) => modeName(each) === modeName(names));
    if (!mode) return refuse(RULE, `${sheet.data.name} no longer has that Mode.`);
    if (seen !== undefined && !sameJson(seen, mode.move)) return CLASH;
    mode.move = move;
    const message = `${modeName(mode)} is translated. ${moveText(move)}`;
    const effects: Effect[] = [
      changeData(sheet, { ...sheet.data, translations: translationsOf(modes) }, message),
    ];
    if (sheet.ownerId && sheet.ownerId !== person.id) {
      effects.push({ type: "notify", people: [sheet.ownerId], text: message, link: { sheet: sheetId } });
    }
    return checkMove(move) ?? { effects, message };
  },
});

/** Adds (`before` is null), replaces or removes (`after` is null) an entry, unless someone else got there first. */
function edited<Entry>(
  list: Entry[],
  before: Entry | null,
  after: Entry | null,
  most: number,
): Entry[] | Refusal {
  const index = before ? list.findIndex((each) => sameJson(each, before)) : list.length;
  if (index < 0) return CLASH;
  const result = list.toSpliced(index, 1, ...(after ? [after] : []));
  return result.length > most ? refuse(RULE, `A sheet holds at most ${most} of these.`) : result;
}

const saveItem = defineDeed({
  id: "save-item",
  by: "gm",
  input: z.object({ sheetId: z.string(), before: itemSchema.nullable(), after: itemSchema.nullable() }),
  run({ sheetId, before, after }, _person, world) {
    const sheet = characterInPlay(world, sheetId);
    if (isRefusal(sheet)) return sheet;
    const inventory = edited(z.array(itemSchema).parse(sheet.data.inventory), before, after, MAX_ITEMS);
    if (isRefusal(inventory)) return inventory;
    const message = after ? `${after.name} is saved.` : `${before?.name ?? "The item"} is removed.`;
    const effects = [changeData(sheet, { ...sheet.data, inventory }, message)];
    return inBattle(world, sheet) ?? (after && checkItem(after)) ?? { effects, message };
  },
});

const savePassive = defineDeed({
  id: "save-passive",
  by: "gm",
  input: z.object({ sheetId: z.string(), before: passiveSchema.nullable(), after: passiveSchema.nullable() }),
  run({ sheetId, before, after }, _person, world) {
    const sheet = characterInPlay(world, sheetId);
    if (isRefusal(sheet)) return sheet;
    const passives = edited(z.array(passiveSchema).parse(sheet.data.passives), before, after, MAX_PASSIVES);
    if (isRefusal(passives)) return passives;
    const message = after ? `${after.name} is saved.` : `${before?.name ?? "The passive"} is removed.`;
    const effects = [changeData(sheet, { ...sheet.data, passives }, message)];
    return (after && checkPassives(passives)) ?? { effects, message };
  },
});

export const WORKSHOP_DEEDS = [translate, saveItem, savePassive];

export interface Bench {
  id: string;
  name: string;
  inBattle: boolean;
  modes: Mode[];
  inventory: Character["inventory"];
  passives: Character["passives"];
}

function benches(facts: Facts): Bench[] {
  return sheetsOf(characterKind, facts)
    .filter(({ status }) => status === "approved")
    .map(({ id, data }) => ({
      id,
      name: data.name,
      inBattle: facts.engagedIn(id) !== undefined,
      modes: modesOf(data),
      inventory: data.inventory,
      passives: data.passives,
    }));
}

const isWaiting = ({ modes }: Pick<Bench, "modes">): boolean => modes.some(({ move }) => !move);

export interface Workshop {
  characters: { id: string; name: string; waiting: number }[];
  bench: Bench | null;
}

export const workshop = defineQuery({
  id: "workshop",
  title: "Workshop",
  gmOnly: true,
  load(_person, facts, parameters): Workshop {
    const all = benches(facts);
    return {
      characters: all.map(({ id, name, modes }) => ({
        id,
        name,
        waiting: modes.filter(({ move }) => !move).length,
      })),
      bench: all.find(({ id }) => id === parameters.sheet) ?? all.find(isWaiting) ?? all[0] ?? null,
    };
  },
});

export const waitingList = defineQuery({
  id: "translations",
  title: "Techniques to translate",
  gmOnly: true,
  load: (_person, facts): Bench[] => benches(facts).filter(isWaiting),
});

/** A player can't use a Technique until the GM has translated it. */
export function translationTasks(person: Person, facts: Facts): GameTask[] {
  if (!isGm(person)) return [];
  return sheetsOf(characterKind, facts)
    .filter(
      ({ ownerId, status, data }) => ownerId && status === "approved" && isWaiting({ modes: modesOf(data) }),
    )
    .map(({ id, data }) => ({
      key: `translate-${id}`,
      title: data.name,
      text: "Translate their Techniques",
      link: { page: workshop.id },
      since: { sheet: id },
    }));
}

/** Tells the GMs when a player's character comes into play with Techniques to translate. */
export function announceWaiting(before: Sheet | null, after: Sheet, world: World): Effect[] {
  const sheet = asKind(characterKind, after);
  if (!sheet?.ownerId || sheet.status !== "approved" || before?.status === "approved") return [];
  if (!isWaiting({ modes: modesOf(sheet.data) })) return [];
  const people = world.people().flatMap((each) => (isGm(each) ? [each.id] : []));
  const text = `${sheet.data.name} has Techniques that wait for translation.`;
  return [{ type: "notify", people, text, link: { page: workshop.id } }];
}

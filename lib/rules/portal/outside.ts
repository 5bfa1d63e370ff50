import * as z from "zod";
import type { Effect } from "../core/effect";
import { defineDeed, type DeedResult } from "../core/deed";
import { must } from "../core/json";
import { isGm, type Person } from "../core/people";
import { isRefusal, refuse, type Refusal } from "../core/refusal";
import { controls, maySee, type Sheet } from "../core/sheet";
import { listOf } from "../core/words";
import type { World } from "../core/world";
import { bodyOf, isNearDeath, statOf } from "./body";
import { modeName, modesOf, type Character } from "./character";
import { brokenEffects } from "./check";
import { diceOf, endangered } from "./damage";
import { describe } from "./describe";
import { recover, type Table } from "./health";
import { characterInPlay, inBattle, keepOnSheet } from "./keep";
import type { Move } from "./parts";
import { resolve } from "./resolve";

const RULE = "portal.out-of-combat";

function idleCharacters(world: World, person: Person, ids: string[]): Sheet<Character>[] | Refusal {
  const sheets: Sheet<Character>[] = [];
  for (const id of new Set(ids)) {
    const known = world.sheet(id);
    const sheet = characterInPlay(world, known && maySee(person, known) ? id : "");
    if (isRefusal(sheet)) return sheet;
    const busy = inBattle(world, sheet);
    if (busy) return busy;
    sheets.push(sheet);
  }
  return sheets;
}

interface Use {
  name: string;
  move: Move;
  /** The user's, afterwards. */
  inventory: Character["inventory"];
  careful: boolean;
}

/** Runs a move between battles. Player characters count as one side, and NPCs as another. */
function perform(
  world: World,
  user: Sheet<Character>,
  targets: Sheet<Character>[],
  { name, move, inventory, careful }: Use,
): DeedResult | Refusal {
  const sheets = [user, ...targets.filter(({ id }) => id !== user.id)];
  const cast = sheets.map((sheet) => ({
    sheet,
    body: bodyOf(sheet, sheet.ownerId ? "players" : "npcs", world.options),
  }));
  const bodies = cast.map(({ body }) => body);
  const lines = [`${user.data.name} uses ${name} on ${listOf(targets.map(({ data }) => data.name))}.`];
  const effects: Effect[] = [];
  const gms = world.people().filter(isGm);
  const table: Table = {
    dice: world.dice,
    acting: null,
    inBattle: false,
    emit(event) {
      const { text, detail } = describe(event);
      lines.push(detail?.length ? `${text} (${detail.join("; ")})` : text);
    },
    tellGm(who, source, text) {
      const people = gms.map(({ id }) => id);
      effects.push({
        type: "notify",
        people,
        text: `${who.name}'s ${source}: ${text}`,
        link: { sheet: who.id },
      });
    },
  };
  const aimedAt = bodies.filter((body) => targets.some(({ id }) => id === body.id));
  const actor = must(bodies[0]);
  const atRisk = careful ? endangered(move.parts, actor, aimedAt).map((body) => body.name) : [];
  if (atRisk.length > 0)
    return refuse("portal.near-death", `${name} may kill ${listOf(atRisk)}: any damage is fatal Near Death.`);
  resolve(table, actor, { name, parts: move.parts, targets: aimedAt });
  const message = lines.join(" ");
  const secret = sheets.some(({ hidden }) => hidden);
  for (const { sheet, body } of cast) {
    const note = secret && !sheet.hidden ? "Affected outside battle" : message;
    effects.push(...keepOnSheet(sheet, body, sheet === user ? inventory : sheet.data.inventory, note));
  }
  return {
    message,
    effects: [...effects, { type: "announce", text: message, gmOnly: secret, link: { sheet: user.id } }],
  };
}

/** portal.out-of-combat: energy is unlimited, so nothing is paid. */
export const useOutside = defineDeed({
  id: "use",
  by: "player",
  input: z.object({
    sheetId: z.string(),
    from: z.enum(["mode", "item"]),
    name: z.string().max(200),
    targetIds: z.array(z.string()).max(60),
    /** Refuses a use that may kill, so that its sender can be asked first. */
    careful: z.boolean().default(false),
  }),
  run({ sheetId, from, name, targetIds, careful }, person, world) {
    const users = idleCharacters(world, person, [sheetId]);
    if (isRefusal(users)) return users;
    const [user] = users;
    if (!user || !controls(person, user)) return refuse(RULE, "You can act only for your own character.");
    const [broken] = brokenEffects(user.data);
    if (broken)
      return refuse(broken.rule, `The GM must mend this sheet in the workshop first. ${broken.message}`);
    const { inventory } = user.data;
    const item = from === "item" ? inventory.find((each) => each.name === name && each.use) : undefined;
    const move =
      from === "item" ? item?.use?.move : modesOf(user.data).find((each) => modeName(each) === name)?.move;
    if (!move) return refuse("portal.translation", `${name} has no translation from the GM yet.`);
    const targets = move.target === "self" ? [user] : idleCharacters(world, person, targetIds);
    if (isRefusal(targets)) return targets;
    if (targets.length === 0) return refuse(RULE, "Pick who it is used on.");
    if (move.target === "one" && targets.length > 1) return refuse(RULE, `${name} has one target.`);
    if (diceOf(move.parts, "damage").length > 0 && !targets.every((each) => controls(person, each))) {
      return refuse(RULE, "Outside a battle, only the GM can deal damage to someone else's character.");
    }
    const left = item?.use?.usedUp ? inventory.toSpliced(inventory.indexOf(item), 1) : inventory;
    return perform(world, user, targets, { name, move, inventory: left, careful });
  },
});

/** portal.recovery: a rest isn't healing, so it can't fail. */
export const grantRest = defineDeed({
  id: "rest",
  by: "gm",
  input: z.object({ sheetIds: z.array(z.string()).min(1).max(200) }),
  run({ sheetIds }, person, world) {
    const sheets = idleCharacters(world, person, sheetIds);
    if (isRefusal(sheets)) return sheets;
    const messages: string[] = [];
    const effects = sheets.flatMap((sheet): Effect[] => {
      const body = bodyOf(sheet, "", world.options);
      const lines = [`${body.name} rests.`];
      const wasNearDeath = isNearDeath(body);
      body.health = statOf(body, "health");
      if (wasNearDeath) recover({ emit: (event) => void lines.push(describe(event).text) }, body);
      const text = lines.join(" ");
      messages.push(text);
      return [
        ...keepOnSheet(sheet, body, sheet.data.inventory, text),
        { type: "announce", text, gmOnly: sheet.hidden, link: { sheet: sheet.id } },
      ];
    });
    return { effects, message: messages.join(" ") };
  },
});

import type { Field, Given } from "../../text/format";
import { revealName, shieldName } from "../../text/shield";
import { findWord, quoted, splitOutside } from "../../text/words";
import type { Character } from "../character";
import { MODIFIED, ROLLED_KINDS, type Item, type Moment, type Move, type Part } from "../parts";

// What the GM has built goes out as clauses between semicolons: "Flare; Dazzle; cost 3; one target; damage 2d4".

const TARGETS: Record<Move["target"], string> = {
  one: "one target",
  self: "the user",
  enemies: "all enemies",
  allies: "all allies",
};
const MOMENTS: Record<Moment, string> = { start: "on entering", turn: "each turn", hit: "when hit" };
const ON_USER = " (on the user)";

function keyFor<Key extends string>(words: Record<Key, string>, text = ""): Key | undefined {
  return (Object.keys(words) as Key[]).find((key) => findWord([words[key]], text));
}

function partText(part: Part): string {
  const lasting = "turns" in part ? ` (${part.turns === 0 ? "whole battle" : `${part.turns} turns`})` : "";
  const amount = "amount" in part ? String(part.amount).replace("-", "−") : "";
  const words = [
    part.kind,
    "what" in part && part.what,
    "dice" in part && shieldName(part.dice),
    "text" in part && shieldName(part.text),
    amount,
  ];
  return words.filter(Boolean).join(" ") + lasting + ("onUser" in part && part.onUser ? ON_USER : "");
}

function readPart(clause: string): Part | undefined {
  const onUser = clause.endsWith(ON_USER) ? { onUser: true } : {};
  const [, word = "", rest = "", lasting] =
    /^(\w+) ?([^(]*)(?:\((?:whole battle|(\d+) turns?)\))?$/.exec(clause.replace(ON_USER, "")) ?? [];
  const [kind, turns] = [word.toLowerCase(), Number(lasting ?? 0)];
  const [, named = "", figure] = /^([a-z]*) ?([-−+]?\d{1,9})$/i.exec(rest.trim()) ?? [];
  const [what, amount] = [findWord(MODIFIED, named), Number(figure?.replace("−", "-"))];
  const rolled = findWord(ROLLED_KINDS, kind);
  if (rolled) return { kind: rolled, dice: revealName(rest), ...onUser };
  if (kind === "burn") return { kind, dice: revealName(rest), turns, ...onUser };
  if (kind === "text") return { kind, text: revealName(rest) };
  if (kind === "sever" && !rest) return { kind };
  if (kind === "pierce" && figure) return { kind, amount };
  if (kind === "modifier" && what) return { kind, what, amount, turns, ...onUser };
}

function readParts(clauses: string[], given: Given): Part[] {
  const odd = clauses.find((clause) => !readPart(clause));
  if (odd) given.error(`${quoted(odd)} isn't an effect, such as “damage 2d4”.`);
  return clauses.flatMap((clause) => readPart(clause) ?? []);
}

const moveClauses = ({ cost, target, parts }: Move): string[] => [
  `cost ${cost}`,
  TARGETS[target],
  ...parts.map(partText),
];

function readMove([price = "", aim, ...parts]: string[], given: Given): Move | undefined {
  const [cost, target] = [/^cost (\d+)$/i.exec(price)?.[1], keyFor(TARGETS, aim)];
  if (cost && target) return { cost: Number(cost), target, parts: readParts(parts, given) };
  given.error("An effect gives its cost, then its target, as in “cost 3; one target; damage 2d4”.");
}

/** An item's name, and its place in the Inventory if another has the same. */
function itemName({ inventory }: Character, item: Item): string {
  const twins = inventory.filter(({ name }) => name.trim() === item.name.trim()).length > 1;
  return shieldName(item.name) + (twins ? ` (${inventory.indexOf(item) + 1})` : "");
}

function findItem({ inventory }: Character, text: string, given: Given): Item | undefined {
  const place = /\((\d{1,3})\)$/.exec(text)?.[1];
  const item = place ? inventory[Number(place) - 1] : inventory.find(({ name }) => name === revealName(text));
  if (!item) given.error(`${quoted(text)} isn't in the Inventory.`);
  return item;
}

function clausesField(
  label: string,
  write: (data: Character) => string[][],
  read: (data: Character, clauses: string[], given: Given) => void,
): Field<Character> {
  return {
    label,
    shape: "line",
    repeats: true,
    late: true,
    write: (data) => write(data).map((clauses) => ({ label, text: clauses.join("; ") })),
    read: (data, given) => read(data, splitOutside(given.text, ";"), given),
  };
}

const passiveRows: Field<Character>["write"] = ({ passives }) =>
  passives.flatMap(({ name, moment, parts, severable }) => [
    { label: "Passive", text: [shieldName(name), MOMENTS[moment], ...parts.map(partText)].join("; ") },
    ...severable.map((each) => ({
      label: "Severable",
      text: [shieldName(each.name), ...each.parts.map(partText)].join("; "),
    })),
  ]);

export const EFFECT_FIELDS: Field<Character>[] = [
  clausesField(
    "Mode effect",
    (data) =>
      data.translations.map(({ technique, mode, move }) => [
        shieldName(technique),
        shieldName(mode),
        ...moveClauses(move),
      ]),
    (data, [technique = "", mode = "", ...rest], given) => {
      const move = readMove(rest, given);
      if (move) data.translations.push({ technique: revealName(technique), mode: revealName(mode), move });
    },
  ),
  clausesField(
    "Item effect",
    (data) =>
      data.inventory.flatMap((item) =>
        item.use
          ? [[itemName(data, item), item.use.usedUp ? "used up" : "kept", ...moveClauses(item.use.move)]]
          : [],
      ),
    (data, [name = "", fate = "", ...rest], given) => {
      const [item, move, after] = [
        findItem(data, name, given),
        readMove(rest, given),
        findWord(["used up", "kept"], fate),
      ];
      if (!after) given.error("After the item's name, say “used up” or “kept”.");
      else if (item && move) item.use = { move, usedUp: after === "used up" };
    },
  ),
  clausesField(
    "One-time Technique",
    (data) =>
      data.inventory.flatMap((item) =>
        item.oneTime
          ? [[itemName(data, item), shieldName(item.oneTime.name), ...moveClauses(item.oneTime.move)]]
          : [],
      ),
    (data, [name = "", title = "", ...rest], given) => {
      const [item, move] = [findItem(data, name, given), readMove(rest, given)];
      if (item && move) item.oneTime = { name: revealName(title), move };
    },
  ),
  {
    ...clausesField(
      "Passive",
      () => [],
      (data, [name = "", when, ...parts], given) => {
        const moment = keyFor(MOMENTS, when);
        if (!moment) return given.error("Write a passive as “Armour; on entering; modifier taken −1”.");
        data.passives.push({ name: revealName(name), parts: readParts(parts, given), moment, severable: [] });
      },
    ),
    write: passiveRows,
  },
  clausesField(
    "Severable",
    () => [],
    (data, [name = "", ...parts], given) => {
      const passive = data.passives.at(-1);
      if (!passive) return given.error("A severable part goes under the Passive that it belongs to.");
      passive.severable.push({ name: revealName(name), parts: readParts(parts, given) });
    },
  ),
];

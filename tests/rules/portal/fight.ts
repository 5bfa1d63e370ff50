import { bareWorld } from "@/lib/rules/core/world";
import { defaultOptions } from "@/lib/rules/play/line-up";
import { portal } from "@/lib/rules/portal";
import { blankCharacter } from "@/lib/rules/portal/character";
import { scriptedDice } from "@/tests/support/dice";
import { approvedSheet, openTable } from "@/tests/support/table";

export const move = (cost, ...parts) => ({ cost, target: "one", parts });
export const damage = (dice) => ({ kind: "damage", dice: String(dice) });
export const heal = (dice) => ({ kind: "heal", dice: String(dice) });
export const modifier = (what, amount, turns = 0) => ({ kind: "modifier", what, amount, turns });
export const passive = (parts, severable = []) => ({ name: "Hide", parts, moment: "hit", severable });

export const onUser = (part) => ({ ...part, onUser: true });
export const burn = (dice, turns) => ({ kind: "burn", dice: String(dice), turns });
export const written = (text) => ({ kind: "text", text });
export const item = (name, use = null, more = {}) => ({
  name,
  description: "",
  use: use && { move: use, usedUp: true },
  oneTime: null,
  ...more,
});

/** `moves` become the Modes of one Technique; null is one that waits for translation. */
export function character(name, { health = 10, speed = 10, stamina = 10, moves = [], ...more } = {}) {
  return {
    ...blankCharacter(),
    name,
    background: "Elsewhere",
    stats: { health, speed, stamina },
    techniques: moves.map((_, index) => `${index === 0 ? "Sword >" : "•"} Mode ${index}: A blow.`).join("\n"),
    translations: moves.flatMap((each, index) =>
      each ? [{ technique: "Sword", mode: `Mode ${index}`, move: each }] : [],
    ),
    ...more,
  };
}

/** With equal Speeds they act in the order given. Each has a side of its own, unless it is the `ally` of one before. */
export function fight(cast, houseRules = {}) {
  const sheets = Object.entries(cast).map(([name, { ally: _ally, npc, ...data }]) =>
    approvedSheet(name, "character", character(name, data), npc ? { ownerId: null } : {}),
  );
  const sides = sheets
    .filter(({ id }) => !cast[id].ally)
    .map(({ id: name }) => ({
      name,
      entries: sheets
        .filter(({ id }) => id === name || cast[id].ally === name)
        .map(({ id }) => ({ sheetId: id, placement: { position: "" } })),
    }));
  const dice = scriptedDice();
  const world = bareWorld(dice, defaultOptions(portal, houseRules), sheets);
  const layout = { things: [{ name: "Brick", description: "" }] };
  const table = openTable(portal.battle, { title: "Test", practice: false, layout, sides }, world);
  table.play({ type: "begin" });
  const get = (name) => table.state.combatants.find((each) => each.name === name);
  const command = (type, more) => ({
    type,
    ...Object.fromEntries(Object.entries(more).map(([key, value]) => [key, get(value)?.id ?? value])),
  });
  const battle = Object.assign(table, {
    get,
    sheets,
    /** Plays a command with these faces, all of which must be rolled. */
    do(type, more = {}, faces = []) {
      dice.faces.push(...faces);
      table.play(command(type, more));
      if (dice.faces.length > 0) throw new Error(`${dice.faces.length} faces were not rolled.`);
      return battle;
    },
    use: (mode, target, faces = [], more = {}) =>
      battle.do("technique", { mode, ...(target ? { target } : {}), ...more }, faces),
    set: (who, what, value) => battle.do("set", { who, what, value, reason: "Test" }),
    /** The one whose turn it is does nothing more. */
    wait: (faces) => battle.do("skip", { pending: table.waitingOn()[0].id, reason: "Test" }, faces),
    refusal: (type, more = {}) => table.attempt(command(type, more)),
    /** Whose turn it is, and in which round: "A2". */
    turn: () =>
      `${table.state.combatants.find(({ id }) => id === table.state.board.turn.who).name}${table.state.round}`,
    /** Ends the battle, and gives the change to one's sheet. */
    written(name) {
      if (table.state.phase === "fight") battle.do("diplomacy", { words: "Enough" });
      return battle.do("confirm").effects.find(({ id }) => id === name).change;
    },
  });
  return battle;
}

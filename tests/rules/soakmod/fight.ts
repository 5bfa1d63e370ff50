import { bareWorld } from "@/lib/rules/core/world";
import { defaultOptions } from "@/lib/rules/play/line-up";
import { soakmod } from "@/lib/rules/soakmod";
import { scriptedDice } from "@/tests/support/dice";
import { approvedSheet, openTable } from "@/tests/support/table";

const ATTACKS = { claw: "0", bolt: "1", stun: "2", numb: "3" };
export const hits = (count, of = count) => Array.from({ length: of }, (_, die) => (die < count ? 6 : 1));
/** Clash rolls: the starter's or controller's dice come first. */
export const FIRST_WINS = [6, 6, 6, 1, 1, 1];
export const SECOND_WINS = [1, 1, 1, 6, 6, 6];

export const form = (more = {}) => ({
  name: "Testmon",
  stage: "Fresh",
  size: "Small",
  attack: 7,
  defense: 5,
  health: 20,
  agility: 1,
  flyer: false,
  locked: false,
  attacks: [
    { name: "Claw", range: "Melee", status: null },
    { name: "Bolt", range: "Ranged", status: null },
    { name: "Jolt", range: "Ranged", status: "Stun" },
    { name: "Numb", range: "Ranged", status: "Paralysis" },
  ],
  ...more,
});

/** They act in the order given. Each has a side of its own, unless it is the `ally` of one before. */
export function fight(cast, houseRules = {}) {
  const names = Object.keys(cast);
  const sheet = (name, { group: _group, ally: _ally, forms = [], wounds = 0, ...first } = {}) =>
    approvedSheet(name, "digimon", { name, notes: "", forms: [form(first), ...forms], current: 0, wounds });
  const sheets = [
    ...names.map((name) => sheet(name, cast[name])),
    { ...sheet("Wild", { agility: 9 }), ownerId: null },
  ];
  const dice = scriptedDice();
  const world = bareWorld(dice, defaultOptions(soakmod, { initiativeDice: "0", ...houseRules }), sheets);
  const sides = names
    .filter((name) => !cast[name].ally)
    .map((name) => ({
      name,
      entries: names
        .filter((each) => each === name || cast[each].ally === name)
        .map((sheetId) => ({ sheetId, placement: { group: cast[sheetId].group } })),
    }));
  const table = openTable(soakmod.battle, { title: "Test", practice: false, layout: {}, sides }, world);
  dice.faces.push(...(houseRules.faces ?? []));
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
    attack: (style, target, attack, faces) =>
      battle.do("attack", { style, target, attack: ATTACKS[attack] }, faces),
    override: (type, more, faces) => battle.do(type, { ...more, reason: "Test" }, faces),
    /** The one whose turn it is does nothing. */
    wait: (faces) => battle.override("skip", { pending: table.waitingOn()[0].id }, faces),
    refusal: (type, more = {}) => table.attempt(command(type, more)),
    attackRefusal: (style, target, attack) =>
      battle.refusal("attack", { style, target, attack: ATTACKS[attack] }),
    /** Whose turn it is, and in which round: "A2". */
    turn: () =>
      `${table.state.combatants.find(({ id }) => id === table.state.board.turn.who).name}${table.state.round}`,
    close: (one, other) => get(one).group === get(other).group,
    controller: () =>
      table.state.combatants.find(({ id }) => id === table.state.board.clashes[0]?.controller)?.name,
    /** The Attack and Defense dice of the last attack. */
    pools() {
      const { offense, defense } = table.events.findLast(({ type }) => type === "attack");
      return [offense.pool.dice, defense?.pool.dice];
    },
    aloft(first, ...others) {
      battle.override("move", { who: first, to: "air" });
      for (const who of others) battle.override("move", { who, to: first });
      return battle;
    },
  });
  return battle;
}

export const CLOSE = { group: 1 };
export const FLYER = { flyer: true };

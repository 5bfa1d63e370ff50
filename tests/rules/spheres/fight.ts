import { bareWorld } from "@/lib/rules/core/world";
import { defaultOptions } from "@/lib/rules/play/line-up";
import { spheres } from "@/lib/rules/spheres";
import { hpOf } from "@/lib/rules/spheres/battle/fighter";
import { STARTER_CATALOGUE } from "@/lib/rules/spheres/catalogue";
import { blankBuild, withLevel } from "@/lib/rules/spheres/sheets/build";
import { scriptedDice } from "../../support/dice";
import { approvedSheet, openTable } from "../../support/table";

export const ability = (id) => STARTER_CATALOGUE.find((each) => each.id === id);

export const part = (when, whom, change, amount = 0, more = {}) => ({
  when,
  whom,
  change,
  amount,
  attribute: "attack",
  rounds: 0,
  ...more,
});

/** A build from its points in HP, Attack, Defense and Speed, and its abilities' levels. */
export function build([hp, attack, defense, speed], levels = {}, classId = "free") {
  return Object.entries(levels).reduce((data, [id, level]) => withLevel(data, ability(id), level), {
    ...blankBuild(classId),
    name: "Someone",
    points: { hp, attack, defense, speed },
  });
}

/** An ability of the GM's making. */
export const made = (...parts) => ({
  ...ability("heal"),
  id: "made",
  name: "Made",
  effect: "parts",
  amount: 0,
  parts,
});

/** The two of the rules' examples. */
export const A = build([3, 4, 2, 2]);
export const B = build([4, 3, 2, 1]);

/** A, with these abilities. */
export const gifted = (levels) => build([3, 4, 2, 2], levels);

/** A has this ability at level 2, and fights B. A deals B 20 a round, and B deals A 10. */
export const armed = (own, { left, right, ...more } = {}) =>
  fight(
    { A: withLevel(A, own, 2), ...left },
    { B, ...right },
    { catalogue: [...STARTER_CATALOGUE, own], ...more },
  );

export const [strong, normal, weak] = ["Strong", "Normal", "Weak"].map((stance) => (target, targets) => ({
  type: "attack",
  stance,
  target,
  ...(targets && { targets }),
}));
export const counter = (target, guess) => ({ type: "counter", target, guess });
export const protect = (ally, target, stance = "Normal") => ({ type: "protect", ally, target, stance });
export const using = (power, more = {}) => ({ type: "use", power, ...more });

/** A battle between two sides, each a map of names to builds. Everything is then called by name. */
export function fight(
  left,
  right,
  { options = {}, official = false, guts = {}, sheets = {}, catalogue, penalties, ...more } = {},
) {
  const all = Object.entries({ ...left, ...right }).map(([name, data]) =>
    approvedSheet(name, "character", { ...data, name }, sheets[name]),
  );
  const world = bareWorld(scriptedDice(), defaultOptions(spheres, options), all);
  world.people = () => all.map(({ id }) => ({ id, name: `${id}'s player`, role: "player" }));
  world.record = (kind) => ({ catalogue, markPenalties: penalties })[kind];
  const roles = all.map(({ id, ownerId }) => [
    id,
    { holder: ownerId, earner: id, guts: guts[id] ?? 1, forfeited: false },
  ]);
  const terms = {
    official,
    toTheDeath: false,
    live: [],
    paused: false,
    roles: Object.fromEntries(roles),
    match: null,
    ...more,
  };
  const sides = [left, right].map((side) => ({
    name: Object.keys(side)[0],
    entries: Object.keys(side).map((sheetId) => ({ sheetId, placement: null })),
  }));
  const table = openTable(
    spheres.battle,
    { title: "Test", practice: false, layout: { killing: false, terms }, sides },
    world,
  );
  const get = (name) => table.state.combatants.find((each) => each.name === name);
  const id = (name) => get(name)?.id ?? name;
  const byId = (command) =>
    Object.fromEntries(
      Object.entries(command).map(([key, value]) => [key, Array.isArray(value) ? value.map(id) : id(value)]),
    );
  table.play({ type: "begin" });
  return Object.assign(table, {
    get,
    hp: (...names) => names.map((name) => hpOf(get(name))),
    as: (name) => ({ seats: [get(name).seat], gm: false }),
    send: (command) => table.play(byId(command)),
    refusal: (command) => table.attempt(byId(command)),
    announce: (by, target, type = "announce") => table.send({ type, seat: get(by).seat, target }),
    /** Seals these actions. The others, if any, do nothing. */
    round(actions) {
      const { round } = table.state;
      for (const [who, action] of Object.entries(actions)) table.send({ ...action, who });
      while (table.state.round === round && table.state.phase === "fight") {
        table.play({ type: "skip", pending: table.waitingOn().at(-1).id, reason: "Idle" });
      }
      return table;
    },
    text: () =>
      table
        .log()
        .map((line) => line.text)
        .join("\n"),
  });
}

import { describe, expect, it } from "vitest";
import { boardOf } from "@/lib/rules/core/battle/board";
import { seededDice } from "@/lib/rules/core/dice";
import { runStart } from "@/lib/rules/core/run";
import { runTrial, trialWorld } from "@/lib/rules/play/odds";
import { fillAtRandom } from "@/lib/rules/play/random";
import { plainItem } from "@/lib/rules/portal/parts";
import { characterKind } from "@/lib/rules/portal/sheet";
import { findGame, GAMES } from "@/lib/rules/registry";
import { prepareOdds } from "@/lib/server/verbs/procedures/practice";
import { readSheet } from "@/lib/server/verbs/sheets/read";
import { saveSheet } from "@/lib/server/verbs/sheets/save";
import { character, modifier, passive } from "../rules/portal/fight";
import { form } from "../rules/soakmod/fight";
import { build } from "../rules/spheres/fight";
import { NOEMIE, WICK } from "../rules/voltage/campaign";
import { ok, openHall } from "../support/server";

const NO_DAMAGE = { hp: 0, attack: 0, defense: 0, speed: 0, spAttack: 0, spDefense: 0 };
const FORMS = [form({ name: "First", stage: "Ultimate" }), form({ name: "Second", stage: "Ultimate" })];

/** For each game: a fighter, the override that hurts it, the one that fells it, and where the hurt shows. */
const CASTS = {
  voltage: {
    kind: "pokemon",
    parent: ["trainer", NOEMIE],
    data: { ...WICK, stats: { ...WICK.stats, hp: 10 } },
    hurt: { type: "setStat", stat: "hp", value: 7 },
    fell: () => ({ type: "setStat", stat: "hp", value: 0 }),
    lost: ({ stats }) => 10 - stats.hp,
    written: ({ damage }) => damage.hp,
  },
  spheres: {
    kind: "character",
    npcKind: "npc",
    data: build([3, 4, 2, 1]),
    hurt: { type: "set", what: "hp", value: 297 },
    fell: () => ({ type: "set", what: "hp", value: 0 }),
    lost: ({ damage }) => damage,
  },
  soakmod: {
    kind: "digimon",
    parent: ["partner"],
    data: { forms: FORMS, current: 0 },
    hurt: { type: "set-wounds", value: 3 },
    fell: ({ boxes }) => ({ type: "set-wounds", value: boxes }),
    lost: ({ wounds }) => wounds,
    written: ({ wounds }) => wounds,
  },
  portal: {
    kind: "character",
    data: character("Ash"),
    hurt: { type: "set", what: "health", value: 7 },
    lost: ({ health }) => 10 - health,
    written: ({ hurt }) => hurt,
  },
  aspects: {
    kind: "mon",
    parent: ["keeper"],
    data: { endurance: 5 },
    hurt: { type: "setHits", hits: 3 },
    fell: () => ({ type: "setHits", hits: 5 }),
    lost: ({ hits }) => hits,
  },
};

/** A player's Ash (c1) and an NPC ally (c2), against the NPCs Birch (c3) and Cedar (c4). */
function skirmish(gameId, data = {}) {
  const cast = CASTS[gameId];
  const campaign = openHall().campaign(gameId);
  const { gm, facts, send } = campaign;
  const player = campaign.join("Player");
  const parentId = cast.parent && campaign.sheet(player, ...cast.parent);
  const enter = (owner, kind, more, parent) =>
    campaign.sheet(
      owner,
      kind,
      { ...cast.data, ...more },
      { veteran: true, parentId: parent, reason: "For the test" },
    );
  const ash = enter(player, cast.kind, { ...data, name: "Ash" }, parentId);
  const [ally, birch, cedar] = ["Ally", "Birch", "Cedar"].map((name) =>
    enter(null, cast.npcKind ?? cast.kind, { name }),
  );
  const board = boardOf(findGame(gameId).battle.rules);
  const side = (name, ids) => ({
    name,
    entries: ids.map((sheetId) => ({ sheetId, placement: board.quickPlacement(0) })),
  });
  const setup = {
    title: "The ford",
    practice: false,
    layout: board.quickLayout(),
    sides: [side("Us", [ash, ally]), side("Them", [birch, cedar])],
  };
  let battleId;
  const rule = (command) => ok(send(gm, battleId, { reason: "A ruling", ...command }));
  /** The GM's offer of this type, with these answers, and the rest as its form starts or at random. */
  const fill = (type, answers = {}) => {
    const offer = campaign.look(gm, battleId).offers.find(({ command }) => command.type === type);
    return send(gm, battleId, fillAtRandom({ ...offer, fields: () => offer.fields }, seededDice(1), answers));
  };
  return {
    ...campaign,
    ...{ cast, player, ash, birch, setup, rule },
    data: (id = ash) => facts().sheet(id).data,
    bar: () => characterKind.summary(facts().sheet(ash).data).bars[0],
    fighters: () => facts().procedure(battleId).state.combatants,
    start() {
      battleId = campaign.battle(setup);
      ok(send(gm, battleId, { type: "begin" }));
    },
    remove: (who) => ok(fill("leave", { who })),
    add: (sheet, to) => fill("join", { sheet, side: to, copies: 1 }),
    finish() {
      rule({ type: "end", winner: "none" });
      ok(fill("confirm"));
    },
    edit(change) {
      const { revision, sheet } = ok(readSheet(gm, { sheetId: ash }));
      return saveSheet(gm, { sheetId: ash, revision, data: { ...sheet.data, ...change }, reason: "A slip" });
    },
  };
}

describe("table.sides: an edit during a battle", () => {
  it.each([
    ["portal", "their Inventory", { inventory: [plainItem("Rope", "")] }],
    ["portal", "their health", { hurt: 2 }],
    ["voltage", "its damage", { damage: { ...NO_DAMAGE, hp: 2 } }],
    ["soakmod", "its wounds", { wounds: 2 }],
    ["soakmod", "its current form", { current: 1 }],
    ["soakmod", "its forms' names and locks", { forms: [FORMS[0], { ...FORMS[1], locked: true }] }],
    ["soakmod", "its forms' names and locks", { forms: [FORMS[0], { ...FORMS[1], name: "Other" }] }],
  ])("in %s is refused for %s, until the result is in", (gameId, part, change) => {
    const game = skirmish(gameId);
    game.start();
    expect(game.edit(change)).toMatchObject({
      rule: "table.sides",
      refused: `Ash is in “The ford”, whose result would write over this change to ${part}. Make it in the battle, or once that is over.`,
    });
    game.finish();
    ok(game.edit(change));
    expect(game.data()).toMatchObject(change);
  });

  it.each(GAMES)("in $name stays, if the result doesn't write it", ({ id }) => {
    const game = skirmish(id);
    game.start();
    game.rule({ ...game.cast.hurt, who: "c1" });
    ok(game.edit({ name: "Aspen" }));
    game.finish();
    expect(game.data().name).toBe("Aspen");
  });

  it("is free in practice, which writes nothing", () => {
    const game = skirmish("soakmod");
    game.setup.practice = true;
    game.start();
    ok(game.edit({ wounds: 2 }));
    game.finish();
    expect(game.data().wounds).toBe(2);
  });

  it("that raises Portal's Health keeps the raise, less what the battle took", () => {
    const game = skirmish("portal");
    game.start();
    game.rule({ ...game.cast.hurt, who: "c1" });
    ok(game.edit({ stats: { ...game.data().stats, health: 20 } }));
    game.finish();
    expect(game.bar()).toMatchObject({ value: 17, max: 20 });
  });
});

describe.each(GAMES)("table.sides: in $name, one who is taken out and added again", ({ id }) => {
  it.each([
    ["a player's", "c1", "s1", "ash"],
    ["an NPC", "c3", "s2", "birch"],
  ])("comes back as it left: %s", (_, who, side, sheet) => {
    const game = skirmish(id);
    const { hurt, lost, written } = game.cast;
    game.start();
    game.rule({ ...hurt, who });
    game.remove(who);
    ok(game.add(game[sheet], side));
    const back = game.fighters().at(-1);
    expect([back.name, back.copy, lost(back)]).toEqual([game.data(game[sheet]).name, false, 3]);
    game.finish();
    if (written) expect(written(game.data(game[sheet]))).toBe(3);
  });
});

// Portal's fallen are Near Death, and fight on.
describe.each(GAMES.filter(({ id }) => CASTS[id].fell))(
  "table.sides: in $name, one who has fallen",
  ({ id }) => {
    it("can't come back, though an NPC joins as a copy", () => {
      const game = skirmish(id);
      game.start();
      for (const who of ["c1", "c3"]) {
        game.rule({ ...game.cast.fell(game.fighters()[0]), who });
        game.remove(who);
      }
      expect(game.add(game.ash, "s1")).toMatchObject({
        code: "rule",
        refused: expect.stringMatching(/^Ash /),
      });
      ok(game.add(game.birch, "s2"));
      expect(game.fighters().at(-1)).toMatchObject({ name: "Birch 2", copy: true });
    });
  },
);

describe("what a battle changed", () => {
  it("in Soakmod includes the form and locks of one who left and came back", () => {
    const game = skirmish("soakmod");
    game.start();
    game.rule({ type: "set-form", who: "c1", form: "1" });
    game.rule({ type: "lock-form", who: "c1", form: "0" });
    game.remove("c1");
    ok(game.add(game.ash, "s1"));
    game.finish();
    expect(game.data()).toMatchObject({ current: 1, forms: [{ locked: true }, { locked: false }] });
  });

  it("in Voltage includes a reserve's stats", () => {
    const game = skirmish("voltage");
    game.setup.sides[0].entries[0].placement = { arena: "reserve" };
    game.start();
    game.rule({ ...game.cast.hurt, who: "c1" });
    game.finish();
    expect(game.data().damage.hp).toBe(3);
  });
});

describe("portal.out-of-combat: health that a passive changes", () => {
  const withPassive = (amount, more) =>
    skirmish(
      "portal",
      character("Ash", { health: 12, passives: [passive([modifier("health", amount)])], ...more }),
    );

  it.each([
    [5, 17, 17],
    [5, 16, 17],
    [5, 12, 17],
    [5, 3, 17],
    [-3, 9, 9],
    [-3, 8, 9],
  ])("by %i is kept as %i of %i, until a rest", (amount, value, max) => {
    const game = withPassive(amount);
    game.start();
    game.rule({ type: "set", what: "health", value, who: "c1" });
    game.finish();
    expect(game.bar()).toMatchObject({ value, max });
    game.start();
    expect(game.fighters()[0].health).toBe(value);
    game.finish();
    ok(game.deed(game.gm, "rest", { sheetIds: [game.ash] }));
    expect(game.bar()).toMatchObject({ value: max, max });
  });

  it("leaves a sheet of release 0.1.0 on the health that it had", () => {
    expect(withPassive(5, { hurt: 3 }).bar()).toMatchObject({ value: 9, max: 17 });
  });
});

describe("the odds", () => {
  const prepare = (game) => prepareOdds(game.gm, { campaignId: game.id, setup: game.setup });
  const firstFighter = (game, gameId) => {
    const { trial } = ok(prepare(game));
    const { battle } = findGame(gameId);
    return runStart(battle, trial.setup, trialWorld(trial, seededDice(1))).state.combatants[0];
  };

  it.each([
    ["voltage", { damage: { ...NO_DAMAGE, hp: 3 } }],
    ["soakmod", { wounds: 3 }],
    ["portal", { hurt: 3 }],
  ])("in %s start from the sheets' hurts, unless it is practice", (gameId, hurt) => {
    const game = skirmish(gameId, hurt);
    expect(game.cast.lost(firstFighter(game, gameId))).toBe(3);
    const { trial } = ok(prepare(game));
    expect(runTrial(findGame(gameId), trial.setup, trialWorld(trial, seededDice(1))).rounds).toBeGreaterThan(
      0,
    );
    game.setup.practice = true;
    expect(game.cast.lost(firstFighter(game, gameId))).toBe(0);
  });

  it("are refused for a fainted Pokémon, as the battle would be", () => {
    expect(prepare(skirmish("voltage", { damage: { ...NO_DAMAGE, hp: 10 } })).rule).toBe("voltage.faint");
  });
});

import { describe, expect, it } from "vitest";
import { errorsIn } from "@/lib/rules/core/sheet";
import { voltage } from "@/lib/rules/voltage";
import { savedLayouts } from "@/lib/rules/voltage/campaign/layouts";
import { ANA, BEN, campaign, NOEMIE, THE_GM, WICK } from "./campaign";
import { GM, LAYOUT, move } from "./support";

const HURT = { damage: { ...WICK.damage, hp: 6, defense: 1 } };

function downtime(setup = {}, wagerFor = []) {
  const game = campaign(setup);
  game.deed("downtime", THE_GM, { open: true, wagerFor });
  const buy = (sheetId, upgrade, more = {}, person = ANA) =>
    game.deed("buy", person, { sheetId, upgrade, post: "We train at dawn.", ...more });
  return { ...game, buy };
}

describe("voltage.improve-trainer", () => {
  const trainer = {
    traits: [{ ...NOEMIE.traits[0], damage: 2 }, NOEMIE.traits[1]],
    qualities: [{ name: "Patient", disabled: true }],
  };

  it.each([
    ["trait:0:4", 4, { traits: [{ rank: 4, damage: 2 }, {}] }],
    ["heal:0:2", 1, { traits: [{ rank: 3, damage: 1 }, {}] }],
    ["minor:2", 1, { traits: [{}, {}, { name: "New", rank: 1, actions: ["juggling"] }] }],
    ["item:1", 1, { items: [{}, { name: "New" }] }],
    ["quality:1", 1, { qualities: [{}, { name: "New" }] }],
    ["enable:0", 1, { qualities: [{ disabled: false }] }],
  ])("sells %s for %i, once", (upgrade, cost, result) => {
    const { buy, data, voltage } = downtime({ trainer });
    for (let click = 0; click < 2; click++) buy("noemie", upgrade, { name: "New", action: "juggling" });
    expect([data("noemie"), voltage("noemie"), voltage("gm")]).toMatchObject([result, 5 - cost, 10]);
  });

  it("sells no third Minor Trait, and nothing unnamed", () => {
    const { buy } = downtime({ trainer: { traits: [...NOEMIE.traits, NOEMIE.traits[1]] } });
    expect(buy("noemie", "minor:3", { name: "New", action: "juggling" }).refused).toContain("isn't on offer");
    expect(buy("noemie", "item:1").refused).toBe("A new Item needs its name.");
  });
});

describe("voltage.improve-pokemon", () => {
  it.each([
    ["stat:spAttack:5", 5, { stats: { spAttack: 5 } }],
    ["stat:hp:8", 4, { stats: { hp: 8 } }],
    ["assist:Flash:2", 2, { assists: [{ rank: 2 }] }],
  ])("sells %s for %i of its Trainer's Voltage", (upgrade, cost, result) => {
    const { buy, data, voltage } = downtime();
    buy("wick", upgrade);
    expect([data("wick"), voltage("noemie")]).toMatchObject([result, 5 - cost]);
  });

  it("sells nothing that can't be paid for, and no new Assist", () => {
    const { buy } = downtime();
    buy("wick", "stat:hp:8");
    expect(buy("wick", "stat:attack:2").refused).toBe("That takes 2 Voltage, and Noémie has 1.");
    expect(buy("wick", "assist:Cut:1")).toHaveProperty("rule", "voltage.downtime");
  });
});

describe("voltage.experience", () => {
  it("mixes with Voltage in one purchase", () => {
    const { buy, award, world, voltage } = downtime();
    award("experience", "wick", 3);
    for (const experience of [4, -1])
      expect(buy("wick", "stat:hp:8", { experience }).rule).toBe("voltage.experience");
    buy("wick", "stat:hp:8", { experience: 3 });
    expect([world.balance("experience", "sheet:wick"), voltage("noemie")]).toEqual([0, 4]);
  });

  it("buys nothing for a Trainer", () => {
    expect(downtime().buy("noemie", "trait:1:2", { experience: 1 }).rule).toBe("voltage.experience");
  });
});

describe("voltage.downtime", () => {
  it("needs a training post, which is published", () => {
    const { buy, posts } = downtime();
    expect(buy("wick", "stat:attack:2", { post: " … " }).refused).toContain("post");
    buy("wick", "stat:attack:2");
    expect(posts).toMatchObject([{ scene: "Training", authorId: "ana", body: "We train at dawn." }]);
  });

  it("sells nothing once closed, to another player, or in mid-battle", () => {
    const { buy, deed, battle } = downtime();
    expect(buy("noemie", "trait:1:2", {}, BEN).refused).toContain("your own");
    battle();
    expect(buy("wick", "stat:attack:2").refused).toContain("in a battle");
    deed("downtime", THE_GM, { open: false, wagerFor: [] });
    expect(buy("noemie", "trait:1:2").refused).toContain("only in Downtime");
  });

  it("takes one won wager for each purchase where the GM asks for it", () => {
    const { buy, wager } = downtime({}, ["stat"]);
    const [lost, won] = [9, 0].map((stake) => {
      const table = wager(0, { bonuses: ["item:0"] });
      table.play({ type: "answer", stake }, GM);
      if (stake) table.play({ type: "spare" }, GM);
      return { wagerId: table.id };
    });
    const tries = [lost, won].map((claim) => buy("wick", "stat:attack:2", claim));
    tries.push(buy("wick", "stat:speed:3", won), buy("wick", "assist:Flash:2"));
    expect(tries.map(({ rule }) => rule)).toEqual([
      "voltage.downtime",
      undefined,
      "voltage.downtime",
      undefined,
    ]);
  });

  it("doesn't let the GM feel out an open stake by buying", () => {
    const { buy, wager } = downtime();
    wager(0);
    expect(buy("wick", "stat:attack:2", {}, THE_GM).rule).toBe("voltage.stockpile");
  });
});

describe("voltage.faint", () => {
  it("is healed by Downtime, or by the GM's rest", () => {
    const game = campaign({ pokemon: HURT });
    game.deed("rest", THE_GM, {});
    expect([game.data("wick"), downtime({ pokemon: HURT }).data("wick")]).toEqual([WICK, WICK]);
  });

  it("isn't rested off in mid-battle", () => {
    const game = campaign({ pokemon: { damage: { ...WICK.damage, hp: 1 } } });
    game.battle();
    expect(game.deed("rest", THE_GM, { sheetId: "wick" }).refused).toBe("Wick can't rest during a battle.");
  });
});

describe("voltage.capture", () => {
  const capture = (game, more) =>
    game.deed("capture", THE_GM, {
      sheetId: "wild",
      trainerId: "otto",
      name: "Ash",
      level: 9,
      loyalty: "Hostile",
      keepWild: false,
      ...more,
    });
  const caught = {
    ownerId: "ben",
    parentId: "otto",
    hidden: false,
    data: { name: "Ash", level: 9, loyalty: "Hostile" },
  };

  it("hands a wild Pokémon to a Trainer, at the GM's Level and Loyalty", () => {
    const game = campaign();
    capture(game);
    expect(game.world.sheet("wild")).toMatchObject(caught);
    expect(capture(game).refused).toBe("Ash isn't wild.");
  });

  it("can hand over one of many, and keep the wild sheet", () => {
    const game = campaign();
    capture(game, { keepWild: true });
    expect(game.world.sheets().slice(-2)).toMatchObject([{ ownerId: null, hidden: true }, caught]);
  });

  it.each([{ level: 0 }, { level: 101 }, { trainerId: "wick" }, { sheetId: "wick" }])(
    "refuses %j",
    (more) => {
      expect(capture(campaign(), more).rule).toBe("voltage.capture");
    },
  );
});

describe("voltage.loyalty", () => {
  it("is moved by the GM, with a reason", () => {
    const { deed, data } = campaign();
    expect(deed("loyalty", THE_GM, { sheetId: "wick", loyalty: "Devoted", reason: " " }).rule).toBe(
      "voltage.loyalty",
    );
    deed("loyalty", THE_GM, { sheetId: "wick", loyalty: "Devoted", reason: "A story every night" });
    expect(data("wick").loyalty).toBe("Devoted");
  });
});

describe("voltage.level", () => {
  const level = (game, more) =>
    game.deed("level", THE_GM, { ...WICK, sheetId: "wick", from: WICK, points: WICK.damage, ...more });

  it("brings stat points, Moves, Assists and an evolution, once", () => {
    const game = campaign();
    const gains = {
      level: 12,
      species: "Lampent",
      moves: [...WICK.moves, move("Locking")],
      assists: [{ name: "Burn", rank: 1 }],
    };
    for (let click = 0; click < 2; click++)
      level(game, { ...gains, points: { ...WICK.damage, hp: 1, speed: 2 } });
    expect(game.data("wick")).toMatchObject({ ...gains, stats: { hp: 8, speed: 4 } });
  });

  it.each([
    [{ level: 4 }, "voltage.level"],
    [{}, "voltage.level"],
    [{ species: "Missingno" }, "voltage.pokemon"],
    [{ moves: [move("Finisher", { category: "Status" })] }, "voltage.moves"],
  ])("refuses %j", (more, rule) => {
    expect(level(campaign(), more).rule).toBe(rule);
  });
});

describe("voltage.board", () => {
  it("saves a layout under its name, and deletes it", () => {
    const { deed, world } = campaign();
    for (const closed of [[], ["f1-f2"]])
      deed("saveLayout", THE_GM, { name: "Ford", layout: { ...LAYOUT, closed } });
    expect(savedLayouts(world)).toMatchObject([{ name: "Ford", layout: { closed: ["f1-f2"] } }]);
    deed("deleteLayout", THE_GM, { id: savedLayouts(world)[0].id });
    expect(savedLayouts(world)).toEqual([]);
  });
});

describe("the sample", () => {
  it("has legal starting sheets, and a battle waiting", () => {
    const { world, commit } = campaign();
    commit(voltage.sample(THE_GM, world));
    const check = ({ kind, data, ownerId }) =>
      voltage.sheetKinds.find(({ id }) => id === kind).check(data, { starting: ownerId !== null });
    expect(errorsIn(world.sheets().flatMap(check))).toEqual([]);
    expect(world.openProcedures("battle")).toHaveLength(1);
  });
});

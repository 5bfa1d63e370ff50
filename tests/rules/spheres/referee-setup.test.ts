import { describe, expect, it } from "vitest";
import { seededDice } from "@/lib/rules/core/dice";
import { checkOption } from "@/lib/rules/core/options";
import { spheres } from "@/lib/rules/spheres";
import { penaltiesOf, penaltyLines } from "@/lib/rules/spheres/abilities/marks";
import { fitted, newPart } from "@/lib/rules/spheres/abilities/parts";
import { pointsOfTrial } from "@/lib/rules/spheres/abilities/trial-terms";
import { effectText } from "@/lib/rules/spheres/abilities/workings";
import { catalogueOf, speltOut, STARTER_CATALOGUE } from "@/lib/rules/spheres/catalogue";
import { zoneId } from "@/lib/rules/spheres/options";
import { spentOn } from "@/lib/rules/spheres/sheets/build";
import { randomBuild } from "@/lib/rules/spheres/sheets/random";
import { comparison } from "@/lib/rules/spheres/sheets/scale";
import { GM, WATCHER } from "../../support/desk";
import { why } from "../../support/in-short";
import { ability, build, part } from "./fight";
import { league, worth } from "./league";

describe("spheres.abilities: the catalogue", () => {
  const NEW = {
    ...ability("heal"),
    id: "",
    name: "Gale",
    effect: "parts",
    amount: 0,
    parts: [],
    text: "It blows.",
  };
  const save = (desk, more) => desk.deed("saveAbility", GM, { ...NEW, ...more });
  const many = (count) =>
    Array.from({ length: count }, (_, id) => ({
      ...NEW,
      id: `${id}`,
      name: `${id}`,
      effect: "text",
      parts: undefined,
    }));
  const stocked = (count) => {
    const desk = league();
    desk.commit([{ type: "record", kind: "catalogue", id: "abilities", data: many(count) }]);
    return desk;
  };

  it("takes a new ability, stored in its shortest form", () => {
    const desk = league();
    const parts = [part("roundEnd", "self", "heal", 7)];
    expect(save(desk, { price: 10_000, topLevel: 20 })).toEqual([
      "Gale was added to the catalogue.",
      "News: Gale was added to the catalogue. → abilities",
    ]);
    save(desk, { name: "Short", parts, text: "" });
    save(desk, { name: "Long", parts });
    const { catalogue, referee } = desk.load("abilities", WATCHER);
    expect(catalogue.slice(9).map(({ effect, amount, parts }) => [effect, amount, parts])).toEqual([
      ["text", 0, undefined],
      ["regeneration", 7, undefined],
      ["parts", 0, parts],
    ]);
    expect([
      referee,
      speltOut(catalogue[9]).text,
      speltOut({ ...ability("heal"), text: "Old" }).text,
    ]).toEqual([false, "It blows.", ""]);
  });

  it.each([
    [{ name: "" }, "Give the ability a name."],
    [{ name: "HEAL" }, "The catalogue already has HEAL."],
    [{ text: "" }, "Write what the ability does, for the referee, or add a part."],
    [{ price: 0 }, "The price runs from 1 to 10,000, not 0."],
    [{ topLevel: 21 }, "The top level runs from 1 to 20, not 21."],
    [{ parts: [part("action", "self", "raise", 5, { rounds: 21 })] }, "Rounds runs from 0 to 20, not 21."],
  ])("refuses %j", (more, sentence) => expect(save(league(), more)).toBe(`spheres.abilities: ${sentence}`));

  it("holds 100", () => {
    const desk = stocked(99);
    expect([save(desk)[0], save(desk, { name: "More" })]).toEqual([
      "Gale was added to the catalogue.",
      "spheres.abilities: A catalogue holds at most 100 abilities.",
    ]);
  });

  it("merges two edits of different fields, and refuses two of one", () => {
    const desk = league();
    const seen = speltOut(ability("heal"));
    const edit = (more) => desk.deed("saveAbility", GM, { ...seen, ...more, seen });
    expect(edit({ price: 9 })[0]).toBe("Heal was changed in the catalogue.");
    edit({ parts: [{ ...seen.parts[0], amount: 60 }] });
    expect(catalogueOf(desk.world)).toEqual(
      STARTER_CATALOGUE.with(5, { ...ability("heal"), price: 9, amount: 60 }),
    );
    expect(edit({ price: 8 })).toMatch(/^stale: /);
  });

  it("takes a pack's abilities, keeps its own, and renames a namesake", () => {
    const desk = league();
    const { cargo } = spheres;
    const unpack = (...list) =>
      cargo.unpack(
        list.map((data) => ({ data })),
        desk.world,
      );
    expect(unpack(ability("heal"))).toEqual({ effects: [], kept: ["Heal"] });
    expect(why(unpack({ ...ability("heal"), id: "free", price: 0 }))).toMatch(/The price runs from 1/);
    expect(why(unpack({ ...NEW, effect: "heal" }))).toMatch(/Gale has both parts and a fixed effect/);
    const namesake = { ...ability("heal"), id: "other", name: "heal" };
    desk.commit(unpack(ability("area"), namesake, { ...namesake, id: "new", name: "Mend" }).effects);
    const listed = cargo.list(desk.world).slice(8);
    expect(listed.map(({ id, name }) => `${id} ${name}`)).toEqual([
      "regeneration Regeneration",
      "other heal (pack)",
      "new Mend",
    ]);
    const owner = { data: build([1, 0, 0, 0], { heal: 1, team: 1 }) };
    expect(["heal", "area"].map((id) => cargo.neededBy(owner, { id }))).toEqual([true, false]);
  });

  it.each([
    [
      "evolution",
      undefined,
      "Action: go up a stage, as far as the level. Stage n multiplies every attribute by n + 1.",
    ],
    [
      "evolution",
      2,
      "Action: go up a stage, as far as stage 2. Stage n multiplies every attribute by n + 1.",
    ],
    ["area", 1, "An attack may hit every enemy in full."],
    ["divided", undefined, "An attack may be split evenly over up to level + 1 targets."],
    ["divided", 2, "An attack may be split evenly over up to 3 targets."],
    ["disable", undefined, "Action: one of an enemy's abilities stops working for 1 round a level."],
    [
      "team",
      1,
      "Allies who have it and attack one target add their Attack together, at the slowest one's Speed.",
    ],
    ["heal", 3, "Action: an ally, or the user, regains 150 HP."],
    ["fusion", 1, "Action of two allies who have it: they fight on as one, with their attributes added."],
    ["powerUp", 2, "Action: one attribute is 100% higher for the battle, once for each attribute."],
    ["regeneration", undefined, "At the end of each round: it regains 10 HP a level."],
  ])("words %s at level %s", (id, level, text) => expect(effectText(ability(id), level)).toBe(text));

  it.each([
    [part("always", "self", "raise", 5), "Its Attack is 5% higher."],
    [
      part("start", "allies", "raise", 5, { rounds: 1 }),
      "On entering a battle: everyone on its side has Attack 5% higher for 1 round.",
    ],
    [
      part("roundEnd", "self", "lower", 5, { rounds: 2 }),
      "At the end of each round: its Attack is 5% lower for 2 rounds.",
    ],
    [
      part("struck", "enemy", "damage", 5),
      "When an attack damages it: the attacker loses 5 HP, whatever its Defense.",
    ],
    [
      part("action", "enemy", "lower", 5, { attribute: "chosen" }),
      "Action: an enemy has one attribute 5% lower for the battle.",
    ],
    [
      part("action", "self", "lower", 5, { attribute: "chosen" }),
      "Action: its one attribute is 5% lower for the battle.",
    ],
    [
      part("action", "self", "raise", 5, { attribute: "chosen", rounds: 1 }),
      "Action: its one attribute is 5% higher for this round and 1 more.",
    ],
    [
      part("action", "ally", "raise", 5, { attribute: "chosen" }),
      "Action: an ally, or the user, has one attribute 5% higher for the battle.",
    ],
  ])("words a part (%#)", (one, text) => expect(effectText({ parts: [one], text: "" }, 1)).toBe(text));

  it("starts a new part on a likely target, and keeps it fit to run when its time changes", () => {
    expect([newPart("damage"), newPart("lower"), newPart("raise"), newPart("fusion")]).toEqual([
      part("action", "enemy", "damage", 20),
      part("action", "enemy", "lower", 20),
      part("action", "self", "raise", 20),
      part("action", "ally", "fusion"),
    ]);
    const timed = (when, attribute) => fitted(part(when, "enemy", "lower", 5, { attribute, rounds: 2 }));
    expect([timed("always", "chosen"), timed("hits", "speed"), timed("action", "chosen")]).toEqual([
      part("always", "self", "lower", 5),
      part("hits", "enemy", "lower", 5, { attribute: "speed", rounds: 2 }),
      part("action", "enemy", "lower", 5, { attribute: "chosen", rounds: 2 }),
    ]);
  });

  it("tries an ability on builds of which it is a third at most", () => {
    expect([1, 5].map((level) => pointsOfTrial({ ability: ability("evolution"), level }))).toEqual([
      { cost: 4, total: 20 },
      { cost: 20, total: 60 },
    ]);
  });
});

describe("spheres.marks: the GM's penalties", () => {
  const sore = { from: 1, grows: false, parts: [part("roundEnd", "self", "damage", 7)] };
  const save = (desk, penalties, more) => desk.deed("saveMarkPenalties", GM, { penalties, ...more });

  it("are stored tidily, announced and put in words", () => {
    const desk = league();
    const last = { ...sore, from: 1000, grows: true };
    expect(
      save(desk, [...Array(9).fill(sore), { ...last, parts: [{ ...sore.parts[0], rounds: 3 }] }])[1],
    ).toBe("News: The penalties of Sphere Marks were changed. → abilities");
    expect(penaltiesOf(desk.world).at(-1)).toEqual(last);
    expect([sore, last].map(penaltyLines)).toEqual([
      ["From 1 Mark.", "At the end of each round: it loses 7 HP, whatever its Defense."],
      [
        "From 1,000 Marks, a level for each Mark from there on.",
        "At the end of each round: it loses 7 HP a level, whatever its Defense.",
      ],
    ]);
    expect(save(desk, [sore], { seen: { penalties: [] } })).toMatch(/^stale: /);
  });

  const beside = (other) => [sore, { ...sore, parts: [...sore.parts, other] }];
  it.each([
    [Array(11).fill(sore), "Marks have at most 10 penalties."],
    [[{ ...sore, from: 0 }], "A penalty begins at 1 to 1,000 Marks, not 0."],
    [[{ ...sore, from: 1001 }], "A penalty begins at 1 to 1,000 Marks, not 1,001."],
    [[{ ...sore, parts: [] }], "Add a part to the penalty from 1 Mark, or remove it."],
    [beside(part("action", "self", "damage", 1)), "A penalty acts by itself, so it can't be an action."],
    [beside(part("always", "self", "area")), "A penalty changes HP or an attribute."],
    [beside(part("always", "self", "heal", 1)), "“Restore HP” can't act always."],
  ])("refuse what can't be run (%#)", (penalties, sentence) =>
    expect(save(league(), penalties)).toContain(sentence),
  );
});

describe("spheres.opponents", () => {
  const { opponents } = spheres;
  const shape = ({ points, abilities }) => [...Object.values(points), ...abilities.map(({ id }) => id)];

  it.each([
    ["Bulwark", 30, false, "monster", [10, 7, 7, 0, "regeneration"]],
    ["Bulwark", 20, false, "monster", [8, 6, 6, 0]],
    ["Mender", 11, true, "motd", [4, 3, 1, 2, "heal"]],
    ["Dragon", 20, true, "motd", [6, 8, 3, 3]],
  ])("makes a %s of %i points", (kind, strength, wild, sheetKind, expected) => {
    const made = opponents.make({ kind, strength, wild }, league().world);
    expect([made.kind, made.data.name, shape(made.data)]).toEqual([sheetKind, kind, expected]);
  });

  it("leaves out an ability that is withdrawn", () => {
    const desk = league();
    desk.deed("saveAbility", GM, { ...ability("heal"), withdrawn: true });
    expect(shape(opponents.make({ kind: "Mender", strength: 20 }, desk.world).data)).toEqual([8, 6, 2, 4]);
  });

  it("scales the attributes to a new total, but never a Pool NPC's or a Tamer's", () => {
    const data = build([3, 6, 0, 0], { area: 1 }, "tamer");
    const scaled = (kind, factor = 2) => shape(opponents.scaled({ kind, data }, factor));
    expect([scaled("monster"), scaled("npc"), scaled("character")]).toEqual([
      [7, 14, 0, 0, "area"],
      shape(data),
      shape(data),
    ]);
    expect(opponents.strengthOf({ data })).toBe("12 TP");
  });

  it("says what can be copied, and what comes along to a battle", () => {
    const data = worth(1, "tamer");
    const kinds = (test) => spheres.sheetKinds.flatMap(({ id }) => (test(id) ? id : [])).join();
    expect(kinds((kind) => opponents.another({ kind, data }))).toBe("monster,motd");
    expect(kinds((kind) => opponents.comesAlong({ kind, data, ownerId: "ana" }))).toBe("monster,support");
    expect(kinds((kind) => opponents.comesAlong({ kind, data, ownerId: null }))).toBe(
      "monster,support,motd,npc",
    );
    expect(opponents.strengths()).toEqual({ label: "Total", least: 1, most: 100_000, usual: 10 });
    expect([opponents.kinds().length, opponents.person()]).toMatchObject([
      6,
      { kind: "character", data: { class: "tamer" } },
    ]);
  });

  it("spends at most two fifths of a random build on what is on sale, and always buys HP and Attack", () => {
    const dice = seededDice(2);
    const catalogue = [
      { ...ability("area"), price: 4 },
      { ...ability("divided"), withdrawn: true },
      ability("fusion"),
    ];
    const builds = Array.from({ length: 40 }, () => randomBuild(dice, "hunter", 10, catalogue));
    expect(
      new Set(builds.map(({ abilities }) => abilities.map(({ id, level }) => id + level).join())),
    ).toEqual(new Set(["", "area1"]));
    expect(builds.every((data) => data.points.hp > 0 && data.points.attack > 0 && spentOn(data) === 10)).toBe(
      true,
    );
  });
});

describe("Spheres' settings and scale", () => {
  const takes = (id, text) =>
    !checkOption(
      spheres.options.find((each) => each.id === id),
      text,
    );

  it("reads a time of day and a zone strictly", () => {
    const times = ["00:00", "23:59", "19:05", "24:00", "7:00", "07:60", "107:00", "07:000"];
    expect(times.filter((text) => takes("resetTime", text))).toEqual(["00:00", "23:59", "19:05"]);
    const zones = [" utc+14:00 ", "UTC−03:30", "UTC+15:00", "xUTC+01:00", "UTC+01:000", " UTC "];
    expect(zones.map(zoneId)).toEqual(["+14:00", "-03:30", "UTC+15:00", "xUTC+01:00", "UTC+01:000", "UTC"]);
    expect(["UTC", "Etc/GMT+5", "EST", "+01:00"].filter((text) => takes("resetZone", text))).toEqual([
      "UTC",
      "Etc/GMT+5",
    ]);
  });

  it("has no comparison for a value below the scale", () => expect(comparison("attack", 0)).toBe(""));
});

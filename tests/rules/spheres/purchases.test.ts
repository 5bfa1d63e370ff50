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
import { ANA, BEN, GM, WATCHER } from "../../support/desk";
import { why } from "../../support/in-short";
import { ability, build, part } from "./fight";
import { duel, league, worth } from "./league";

const NOT_YOURS = "forbidden: That isn't one of your sheets in play.";
const buy = (desk, sheetId, item, more, person = GM) => desk.deed("buy", person, { sheetId, item, ...more });
const reverse = (desk, sheetId, purchaseId = desk.panel(sheetId, GM).purchases[0].id) =>
  desk.deed("reversePurchase", GM, { sheetId, purchaseId });

describe("spheres.start: a purchase", () => {
  it("spends earmarked points first, and is told to the referees", () => {
    const desk = league();
    desk.give("Ash", 2, "earmarked");
    expect(buy(desk, "Ash", "attack", { count: 7 }, ANA)).toEqual([
      "Ash now has Attack 110, for 7 points.",
      "2 earmarked, sheet:Ash to bank: Ash: Attack 110",
      "5 points, sheet:Ash to bank: Ash: Attack 110",
      "Sheet Ash: Bought Attack 110",
      "7 pool, bank to pool:free: Ash grew stronger",
      "GM news: Ash now has Attack 110, for 7 points. → Ash",
    ]);
  });

  it.each([
    ["Bo", "hp", {}, "spheres.attributes: A Tamer's points go into their monsters."],
    ["Imp", "hp", {}, "spheres.motd: A Monster of the Day stays as it was built."],
    ["Ash", "area", { tool: "Horn" }, "spheres.classes: Only a Tamer's monster is served by tools."],
    ["Ash", "luck", {}, "spheres.abilities: That ability is not on sale in this league."],
    ["Ash", "area", { count: 2 }, "spheres.abilities: Area Effect goes up to level 1, not 2."],
    ["Ash", "hp", { count: 99_998 }, "spheres.attributes: An attribute takes at most 100,000 points."],
    [
      "Ash",
      "hp",
      { count: 99_997 },
      "spheres.start: HP 10,000,000 costs 99,997 points, and Ash can spend 5.",
    ],
    ["Ash", "evolution", {}, "spheres.start: Evolution 1 costs 8 points, and Ash can spend 5."],
    ["Ogre", "hp", { count: 12 }, "spheres.pool: HP 2,200 costs 12 points, and Ogre can spend 11."],
    ["Nobody", "hp", {}, NOT_YOURS],
  ])("is refused to %s for %s (%#)", (sheetId, item, more, refusal) => {
    const desk = league();
    desk.enter("Imp", "motd", ANA, worth(1));
    desk.enter("Ogre", "npc", null, worth(10));
    expect(buy(desk, sheetId, item, more)).toBe(refusal);
  });

  it("is refused to another player, while frozen, and for what is withdrawn", () => {
    const desk = league();
    expect(buy(desk, "Ash", "hp", {}, BEN)).toBe(NOT_YOURS);
    desk.deed("saveAbility", GM, { ...ability("area"), withdrawn: true });
    expect(buy(desk, "Ash", "area")).toMatch(/not on sale/);
    duel(desk);
    expect(buy(desk, "Ash", "hp")).toBe(
      "spheres.bidding: Ash is frozen until “Ash against Cur” has its result.",
    );
  });

  it("can't use what is earmarked for another of the household", () => {
    const desk = league();
    desk.enter("Aid", "support", ANA, worth(1), { parentId: "Ash" });
    desk.give("Ash", 9, "earmarked");
    desk.give("Aid", 1, "earmarked");
    expect(buy(desk, "Aid", "hp", { count: 6 })).toBe(
      "spheres.absorb: HP 700 costs 6 points, and Aid can spend 5. Another 9 are earmarked for those who absorbed them.",
    );
  });

  it("of an NPC draws on what it holds, then on its player's claim, and goes back there", () => {
    const desk = league();
    desk.deed("grantFromPool", GM, { to: "ana", amount: 8, reason: "Owed" });
    desk.enter("Ogre", "npc", ANA, worth(5), { hidden: true });
    desk.edit("Ogre", { points: worth(4).points });
    expect(buy(desk, "Ogre", "hp", { count: 5 })).toBe(
      "spheres.pool-claim: HP 900 costs 5 points, and Ogre can spend 4.",
    );
    expect(buy(desk, "Ogre", "hp", { count: 3 }).slice(1, -1)).toEqual([
      "Sheet Ogre: Bought HP 700",
      "2 pool, person:ana to sheet:Ogre: Ogre grew stronger (secret)",
    ]);
    expect(reverse(desk, "Ogre")).toContain(
      "2 pool, sheet:Ogre to person:ana: Reversed: Ogre, HP 700 (secret)",
    );
  });
});

describe("table.reversal in Spheres", () => {
  it("gives back the points and the level, and tells the player", () => {
    const desk = league();
    desk.give("Ash", 1, "earmarked");
    buy(desk, "Ash", "area");
    const { id } = desk.panel("Ash", GM).purchases[0];
    expect(reverse(desk, "Ash")).toEqual([
      "A referee reversed Ash's purchase of Area Effect 1.",
      "Sheet Ash: Purchase of Area Effect 1 reversed",
      "3 pool, pool:free to bank: Ash had points taken back",
      "1 earmarked, bank to sheet:Ash: Reversed: Ash, Area Effect 1",
      "2 points, bank to sheet:Ash: Reversed: Ash, Area Effect 1",
      "Tell ana: A referee reversed Ash's purchase of Area Effect 1. → Ash",
    ]);
    expect(desk.data("Ash").abilities).toEqual([]);
    expect(reverse(desk, "Ash", id)).toBe("spheres.start: That purchase has already been reversed.");
  });

  it("goes from the latest purchase of an item back, and restores the earlier tool", () => {
    const desk = league();
    desk.give("Bo", 20);
    buy(desk, "Mote", "area", { tool: "Fan" });
    buy(desk, "Mote", "disable", { tool: "Horn" });
    buy(desk, "Mote", "disable");
    desk.give("Mote", 1, "earmarked");
    buy(desk, "Mote", "disable", { tool: "Bell" });
    buy(desk, "Mote", "hp", { count: 2 });
    const owned = () =>
      desk.data("Mote").abilities.map(({ level, paid, tool }) => `${level} ${paid} ${tool}`);
    const [hp, third, second] = desk.panel("Mote", GM).purchases.map(({ id }) => id);
    expect(owned()).toEqual(["1 3 Fan", "3 9 Bell"]);
    expect(reverse(desk, "Mote", second)).toBe(
      "spheres.start: Reverse the later purchase of Disable 3 first.",
    );
    for (const id of [third, second, hp]) reverse(desk, "Mote", id);
    expect([owned(), desk.data("Mote").points.hp, desk.has("Bo")]).toEqual([["1 3 Fan", "1 3 Horn"], 4, 14]);
  });

  it.each([
    ["speed", (desk) => desk.edit("Ash", { points: worth(1).points }), "Ash no longer has what was bought."],
    ["area", (desk) => desk.edit("Ash", { abilities: [] }), "Ash no longer has what was bought."],
    [
      "area",
      (desk) => desk.edit("Ash", { abilities: [{ ...desk.data("Ash").abilities[0], paid: 2 }] }),
      "Ash no longer has what was bought.",
    ],
    ["hp", (desk) => desk.change("Ash", { status: "dead" }), "only while its sheet is in play."],
    ["hp", duel, "Ash is frozen until"],
  ])("is refused once things have moved on (%#)", (item, spoil, words) => {
    const desk = league();
    buy(desk, "Ash", item);
    const { id } = desk.panel("Ash", GM).purchases[0];
    spoil(desk);
    expect(reverse(desk, "Ash", id)).toContain(words);
  });

  it("is reached from the ledger, with the referee's reason", () => {
    const desk = league();
    expect(spheres.paidFor(desk.ledger[0], desk.world)).toBeUndefined();
    buy(desk, "Ash", "hp");
    const paid = () =>
      spheres.paidFor(
        desk.world.entries("points").findLast(({ to }) => to === "bank"),
        desk.world,
      );
    expect(paid().what).toBe("Ash's HP 400");
    expect(desk.commit(paid().reverse("A slip")).slice(2)).toEqual([
      "1 points, bank to sheet:Ash: Reversed: Ash, HP 400: A slip",
      "Tell ana: A referee reversed Ash's purchase of HP 400: A slip → Ash",
    ]);
    expect(why(paid().reverse("Again"))).toMatch(/already been reversed/);
  });

  describe("of a purchase from release 0.1.0, which has no receipts", () => {
    function old(entry) {
      const desk = league();
      const data = {
        sheetId: "Mote",
        item: "hp",
        count: 2,
        text: "HP 400",
        own: 0,
        common: 2,
        reversed: false,
      };
      desk.commit([{ type: "record", kind: "purchase:Mote", id: "old", data: { ...data, at: 5000 } }]);
      const paid = { currency: "points", from: "sheet:Bo", to: "bank", amount: 2, reason: "Mote: HP 400" };
      desk.ledger.push({ id: "paid", ...paid, at: 5000, ...entry });
      const what = spheres.paidFor(desk.ledger.at(-1), desk.world)?.what;
      reverse(desk, "Mote", "old");
      const { to, amount, reverses } = desk.world.entries("points").at(-1);
      return [what, `${amount} to ${to}`, reverses];
    }

    it.each([5000, 6999])("knows its entry at %i ms", (at) => {
      expect(old({ at })).toEqual(["Mote's HP 400", "2 to sheet:Bo", "paid"]);
    });

    it.each([{ at: 4999 }, { at: 7000 }, { amount: 1 }, { reason: "Mote: HP 4000" }, { to: "sheet:Ash" }])(
      "pays it back all the same, but takes no entry with %j for its own",
      (entry) => expect(old(entry)).toEqual([undefined, "2 to sheet:Bo", undefined]),
    );
  });
});

describe("spheres.castes and spheres.motd", () => {
  it("has a referee grant a caste, and take it away", () => {
    const desk = league();
    const grant = (caste, sheetId = "Mote") => desk.deed("grantCaste", GM, { sheetId, caste });
    expect(grant("Queen")).toEqual([
      "Mote now has the caste Queen.",
      "Sheet Mote: Made Queen",
      "News: Mote now has the caste Queen. → Mote",
    ]);
    expect(desk.data("Mote").caste).toBe("Queen");
    expect([grant(null)[0], grant(null, "Nobody")]).toEqual(["Mote has no caste.", NOT_YOURS]);
  });

  it("leaves the sharing of a Monster of the Day to its creator", () => {
    const desk = league();
    desk.enter("Imp", "motd", ANA, worth(1));
    desk.enter("Wisp", "motd", null, worth(1));
    const share = (person, sheetId, shared = true) => desk.deed("shareMotd", person, { sheetId, shared });
    const ONLY = "spheres.motd: Only the creator of a Monster of the Day says who may use it.";
    expect([share(GM, "Imp"), share(ANA, "Ash"), share(BEN, "Imp")]).toEqual([ONLY, ONLY, NOT_YOURS]);
    expect(share(GM, "Wisp")).toEqual(["Others may use Wisp.", "Sheet Wisp: Offered to others"]);
    expect(share(ANA, "Imp", false)).toEqual(["Only you may use Imp.", "Sheet Imp: Kept for its creator"]);
    expect(["Wisp", "Imp"].map((id) => desk.data(id).shared)).toEqual([true, false]);
  });

  it("has a referee restrict a player, and lift that", () => {
    const desk = league();
    const restrict = (reason, personId = "ana") => desk.deed("restrictMotd", GM, { personId, reason });
    const bans = () => desk.load("league", GM).bans.map(({ name, reason }) => `${name} ${reason}`);
    expect(restrict("Spam")[1]).toBe("Tell ana: Ana may not use Monsters of the Day: Spam");
    expect(bans()).toEqual(["Gil null", "Ana Spam", "Ben null", "Cy null"]);
    expect([restrict("")[0], bans()[1]]).toEqual(["Ana may use Monsters of the Day again.", "Ana null"]);
    expect(restrict("Spam", "nobody")).toBe("invalid: Pick a member of this league.");
    expect(desk.load("league", ANA).bans).toBeNull();
  });
});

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

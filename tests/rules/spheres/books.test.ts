import { describe, expect, it } from "vitest";
import { spheres } from "@/lib/rules/spheres";
import { repriced, withLevel } from "@/lib/rules/spheres/sheets/build";
import { termsFor } from "@/lib/rules/spheres/sheets/terms";
import { ANA, BEN, CY, GM } from "../../support/desk";
import { faults } from "../../support/in-short";
import { approvedSheet } from "../../support/table";
import { ability, build } from "./fight";
import { duel, emptyLeague, league, worth } from "./league";

const kindOf = (id) => spheres.sheetKinds.find((each) => each.id === id);
const TAMER = worth(0, "tamer");
const marks = [{ count: 2, cause: "Long ago" }];
const JOINS = (account) => `5 challengePoints, bank to ${account}: Joins the league`;

describe("spheres.start in the books", () => {
  it("pays a new Hunter 10, takes what was spent, and adds that to the Pool", () => {
    expect(emptyLeague().enter("Ash", "character", ANA, worth(7, "hunter"))).toEqual([
      "10 points, bank to sheet:Ash: Starting points",
      "7 points, sheet:Ash to bank: Built Ash",
      JOINS("person:ana"),
      "7 pool, bank to pool:free: Ash joined the league",
    ]);
  });

  it("starts a newcomer on the weakest other player's total, counting stored and earmarked points", () => {
    const desk = league();
    desk.change("Cur", { status: "retired" });
    desk.give("Mote", 3, "earmarked");
    desk.give("Bo", 1);
    expect(desk.enter("Kit", "character", CY, worth(4))).toEqual([
      "14 points, bank to sheet:Kit: Starting points",
      "4 points, sheet:Kit to bank: Built Kit",
    ]);
  });

  it("takes a monster's price from its Tamer, and books what is lacking as a gift", () => {
    const desk = league();
    desk.give("Bo", 2);
    expect(desk.enter("Nib", "monster", BEN, worth(5), { parentId: "Bo", hidden: true })).toEqual([
      "3 points, bank to sheet:Bo: A referee approved Nib beyond the points to hand (secret)",
      "5 points, sheet:Bo to bank: Built Nib (secret)",
      "5 pool, bank to pool:free: Nib joined the league (secret)",
    ]);
  });

  it("gives a veteran its savings, and charges nothing for it or its followers", () => {
    const desk = emptyLeague();
    const saver = { ...worth(30, "hunter"), savings: 4 };
    expect(desk.enter("Ash", "character", ANA, saver, { veteran: true })).toEqual([
      "4 points, bank to sheet:Ash: Ash moves in with savings",
      JOINS("person:ana"),
      "30 pool, bank to pool:free: Ash moved in",
    ]);
    expect(desk.enter("Aid", "support", ANA, saver, { veteran: true, parentId: "Ash" })).toEqual([]);
  });

  it("books nothing before approval, and nothing for the GM's own", () => {
    const desk = emptyLeague();
    expect(desk.enter("Ash", "character", ANA, worth(10), { status: "submitted" })).toEqual([]);
    expect(desk.change("Ash", { status: "approved" })).toHaveLength(3);
    expect(desk.enter("Rival", "character", null, worth(9, "hunter"))).toEqual([]);
    expect(desk.enter("Pet", "monster", null, worth(9))).toEqual([]);
    expect(desk.enter("Imp", "motd", ANA, worth(9))).toEqual([]);
  });

  it.each(["monster", "support"])("keeps a %s out of play while its character is", (kind) => {
    const desk = league();
    desk.change("Bo", { status: "retired" });
    expect(desk.enter("Nib", kind, BEN, worth(1), { parentId: "Bo" })).toBe(
      "spheres.start: Nib's character must be in play first: its points pay for this.",
    );
    expect(desk.edit("Mote", { story: "It waits." })).toEqual([]);
  });

  it("gives Challenge Points to a player who is handed a character, once", () => {
    const desk = league();
    expect(desk.change("Ash", { ownerId: GM.id })).toEqual([JOINS("person:gm")]);
    expect(desk.change("Ash", { ownerId: ANA.id })).toEqual([]);
  });
});

describe("spheres.pool follows the sheets", () => {
  it.each([
    [{ status: "retired" }, "10 pool, pool:free to bank: Mote retired"],
    [{ status: "dead" }, "10 pool, pool:free to bank: Mote was killed"],
    [{ ownerId: null }, "10 pool, pool:free to bank: Mote changed hands"],
    [{ data: { ...worth(12), name: "Mote" } }, "2 pool, bank to pool:free: Mote grew stronger"],
    [{ data: { ...worth(9), name: "Mote" } }, "1 pool, pool:free to bank: Mote had points taken back"],
  ])("through a change to a monster (%#)", (change, line) => {
    expect(league().change("Mote", change)).toEqual([line]);
  });

  it.each(["retired", "dead"])("when a %s monster returns", (status) => {
    const desk = league();
    desk.change("Mote", { status });
    expect(desk.change("Mote", { status: "approved" })).toEqual([
      "10 pool, bank to pool:free: Mote is back in play",
    ]);
  });

  it("builds the GM's NPC from the free points, and overdraws them by an override", () => {
    const desk = league();
    expect(desk.enter("Ogre", "npc", null, worth(15))).toEqual([
      JOINS("sheet:Ogre"),
      "15 pool, pool:free to sheet:Ogre: Ogre was built",
    ]);
    expect(desk.edit("Ogre", { story: "Tall." })).toEqual([]);
    expect(desk.edit("Ogre", { points: worth(25).points })).toEqual([
      "6 pool, pool:free to sheet:Ogre: Ogre grew stronger",
      "4 pool, pool:free to sheet:Ogre: Ogre grew stronger, by a referee's override",
    ]);
  });

  it("builds a player's NPC from their claim, but a veteran from the free points", () => {
    const desk = league();
    desk.deed("grantFromPool", GM, { to: "ana", amount: 8, reason: "Owed" });
    expect(desk.enter("Old", "npc", ANA, worth(3), { veteran: true, hidden: true }).at(-1)).toBe(
      "3 pool, pool:free to sheet:Old: Old moved in (secret)",
    );
    expect(desk.edit("Old", { points: worth(5).points })).toEqual([
      "2 pool, person:ana to sheet:Old: Old grew stronger (secret)",
    ]);
  });

  it("frees what a retired NPC holds, and takes it back only if it is still free", () => {
    const desk = league();
    desk.enter("Ogre", "npc", null, worth(15));
    desk.deed("grantFromPool", GM, { to: "Ogre", amount: 2, reason: "Owed" });
    const retire = () => desk.change("Ogre", { status: "retired" });
    expect(retire()).toEqual([
      "17 pool, sheet:Ogre to pool:free: Ogre is gone, and nobody claims these points",
    ]);
    desk.deed("grantFromPool", GM, { to: "ana", amount: 4, reason: "Owed" });
    expect(desk.change("Ogre", { status: "approved" })).toEqual([
      "17 pool, pool:free to sheet:Ogre: Ogre is back in play",
    ]);
    retire();
    desk.deed("grantFromPool", GM, { to: "ana", amount: 1, reason: "Owed" });
    expect(desk.change("Ogre", { status: "approved" })).toBe(
      "spheres.pool: Ogre needs its 17 points back, and the Pool has 16 free. Free some first, by releasing a claim or retiring another NPC.",
    );
  });

  it("lets an NPC return to a Pool that is no more overdrawn than it was", () => {
    const desk = league();
    desk.enter("Ogre", "npc", null, worth(25));
    desk.change("Ogre", { status: "retired" });
    desk.change("Ogre", { status: "approved" });
    expect(desk.free()).toBe(-4);
    desk.change("Ogre", { status: "retired" });
    desk.deed("grantFromPool", GM, { to: "ana", amount: 1, reason: "Owed" });
    expect(desk.change("Ogre", { status: "approved" })).toMatch(/needs its 25 points back/);
  });

  it("gives a revived NPC all that it held, and leaves others their claims", () => {
    const desk = league();
    desk.enter("Ogre", "npc", null, worth(10));
    desk.deed("grantFromPool", GM, { to: "Ogre", amount: 3, reason: "Owed" });
    desk.deed("removeNpc", GM, { sheetId: "Ogre", claimants: ["ana", "ben"], reason: "Banished" });
    expect(desk.change("Ogre", { status: "approved" })).toEqual([
      "13 pool, pool:free to sheet:Ogre: Ogre is back to life",
    ]);
    expect([desk.has("ana", "pool"), desk.free()]).toEqual([6, -4]);
  });
});

describe("spheres.character-death", () => {
  function afterDeath() {
    const desk = league();
    desk.give("Bo", 3);
    desk.give("Bo", 1, "halves");
    desk.give("Mote", 2, "earmarked");
    desk.edit("Mote", { marks });
    return [desk, desk.change("Bo", { status: "dead" })];
  }

  it("takes all of a Tamer's points, and makes the monsters Pool NPCs with no Marks", () => {
    const [desk, lines] = afterDeath();
    expect(lines).toEqual([
      "3 points, sheet:Bo to bank: Bo was killed",
      "1 halves, sheet:Bo to bank: Bo was killed",
      "2 earmarked, sheet:Mote to bank: Became a Pool NPC when Bo was killed",
      "Sheet Mote: Became a Pool NPC when Bo was killed",
      JOINS("sheet:Mote"),
      "10 pool, pool:free to bank: Mote is no longer tamed",
      "10 pool, pool:free to sheet:Mote: Mote outlived its character and is now an NPC",
    ]);
    expect(desk.world.sheet("Mote")).toMatchObject({ kind: "npc", parentId: null, data: { marks: [] } });
  });

  it("is undone whole when a referee overrules it", () => {
    const [desk] = afterDeath();
    expect(desk.change("Bo", { status: "approved" })).toEqual([
      "3 points, bank to sheet:Bo: Bo is back to life",
      "1 halves, bank to sheet:Bo: Bo is back to life",
      "Sheet Mote: Bo is back to life",
      "10 pool, bank to pool:free: Mote is tamed again",
      "10 pool, sheet:Mote to pool:free: Mote is tamed again",
      "2 earmarked, bank to sheet:Mote: Bo is back to life",
    ]);
    expect(desk.world.sheet("Mote")).toMatchObject({ kind: "monster", parentId: "Bo", data: { marks } });
    expect(desk.world.records("orphan")).toEqual([]);
  });

  it.each([{ ownerId: "ana" }, { status: "retired" }])("leaves an NPC that has since had %j", (change) => {
    const [desk] = afterDeath();
    desk.change("Mote", change);
    desk.give("Bo", 1);
    expect(desk.change("Bo", { status: "approved" })).toEqual([
      "1 halves, bank to sheet:Bo: Bo is back to life",
    ]);
  });

  it("brings back only the revived one's followers, and none that is in a battle", () => {
    const [desk] = afterDeath();
    desk.change("Cur", { status: "dead" });
    expect(desk.change("Cur", { status: "approved", ownerId: "ben" })).toEqual([]);
    desk.battle([["Mote"], ["Ash"]]);
    expect(desk.change("Bo", { status: "approved" })).toBe(
      "table.sides: Mote would come back too, and is taking part in something that is still open. Finish that first.",
    );
  });

  it("hands nothing to the Pool when a monster dies, or a character of the GM's", () => {
    const desk = league();
    desk.enter("Rival", "character", null, TAMER);
    desk.enter("Pet", "monster", null, worth(3), { parentId: "Rival" });
    expect(desk.change("Rival", { status: "dead" })).toEqual([]);
    desk.give("Mote", 2, "earmarked");
    desk.change("Mote", { status: "dead" });
    expect(desk.ledger.at(-1)).toMatchObject({ amount: 2, to: "bank", rule: "spheres.monster-death" });
  });
});

describe("what the league allows a draft", () => {
  const draft = (kind, person, data, more) =>
    approvedSheet("New", kind, data, { ownerId: person?.id ?? null, status: "draft", ...more });
  const check = (desk, sheet) =>
    faults(kindOf(sheet.kind).check(sheet.data, { extra: termsFor(desk.world, sheet) }));
  const limit = (desk, ...given) =>
    Object.values(termsFor(desk.world, draft(...given)).limit ?? {}).join(" | ");

  it.each([
    ["character", GM, {}, "10 | spheres.start | a new player starts with 10"],
    ["support", ANA, { parentId: "Ash" }, "5 | spheres.supports | Ash has 5 points to spend"],
    ["monster", BEN, { parentId: "Bo" }, "0 | spheres.start | Bo has 0 points to spend"],
    ["motd", BEN, {}, "20 | spheres.motd | the most is 20: twice the 10 TP of its creator's strongest"],
    ["motd", CY, {}, "8 | spheres.motd | the most is 8: twice the 4 TP of its creator's strongest"],
    ["motd", GM, {}, "0 | spheres.motd | the most is 0: twice the 0 TP of its creator's strongest"],
    ["motd", null, {}, "22 | spheres.motd | the most is 22: twice the 11 TP of the league's strongest"],
    ["npc", null, {}, "21 | spheres.pool | the Pool has 21 free"],
    ["npc", ANA, {}, "0 | spheres.pool-claim | the player's claim is 0 points"],
    ["character", null, {}, ""],
    ["character", GM, { veteran: true }, ""],
    ["character", GM, { status: "approved" }, ""],
  ])("limits a %s (%#)", (kind, person, more, expected) => {
    expect(limit(league(), kind, person, worth(1), more)).toBe(expected);
  });

  it("measures a Monster of the Day by players' fighters alone", () => {
    const desk = emptyLeague();
    desk.enter("Rival", "character", null, worth(50));
    desk.enter("Bo", "character", BEN, TAMER);
    expect([null, BEN].map((person) => limit(desk, "motd", person, worth(1)).split(" ")[0])).toEqual([
      "20",
      "0",
    ]);
  });

  it("allows no NPC while the Pool is empty or overdrawn", () => {
    const desk = emptyLeague();
    expect(limit(desk, "npc", null, worth(1))).toBe("0 | spheres.pool | the Pool has 0 free");
    desk.enter("Ogre", "npc", null, worth(4));
    expect(limit(desk, "npc", null, worth(1))).toBe("0 | spheres.pool | the Pool is overdrawn by 4");
  });

  it.each([
    [false, 4],
    [true, 16],
  ])("shares the start among the sheets sent in together (veteran: %s)", (veteran, left) => {
    const desk = emptyLeague();
    const child = (status) => ({ parentId: "Ash", status });
    desk.enter("Ash", "character", ANA, { ...worth(2), savings: 20 }, { status: "draft", veteran });
    desk.enter("Sent", "support", ANA, worth(4), child("submitted"));
    desk.enter("Unsent", "support", ANA, worth(1), child("draft"));
    desk.enter("New", "support", ANA, worth(3), child("submitted"));
    expect(termsFor(desk.world, desk.world.sheet("New")).limit.points).toBe(left);
  });

  const paidFor = (more) => ({
    ...worth(1, "hunter"),
    abilities: [{ id: "area", name: "Area Effect", colour: "Red", level: 1, paid: 3, tool: "", ...more }],
  });
  const aid = (data, more) => draft("support", ANA, data, { parentId: "Ash", ...more });

  it.each([
    [aid(worth(5)), []],
    [aid(worth(6)), ["error points: This costs 6 points, but Ash has 5 points to spend."]],
    [aid({ ...worth(1), name: " " }), ["error name: Give it a name."]],
    [aid(worth(0)), ["error points: Spend at least 1 point."]],
    [aid(build([0, 1, 0, 0])), ["hint hp: With no points here it has 1 HP, and any scratch fells it."]],
    [aid(build([0, 0, 0, 0], { area: 1 }, "hunter")), []],
    [aid({ ...worth(1), savings: 1 }), ["error savings: Only a veteran brings savings."]],
    [aid({ ...worth(1), savings: 1 }, { status: "approved" }), []],
    [aid(paidFor({ tool: "Horn" })), ["error abilities: Only a Tamer's monster is served by tools."]],
    [aid(paidFor({ paid: 2 })), ["error abilities: Area Effect 1 now costs 3 points, not 2."]],
    [aid(paidFor({ level: 2 })), ["error abilities: Area Effect goes up to level 1, not 2."]],
    [aid(paidFor({ id: "lost" })), ["error abilities: Area Effect is not on sale in this league."]],
    [
      aid({ ...paidFor(), abilities: [...paidFor().abilities, ...paidFor().abilities] }, { veteran: true }),
      ["error abilities: An ability is listed twice."],
    ],
    [draft("character", GM, worth(0)), []],
    [draft("character", null, { ...worth(99), marks, caste: "King" }), []],
    [draft("motd", null, { ...worth(1), marks }), ["error marks: NPCs have no Sphere Marks."]],
    [
      draft("character", ANA, worth(1)),
      ["error class: A player has one character at a time, and Ash is still in play."],
    ],
    [
      draft("monster", ANA, worth(1), { parentId: "Ash" }),
      ["error class: Only a Tamer has monsters. Ash can have a support instead."],
    ],
    [
      draft(
        "monster",
        BEN,
        { ...paidFor({ tool: "Horn" }), class: "tamer" },
        { parentId: "Bo", veteran: true },
      ),
      [],
    ],
  ])("checks it (%#)", (sheet, expected) => expect(check(league(), sheet)).toEqual(expected));

  it("lets a GM have several characters, and sells a withdrawn ability only to a veteran", () => {
    const desk = league();
    desk.enter("First", "character", GM, worth(1));
    expect(check(desk, draft("character", GM, worth(1)))).toEqual([]);
    desk.deed("saveAbility", GM, { ...ability("area"), withdrawn: true });
    expect([false, true].map((veteran) => check(desk, aid(paidFor(), { veteran })).length)).toEqual([1, 0]);
  });

  it("bars only the Monsters of the Day of a restricted player", () => {
    const desk = league();
    desk.deed("restrictMotd", GM, { personId: "ana", reason: "Too many" });
    expect(check(desk, draft("motd", ANA, worth(1)))).toEqual([
      "error class: A referee has stopped this player's Monsters of the Day: Too many",
    ]);
    expect([aid(worth(1)), draft("motd", BEN, worth(1))].flatMap((sheet) => check(desk, sheet))).toEqual([]);
  });

  it("lists a Tamer's tools, but none of a hidden monster", () => {
    const desk = league();
    const { abilities } = paidFor({ tool: "Horn" });
    desk.edit("Mote", { abilities: [...abilities, { ...abilities[0], id: "team", tool: " " }] });
    desk.enter("Nib", "monster", BEN, paidFor({ tool: "Bell" }), { parentId: "Bo", hidden: true });
    desk.enter("Aid", "support", ANA, paidFor({ tool: "Bell" }), { parentId: "Ash" });
    expect(["Bo", "Ash"].map((id) => termsFor(desk.world, desk.world.sheet(id)).tools)).toEqual([
      [{ tool: "Horn", ability: "Area Effect", level: 1, serves: "Mote" }],
      [],
    ]);
  });
});

describe("a sheet", () => {
  it("pays today's price only for the levels that change", () => {
    const owner = build([1, 0, 0, 0], { disable: 2, area: 1 });
    const dearer = { ...ability("disable"), price: 10 };
    const paid = (data) => data.abilities.map((each) => `${each.id} ${each.level} for ${each.paid}`);
    expect([3, 1, 0].map((level) => paid(withLevel(owner, dearer, level)))).toEqual([
      ["disable 3 for 16", "area 1 for 3"],
      ["disable 1 for 0", "area 1 for 3"],
      ["area 1 for 3"],
    ]);
    expect(paid(repriced(owner, [ability("heal"), dearer]))).toEqual(["disable 2 for 20"]);
  });

  it.each([
    ["character", TAMER, "Tamer"],
    ["character", { ...worth(1200, "hunter"), marks }, "Hunter · 1,200 TP · 2 Marks"],
    ["monster", { ...TAMER, caste: "Prince", marks: [{ count: 1 }] }, "Monster · Prince · 1 TP · 1 Mark"],
  ])("is summed up in a line (%#)", (kind, data, line) =>
    expect(kindOf(kind).summary(data)).toEqual({ line }),
  );

  it("starts blank, looks like its class, and keeps all but its prose once approved", () => {
    expect(spheres.sheetKinds.map((kind) => kind.blank().class).join()).toBe("tamer,tamer,tamer,wild,wild");
    const { looks, withProse } = kindOf("character");
    const looked = ["tamer", "hunter", "free"].map((classId) => looks.of(worth(0, classId)));
    expect(looked).toEqual(["person", "person", "monster"]);
    const prose = { story: "Told", notes: "Noted" };
    expect(withProse(worth(1), { ...worth(9), ...prose })).toEqual({ ...worth(1), ...prose });
  });

  it("has a panel of its points, which says when it is frozen", () => {
    const desk = league();
    desk.give("Ash", 2, "earmarked");
    for (const item of ["hp", "speed"]) desk.deed("buy", ANA, { sheetId: "Ash", item });
    const panel = desk.panel("Ash", ANA);
    expect(panel).toMatchObject({ mine: true, referee: false, purse: { own: 0, common: 5 }, frozen: null });
    expect([panel.books, panel.tamer]).toEqual([{ total: 18 }, null]);
    expect(panel.purchases.map(({ text }) => text)).toEqual(["Speed 30", "HP 400"]);
    duel(desk);
    expect(desk.panel("Ash", BEN)).toMatchObject({
      mine: false,
      purchases: [],
      frozen: "Ash is frozen until “Ash against Cur” has its result.",
    });
    expect([desk.panel("Mote", GM).books, desk.panel("Bo", ANA).tamer]).toEqual([null, null]);
    desk.change("Mote", { status: "dead" });
    expect(desk.panel("Mote", GM)).toBeNull();
  });
});

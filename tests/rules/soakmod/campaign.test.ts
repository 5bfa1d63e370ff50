import { describe, expect, it } from "vitest";
import { soakmod } from "@/lib/rules/soakmod";
import { ANA, BEN, GM, openDesk } from "@/tests/support/desk";
import { asks, labels, offerOf, why } from "@/tests/support/in-short";
import { form } from "./fight";

const attacks = form().attacks.slice(0, 1);
/** A legal Fresh form, with 2 wound boxes. */
const fresh = (name, more) => form({ name, attack: 1, defense: 1, health: 2, attacks, ...more });
const FORMS = [form(), fresh("Bud"), fresh("Egg", { locked: true })];

function campaign(more = {}, sheet = {}) {
  const desk = openDesk(soakmod, { initiativeDice: "0" });
  const digimon = (name) => ({ name, notes: "", forms: FORMS, current: 0, wounds: 0 });
  desk.add("kite", "digimon", { ...digimon("Kite"), ...more }, { ownerId: "ana", ...sheet });
  desk.add("moss", "digimon", digimon("Moss"), { ownerId: "ben" });
  desk.add("noor", "partner", { name: "Noor", notes: "" }, { ownerId: "ana" });
  return desk;
}
const kite = (more) => ({ sheetId: "kite", ...more });

describe("soakmod.digivolve between battles", () => {
  it("is free, and keeps the wounds", () => {
    const desk = campaign({ wounds: 1 });
    expect(desk.deed("change-form", ANA, kite({ form: 1 }))).toEqual([
      "Kite is now Bud.",
      "Sheet kite: Kite is now Bud.",
    ]);
    expect(desk.data("kite")).toMatchObject({ name: "Kite", current: 1, wounds: 1 });
  });

  it.each([
    [BEN, { form: 1 }, "Pick one of your own Digimon."],
    [ANA, { form: 1, sheetId: "noor" }, "Pick one of your own Digimon."],
    [ANA, { form: 3 }, "Pick one of its forms."],
    [ANA, { form: 2 }, "The GM has locked Egg."],
    [ANA, { form: 1 }, "Bud has 2 wound boxes, which 2 wounds would fill."],
  ])("refuses %j with %j", (person, input, cause) => {
    expect(campaign({ wounds: 2 }).deed("change-form", person, kite(input))).toBe(
      `soakmod.digivolve: ${cause}`,
    );
  });

  it.each([
    ["change-form", kite({ form: 1 })],
    ["lock-form", kite({ form: 1, locked: true })],
    ["rest", { sheetIds: ["kite"] }],
  ])("%s needs a Digimon that is in play and in no battle", (deed, input) => {
    expect(campaign({}, { status: "retired" }).deed(deed, GM, input)).toBe(
      "soakmod.digivolve: Kite isn't in play.",
    );
    const desk = campaign();
    desk.battle([["kite"], ["moss"]]);
    expect(desk.deed(deed, GM, input)).toBe(
      "table.sides: Kite is in a battle. Do this there, or once it is over.",
    );
  });

  it("lets the GM lock and unlock one form", () => {
    const desk = campaign();
    expect(desk.deed("lock-form", GM, kite({ form: 1, locked: true }))[0]).toBe("Bud is locked.");
    expect(desk.deed("lock-form", GM, kite({ form: 2, locked: false }))[0]).toBe("Egg is unlocked.");
    expect(desk.data("kite").forms).toEqual([form(), fresh("Bud", { locked: true }), fresh("Egg")]);
    expect(desk.deed("lock-form", GM, kite({ form: 3, locked: true }))).toContain("Pick one of its forms.");
  });

  it("rests each Digimon once", () => {
    const desk = campaign({ wounds: 7 });
    expect(desk.deed("rest", GM, { sheetIds: ["kite", "moss", "kite"] })).toEqual([
      "Kite and Moss rested. All wounds are gone.",
      "Sheet kite: Rested: all wounds are gone",
      "Sheet moss: Rested: all wounds are gone",
    ]);
    expect(desk.data("kite")).toMatchObject({ name: "Kite", wounds: 0 });
  });
});

describe("soakmod.digivolve: a new form", () => {
  const propose = (desk, proposed, person = ANA) =>
    desk.deed("propose-form", person, kite({ form: proposed }));

  it("is shown to the GM, and joins the others unlocked", () => {
    const desk = campaign();
    expect(propose(desk, fresh("Sprig", { locked: true }))).toEqual([
      "Sprig has gone to the GM for approval.",
      "Start new-form",
    ]);
    const [request] = desk.tables;
    expect(request.state).toMatchObject({
      title: "Sprig, a new form for Kite",
      lines: ["Fresh · Small", "Attack 1, Defense 1, Health 2, Agility 1", "Claw (Melee)"],
    });
    expect(request.procedure.lapsing.needs(request.state)).toEqual(["kite"]);
    expect(request.play({ type: "approve" })[0]).toBe("Sheet kite: New form: Sprig");
    expect(desk.data("kite").forms).toEqual([...FORMS, fresh("Sprig")]);
  });

  it("keeps to its stage, unless it is a veteran's or an NPC's", () => {
    const strong = fresh("Oak", { health: 3 });
    expect(propose(campaign(), strong)).toBe(
      "soakmod.sheet: The Fresh stage allows 5 points, and this form uses 6.",
    );
    expect(propose(campaign({}, { veteran: true }), strong)).toHaveLength(2);
    expect(propose(campaign({}, { ownerId: null }), strong, GM)).toHaveLength(2);
  });

  it("needs its owner, a new name, and room among twelve", () => {
    const holding = (count) =>
      campaign({ forms: Array.from({ length: count }, (_, index) => fresh(`F${index}`)) });
    expect(propose(campaign(), fresh("Oak"), BEN)).toContain("Pick one of your own Digimon.");
    expect(propose(campaign(), fresh("Bud"))).toBe("soakmod.digivolve: Kite already has Bud.");
    expect(propose(holding(11), fresh("Oak"))).toHaveLength(2);
    expect(propose(holding(12), fresh("Oak"))).toBe("soakmod.digivolve: A Digimon has at most 12 forms.");
  });

  it("can't be approved once its Digimon has left play", () => {
    const desk = campaign();
    propose(desk, fresh("Oak"));
    desk.change("kite", { status: "retired" });
    expect(why(desk.tables[0].attempt({ type: "approve" }))).toContain("Kite isn't in play.");
  });

  it("comes back to its own sheet's panel when it is declined", () => {
    const desk = campaign();
    propose(desk, fresh("Oak"));
    desk.tables[0].play({ type: "decline", reason: "Too soon" });
    const { options } = desk.world;
    expect(desk.panel("kite", ANA)).toEqual({
      gm: false,
      inBattle: false,
      options,
      returned: { form: fresh("Oak"), outcome: "Declined: Too soon" },
    });
    desk.battle([["kite"], ["moss"]]);
    expect(desk.panel("moss", GM)).toEqual({ gm: true, inBattle: true, options, returned: null });
    expect(desk.panel("kite", BEN)).toBeNull();
  });
});

describe("the list of wounds", () => {
  const KITE = { id: "kite", name: "Kite", wounds: 1, boxes: 2, inBattle: false };
  const hurt = (sheet) => campaign({ wounds: 1, current: 1 }, sheet);

  it("has the wounded who are in play, for those who may see them", () => {
    expect(hurt().load("wounds", BEN)).toEqual({ gm: false, wounded: [KITE] });
    expect(hurt({ hidden: true }).load("wounds", BEN).wounded).toEqual([]);
    expect(hurt({ hidden: true }).load("wounds", GM)).toEqual({ gm: true, wounded: [KITE] });
    expect(hurt({ status: "retired" }).load("wounds", GM).wounded).toEqual([]);
  });

  it("says who is in a battle", () => {
    const desk = hurt();
    desk.battle([["kite"], ["moss"]]);
    expect(desk.load("wounds", ANA).wounded[0].inBattle).toBe(true);
  });
});

describe("soakmod.roll: a battle and the sheets", () => {
  const reason = "Test";
  function begun(desk, more) {
    const table = desk.battle([["kite"], ["moss"]], more);
    table.play({ type: "begin" });
    return table;
  }

  it("starts from the sheet's form and wounds, and unhurt in practice", () => {
    const entered = (more) => begun(campaign({ wounds: 1, current: 1 }), more).view();
    expect(entered().board.fighters[0]).toMatchObject({
      current: 1,
      wounds: 1,
      boxes: 2,
      inAir: false,
      stunImmune: false,
      holding: false,
      winded: false,
    });
    expect(entered().tokens[0].form).toBe("Bud");
    expect(entered({ practice: true }).board.fighters[0].wounds).toBe(0);
  });

  it("says what it will write, and writes the form, its locks and the wounds", () => {
    const desk = campaign({ wounds: 1 });
    const table = begun(desk);
    table.play({ type: "digivolve", form: "1" });
    table.play({ type: "lock-form", who: "c1", form: "0", reason });
    table.play({ type: "end", winner: "s1", reason });
    const { settlement, ending } = table.view();
    expect(settlement).toEqual(["Kite stays Bud, with 1 wound.", "Moss stays Testmon, with 0 wounds."]);
    expect(ending.spoils).toEqual([
      { who: "c1", tone: "loss", text: "1 of 2 wound boxes filled" },
      { who: "c1", tone: "plain", text: "Stays Bud" },
      { who: "c2", tone: "plain", text: "No wounds" },
      { who: "c2", tone: "plain", text: "Stays Testmon" },
    ]);
    expect(ending.onward).toEqual({ advice: "Wounds stay until the GM grants a rest." });
    desk.change("kite", { data: { ...desk.data("kite"), forms: [fresh("New"), ...FORMS], current: 1 } });
    desk.change("moss", {
      data: { ...desk.data("moss"), forms: [fresh("New"), fresh("Other")], current: 1 },
    });
    expect(table.play({ type: "confirm" })).toEqual([
      "Sheet kite: After “Brawl”: 1 wound",
      "Sheet moss: After “Brawl”: 0 wounds",
    ]);
    expect([desk.data("kite").current, desk.data("moss").current]).toEqual([2, 1]);
    expect(desk.data("kite").forms.map(({ locked }) => locked)).toEqual([false, true, false, true]);
  });

  it.each([
    [{ notes: "Shy", forms: [...FORMS, fresh("New")] }, []],
    [{ wounds: 1 }, ["its wounds"]],
    [{ current: 1 }, ["its current form"]],
    [{ forms: FORMS.slice(0, 2) }, ["its forms' names and locks"]],
    [{ forms: FORMS.with(1, fresh("Renamed")) }, ["its forms' names and locks"]],
    [{ forms: FORMS.with(2, fresh("Egg")) }, ["its forms' names and locks"]],
  ])("knows what of an edit its result would write over (%#)", (edit, lost) => {
    const sheet = campaign().world.sheet("kite");
    expect(
      soakmod.battle.rules.settling.overwrites(sheet, { ...sheet, data: { ...sheet.data, ...edit } }),
    ).toEqual(lost);
  });

  it("table.sides: takes one back in its last form, but not one that was out", () => {
    const desk = campaign();
    desk.add("wasp", "digimon", { ...desk.data("moss"), name: "Wasp" }, { ownerId: null });
    const table = desk.battle([["kite", "wasp"], ["moss"]]);
    const join = { type: "join", sheet: "kite", side: "s1", copies: 1, near: "c3" };
    table.play({ type: "begin" });
    table.play({ type: "digivolve", form: "1" });
    table.play({ type: "leave", who: "c1" });
    table.play({ type: "move", who: "c2", to: "air", reason });
    expect(asks(offerOf(table, "Add a combatant")).at(-1)).toBe("Starts: Far from everyone | Close to Moss");
    table.play(join);
    const [, , moss, back] = table.state.combatants;
    expect(back).toMatchObject({ current: 1, boxes: 2, form: { name: "Bud" }, group: moss.group });
    table.play({ type: "set-wounds", who: "c4", value: 2, reason });
    table.play({ type: "leave", who: "c4" });
    expect(why(table.attempt(join))).toBe("soakmod.roll: Kite has no wound boxes left in this battle.");
  });

  it("table.override: in the lobby sets no status or initiative, and lifts only a Flyer", () => {
    const table = campaign({ forms: [form({ flyer: true })] }).battle([["kite"], ["moss"]]);
    expect(labels(table.offers()).filter((label) => /^(Set|Move|Add or)/.test(label))).toEqual([
      "Set wounds",
      "Move a Digimon",
      "Set a form",
    ]);
    table.play({ type: "move", who: "c1", to: "air", reason });
    expect(asks(offerOf(table, "Move a Digimon"), { who: "c2" })[1]).toBe("Where: Alone on the ground");
    expect([table.state.round, table.state.board.turn]).toEqual([0, null]);
  });

  it("table.orders: knows whose turn it is, and the share of boxes left", () => {
    const table = begun(campaign({ wounds: 5 }));
    const { orders, computer } = soakmod.battle.rules;
    expect([
      orders.actorOf(table.state),
      orders.healthOf(table.view(), "c1"),
      computer.harm(table.state.combatants[0]),
    ]).toEqual(["c1", 0.75, 5]);
  });
});

describe("Soakmod's sample", () => {
  it("is a battle that counts, of the GM's two, who start Close, against two wild Digimon", () => {
    const desk = openDesk(soakmod);
    desk.commit(soakmod.sample(GM, desk.world));
    const { combatants, practice } = desk.tables[0].state;
    const sheets = combatants.map(({ sheetId }) => desk.world.sheet(sheetId));
    expect(sheets.map(({ ownerId, parentId }) => [ownerId, desk.world.sheet(parentId)?.kind])).toEqual([
      ["gm", "partner"],
      ["gm", "partner"],
      [null, undefined],
      [null, undefined],
    ]);
    expect([practice, new Set(combatants.map(({ group }) => group)).size]).toEqual([false, 3]);
    expect(sheets.some(({ hidden, veteran }) => hidden || veteran)).toBe(false);
  });
});

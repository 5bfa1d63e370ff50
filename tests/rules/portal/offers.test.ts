import { describe, expect, it } from "vitest";
import { answersFor, moveFrom, partsFrom } from "@/lib/rules/portal/battle/part-fields";
import { asks, caption, labels, mainOffers, offerOf, why } from "@/tests/support/in-short";
import { burn, damage, fight, heal, item, modifier, move, onUser, passive, written } from "./fight";

const A = { seats: ["s1-A"], gm: false };
const B = { seats: ["s2-B"], gm: false };
const GM = { seats: [], gm: true };
const STRIKE = move(1, damage("1d4"));
const MODE = "Sword > Mode 0";
const menu = (table) =>
  table
    .offers(A)
    .filter(({ decision }) => decision)
    .map(caption);
const says = (table, label) => caption(offerOf(table, label));

describe("portal.action: a turn's offers", () => {
  it("are the Techniques, then the tactics, each with what it does", () => {
    const table = fight({ A: { moves: [STRIKE, move(4, heal(2)), null] }, B: { speed: 7 } });
    expect(menu(table)).toEqual([
      `${MODE} (Cost 1. One target. Deals 1d4 damage.)`,
      "Sword > Mode 1 ✗ It costs 4 energy. A has 3.",
      "Sword > Mode 2 ✗ The GM hasn't translated this yet.",
      "Block (Each energy stops 1 damage)",
      "Rest (+1 energy. Ends your turn)",
      "Use an item ✗ A carries nothing.",
      "Ready an item ✗ A carries nothing.",
      "Grab",
      "Reposition",
      "Disengage (65%: 1d20 must beat 7)",
    ]);
    expect(offerOf(table, "Sword > Mode 1").disabled.rule).toBe("portal.energy");
    expect(table.waitingOn()).toEqual([{ id: "turn:1", seat: "s1-A", prompt: "Choose A's action" }]);
    expect(new Set(mainOffers(table, A).map(({ seat }) => seat))).toEqual(new Set(["s1-A"]));
    expect(labels(table.offers(B))).toEqual(["Talk", "Let them go", "Concede"]);
  });

  it("portal.second-action: begin with ending the turn, and count the extra energy", () => {
    const table = fight({ A: { moves: [move(1, damage(1)), move(2, damage(1))] }, B: {} }).use(0, "B");
    expect(menu(table).slice(0, 5)).toEqual([
      "End turn (A second action costs 1 more energy, and your next turn)",
      `${MODE} (Cost 1. One target. Deals 1 damage.)`,
      "Sword > Mode 1 ✗ It costs 2 energy, and 1 more as a second action. A has 2.",
      "Block (Each energy stops 1 damage)",
      "Rest ✗ Rest can't be a second action.",
    ]);
    expect(asks(offerOf(table, "Block"))).toEqual(["Energy: 1 to 1 = 1"]);
    expect(table.waitingOn()).toEqual([
      {
        id: "turn:2",
        seat: "s1-A",
        prompt: "End A's turn, or act again",
        sameTurn: true,
        finish: { type: "finish" },
      },
    ]);
    expect(says(table.set("A", "energy", 1), "Block")).toBe("Block ✗ A has no energy to Block with.");
    expect(says(table.set("A", "energy", 0), "Grab")).toBe(
      "Grab ✗ It costs 0 energy, and 1 more as a second action. A has 0.",
    );
  });

  it("portal.near-death: warn of what would kill the user", () => {
    const moves = [
      move(0, damage(1)),
      move(0, damage(1), onUser(damage(1))),
      { ...move(0, damage(1)), target: "self" },
    ];
    const table = fight({ A: { moves, hurt: 10, inventory: [item("Bomb", moves[1])] }, B: {} });
    const recoil = "A is Near Death, and the damage that this does to its user may kill.";
    expect(
      table
        .offers(A)
        .slice(0, 3)
        .map(({ warning }) => warning),
    ).toEqual([undefined, recoil, recoil]);
    expect(asks(offerOf(table, "Use an item"))).toEqual([
      `Item: Bomb (${recoil} One target. Deals 1 damage. Deals 1 damage (on the user).)`,
    ]);
    expect(says(table, "Rest")).toBe("Rest (No extra energy while Near Death. Ends your turn)");
    expect(offerOf(table.use(0, "B"), MODE)).toMatchObject({
      detail: "Fatal. Cost 0. One target. Deals 1 damage.",
      warning: "A second Technique while Near Death takes effect, and then kills A.",
    });
  });

  it("portal.item: ask for a target only where the item or the GM needs one", () => {
    const flare = { name: "Flare", move: STRIKE };
    const inventory = [
      item("Tea", { ...move(0, heal(2)), target: "self" }),
      item("Lamp", null, { oneTime: flare }),
    ];
    const table = fight({ A: { inventory }, B: {}, C: {} }).do("leave", { who: "C" });
    const items = "Item: Tea (The user. Heals 2.) | Lamp (The GM says what happens)";
    expect(asks(offerOf(table, "Use an item"), { item: "0" })).toEqual([items]);
    expect(asks(offerOf(table, "Use an item"), { item: "1" })).toEqual([
      items,
      "On: A (self) | B",
      "How you use it: 0 to 500 characters",
    ]);
    expect(asks(offerOf(table, "Ready an item"), { item: "0" })).toEqual([
      "Item: Tea (The GM translates it) | Lamp (Flare: Cost 1. One target. Deals 1d4 damage.)",
      "What the Technique is: 1 to 120 characters",
    ]);
  });

  it("portal.item: keep a one-time Technique back until next turn, and while its item is gone", () => {
    const lamp = item("Lamp", move(0, damage(1)), { oneTime: { name: "Flare", move: STRIKE } });
    const table = fight({ A: { inventory: [lamp, item("Rope")] }, B: {} }).do("prepare", { item: "0" });
    expect(says(table, "Flare (one-time)")).toBe("Flare (one-time) ✗ It is ready next turn.");
    table.do("finish").wait().do("item", { item: "0", target: "B" });
    expect(says(table, "Flare (one-time)")).toBe("Flare (one-time) ✗ It needs Lamp, which is gone.");
  });

  it("portal.grab: list the area's things, until the Inventory is full", () => {
    const carrying = (count) => fight({ A: { inventory: Array(count).fill(item("Pin")) }, B: {} });
    expect(asks(offerOf(carrying(59), "Grab"), { thing: "other" })).toEqual([
      "Thing: Brick | Something else (Ask the GM)",
      "What: 1 to 60 characters",
    ]);
    expect(says(carrying(60), "Grab")).toBe("Grab ✗ An Inventory holds 60 things.");
    expect(asks(offerOf(carrying(0), "Reposition"))).toEqual(["Where to: 1 to 80 characters"]);
  });

  it("portal.disengage: give the chance against the fastest enemy", () => {
    const table = fight({ A: { speed: 30 }, B: { speed: 5 }, C: { speed: 25 } });
    expect(says(table, "Disengage")).toBe("Disengage (0%: 1d20 must beat 25)");
    table.do("let-go", { who: "B", willing: true }).do("let-go", { who: "C", willing: true });
    expect(says(table, "Disengage")).toBe("Disengage (They let you go)");
    expect(labels(table.offers(B))).toContain("Stop letting them go");
  });

  it("portal.talk: are in plain sight for one character, and put aside by name for several", () => {
    const table = fight({ A: {}, B: {}, C: {} }).do("leave", { who: "C" });
    const free = (viewer) => table.offers(viewer).filter(({ group }) => group === "At any time");
    expect(free(B)).toMatchObject([
      { label: "Talk", aside: false },
      { label: "Let them go", aside: false, rare: true },
    ]);
    expect(asks(free(B)[0])).toEqual(["Say: 1 to 500 characters"]);
    expect(labels(free().filter(({ aside }) => aside))).toEqual([
      "Talk (A)",
      "Let them go (A)",
      "Talk (B)",
      "Let them go (B)",
    ]);
  });
});

describe("a Technique's targets", () => {
  const targets = (parts, cast = {}, rules = {}) =>
    asks(
      offerOf(fight({ A: { moves: [move(0, ...parts)] }, Pal: { ally: "A" }, B: {}, ...cast }, rules), MODE),
    )[0];

  it.each([
    [damage(1), "B"],
    [{ kind: "drain", dice: "1" }, "B"],
    [burn(1, 1), "B"],
    [modifier("speed", -1), "B"],
    [modifier("taken", 1), "B"],
    [modifier("speed", 1), "A"],
    [modifier("taken", -1), "A"],
    [heal(1), "A"],
    [onUser(damage(1)), "A"],
  ])("for %j begin with %s", (part, first) => {
    expect(targets([part, written("Glows")])).toMatch(`Target: ${first}`);
  });

  it("give the damage, and the chance of what 0 health means for each", () => {
    const cast = { B: { hurt: 7 }, C: { hurt: 10 }, D: { hurt: 9, npc: true } };
    expect(targets([damage("1d4")], cast, { npcsNearDeath: "off" })).toBe(
      "Target: B (1 to 4 damage · 50% to leave them Near Death) | C (1 to 4 damage · 100% to kill) | D (1 to 4 damage · 100% to drop them) | A (self) (1 to 4 damage) | Pal (ally) (1 to 4 damage)",
    );
    expect(targets([damage(2)])).toContain("B (2 damage)");
  });

  it("portal.near-death-healing: warn of healing alone that it may fail", () => {
    const cast = { Pal: { ally: "A", hurt: 10 } };
    expect(targets([heal(1)], cast)).toBe(
      "Target: A (self) | Pal (ally) (Near Death: fails half the time) | B",
    );
    expect(targets([modifier("speed", 1)], cast)).toBe("Target: A (self) | Pal (ally) | B");
  });

  it("portal.sever: offer the parts that are left, only for a move that severs", () => {
    const passives = [
      passive(
        [],
        [
          { name: "Arm", parts: [modifier("dealt", -2)] },
          { name: "Horn", parts: [] },
        ],
      ),
    ];
    const cut = move(0, damage("1d4"), { kind: "sever" });
    const table = fight({ A: { moves: [cut, { ...cut, target: "enemies" }, STRIKE] }, B: { passives } });
    const parts =
      "Part to sever: Arm (25% to sever. −2 damage dealt for the rest of the battle.) | Horn (25% to sever.)";
    const after = (mode, target) =>
      asks(offerOf(table, `Sword > Mode ${mode}`), { target }).filter((line) => line.startsWith("Part"));
    expect([after(0, "c2"), after(1), after(2, "c2"), after(0, "c1")]).toEqual([[parts], [parts], [], []]);
    table.use(0, "B", [4], { aim: "Arm" });
    expect(after(1)).toEqual(["Part to sever: Horn (25% to sever.)"]);
  });
});

describe("the GM's word in Portal", () => {
  const asking = (type, more) => fight({ A: { inventory: [item("Rope")] }, B: {} }).do(type, more);

  it.each([
    ["grab", { thing: "other", words: "a stick" }, "Say whether A can grab a stick", ["Allow it"]],
    [
      "reposition",
      { words: "the roof" },
      "Say whether A's new position (the roof) gives a bonus",
      ["No bonus", "Grant a bonus"],
    ],
    ["item", { item: "0", target: "B", words: "" }, "Say what A's Rope does", ["Give it an effect"]],
    ["prepare", { item: "0", words: "Lasso" }, "Translate A's one-time Technique, Lasso", ["Translate it"]],
  ])("is waited for after a request to %s", (type, more, prompt, answers) => {
    const table = asking(type, more);
    expect(table.waitingOn()).toEqual([{ id: "turn:2", seat: null, prompt }]);
    expect(mainOffers(table, GM).map(({ label, decision }) => [label, decision])).toEqual(
      [...answers, "Say no"].map((label) => [label, "turn:2"]),
    );
    expect(menu(table)).toEqual([]);
    expect(asks(offerOf(table, "Say no"))).toEqual(["Why: 0 to 500 characters"]);
    expect(table.do("deny", { words: "" }).waitingOn()).toMatchObject([{ id: "turn:3", seat: "s1-A" }]);
  });

  it("when skipped, allows a move and turns anything else down", () => {
    expect(asking("reposition", { words: "the roof" }).wait().get("A").position).toBe("the roof");
    const table = asking("grab", { thing: "other", words: "a stick" }).wait();
    expect([table.get("A").inventory.length, table.state.board.turn]).toEqual([
      1,
      { who: "c1", first: null, ask: null },
    ]);
  });

  const ON_USER = "On the user: yes or no";
  const TURNS = "Turns (0 for the whole battle): 0 to 20";
  const MORE = "And then: That is all | Another effect = no";
  it.each([
    ["damage", ["Dice: 1 to 40 characters = 1d4", ON_USER]],
    ["burn", ["Dice: 1 to 40 characters = 1", `${TURNS} = 3`, ON_USER]],
    ["pierce", ["Pierce: 1 to 99 = 3"]],
    ["sever", []],
    ["text", ["What happens: 1 to 500 characters"]],
    [
      "modifier",
      [
        "Change: More damage dealt | More damage taken | More Speed | More maximum health | More Stamina | Less damage dealt | Less damage taken | Less Speed | Less maximum health | Less Stamina",
        "By: 1 to 99 = 1",
        `${TURNS} = 2`,
        ON_USER,
      ],
    ],
  ])("portal.translation: asks what %s needs", (kind1, fields) => {
    expect(
      asks(offerOf(asking("prepare", { item: "0", words: "Lasso" }), "Translate it"), { kind1 }),
    ).toEqual([
      "Cost: 0 to 99 = 2",
      "Who is hit: One target | The user | All enemies | All allies = one",
      "Effect: Damage | Healing | Give energy | Drain energy | Pierce | Sever | Modifier | Damage each turn | Something else",
      ...fields,
      MORE,
    ]);
  });

  it("portal.translation: takes six effects at most, and none on the user for a bonus", () => {
    const bonus = offerOf(asking("reposition", { words: "up" }), "Grant a bonus");
    const lines = asks(bonus, {
      kind1: "heal",
      more1: "yes",
      more2: "yes",
      more3: "yes",
      more4: "yes",
      more5: "yes",
    });
    expect(lines.map((line) => line.split(":")[0]).join()).toBe(
      "Effect,Dice,And then,Effect 2,And then,Effect 3,And then,Effect 4,And then,Effect 5,And then,Effect 6",
    );
    const use = offerOf(asking("item", { item: "0", target: "B", words: "" }), "Give it an effect");
    expect(asks(use, { kind1: "heal" }).slice(2)).toEqual([ON_USER, MORE, "The item is used up: yes or no"]);
  });

  it("portal.translation: turns effects into answers, and back", () => {
    const parts = [
      onUser(damage("2d4")),
      modifier("speed", -3, 2),
      modifier("taken", 1),
      burn(1, 4),
      { kind: "pierce", amount: 2 },
      written("Glows"),
    ];
    const answers = answersFor(parts, true);
    expect(answers).toStrictEqual({
      ...{ kind1: "damage", dice1: "2d4", onUser1: true, more1: "yes" },
      ...{ kind2: "modifier", change2: "-speed", amount2: 3, turns2: 2, onUser2: false, more2: "yes" },
      ...{ kind3: "modifier", change3: "+taken", amount3: 1, turns3: 0, onUser3: false, more3: "yes" },
      ...{ kind4: "burn", dice4: "1", turns4: 4, onUser4: false, more4: "yes" },
      ...{ kind5: "pierce", amount5: 2, more5: "yes", kind6: "text", text6: "Glows" },
    });
    expect(moveFrom({ ...answers, cost: 4, hits: "enemies" })).toEqual({ cost: 4, target: "enemies", parts });
    expect(answersFor([heal(1)])).toStrictEqual({ kind1: "heal", dice1: "1", more1: "no" });
    expect(why(partsFrom({ kind1: "heal" }))).toBe("portal.translation: One of the effects is incomplete.");
  });

  it.each([
    ["reposition", { words: "up" }, "grant", {}],
    ["prepare", { item: "0", words: "Lasso" }, "grant", { cost: 1, hits: "one", onUser1: false }],
    ["talk", { who: "A", words: "Hi" }, "affect", { who: "A", reason: "Test" }],
  ])("refuses bad dice after %s", (type, more, answer, rest) => {
    expect(why(asking(type, more).refusal(answer, { ...answersFor([heal("lots")]), ...rest }))).toContain(
      "“lots” isn't dice",
    );
  });
});

describe("the GM's other offers in Portal", () => {
  const own = (table, wanted) => labels(table.offers(GM).filter(({ group }) => group === wanted));

  it("portal.grab: add things up to 30, and remove them while there are any", () => {
    const table = fight({ A: {}, B: { moves: [null] } });
    const first = () => own(table, "Referee").slice(0, -2);
    expect(first()).toEqual(["End by diplomacy", "Add a thing to the area", "Remove a thing from the area"]);
    expect(mainOffers(table, GM)).toEqual([]);
    expect(asks(offerOf(table, "Add a thing to the area"))).toEqual([
      "Thing: 1 to 60 characters",
      "Description: 0 to 500 characters",
    ]);
    expect(asks(offerOf(table, "Remove a thing from the area"))).toEqual(["Thing: Brick"]);
    table.do("remove-thing", { thing: "0" }).wait();
    expect(first()).toEqual(["End by diplomacy", "Add a thing to the area", "Fetch B's new translations"]);
    for (let count = 0; count < 30; count++) table.do("add-thing", { name: "Pebble", description: "Grey" });
    expect(first()).not.toContain("Add a thing to the area");
    expect(asks(offerOf(table, "Grab"))[0]).toMatch("Thing: Pebble (Grey) |");
  });

  it("table.override: reach the dead for a value, and only those who fight for the rest", () => {
    const table = fight({
      A: { speed: 20, moves: [move(0, damage(1))] },
      B: { hurt: 3, stamina: 8 },
      C: { hurt: 10 },
      D: {},
    });
    table.use(0, "C").do("leave", { who: "D" });
    const values = (what) => asks(offerOf(table, "Set health, energy or Block"), { who: "c2", what });
    expect(values("health").slice(0, 3)).toEqual([
      "Who: A | B | C",
      "What: Health | Energy | Block",
      "Health: 0 to 10 = 7",
    ]);
    expect([values("energy")[2], values("block")[2]]).toEqual(["Energy: 0 to 8 = 3", "Block: 0 to 999 = 0"]);
    expect(asks(offerOf(table, "Set a position"), { who: "c1" }).slice(0, 2)).toEqual([
      "Who: A | B",
      "Position: 0 to 80 characters",
    ]);
    expect(own(table, "Override").slice(0, 3)).toEqual([
      "Set health, energy or Block",
      "Apply an effect",
      "Set a position",
    ]);
    table.use(0, "B");
    expect(asks(offerOf(table, "Clear a condition"), { who: "c1" }).slice(0, 2)).toEqual([
      "Who: A",
      "What: The turn given up",
    ]);
  });

  it("table.override: leave only the values once the fight is over, for all who didn't flee", () => {
    const table = fight({ A: {}, B: {} }).do("disengage", {}, [11]);
    expect(labels(table.offers())).toEqual([
      "Set health, energy or Block",
      "Confirm the result",
      "Call the battle off",
    ]);
    expect([asks(table.offers()[0])[0], table.view().board.turn]).toEqual(["Who: B", null]);
  });
});

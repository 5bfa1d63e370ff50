import { describe, expect, it } from "vitest";
import { portal } from "@/lib/rules/portal";
import { answersFor } from "@/lib/rules/portal/battle/part-fields";
import { portalText } from "@/lib/rules/portal/paste";
import { labels, lineOf, mainOffers, texts } from "@/tests/support/in-short";
import { burn, damage, fight, heal, item, modifier, move, onUser, passive, written } from "./fight";

const pop = (id, text, tone) => [{ spot: `token:${id}`, text, tone }];
const result = (name, short) => ({ kind: "result", on: [name], short });
const using = (parts, b = {}, a = {}) => fight({ A: { moves: [move(0, ...parts)], ...a }, B: b, C: {} });
/** The lines that these steps add. */
function after(table, steps) {
  const before = texts(table).length;
  steps(table);
  return texts(table)
    .slice(before)
    .filter((text) => !/is skipped|on ending the turn|^Round/.test(text));
}

describe("portal.translation: the log", () => {
  it("of a hit shows the dice, each change and the health left", () => {
    const passives = [passive([modifier("taken", -1)])];
    const table = using(
      [damage("1d6"), damage(2), { kind: "pierce", amount: 1 }],
      { passives },
      { passives: [passive([modifier("dealt", 1)])] },
    );
    table.set("B", "block", 2).use(0, "B", [4]);
    expect(lineOf(table, "uses")).toEqual({
      text: "A uses Sword > Mode 0 on B.",
      pops: [],
      cue: { kind: "act", by: ["A"] },
      rules: ["portal.action"],
    });
    expect(lineOf(table, "takes")).toEqual({
      text: "B takes 5 damage from Sword > Mode 0, piercing Hide. Block stops 2.",
      detail: [
        "1d6 + 2 (4) = 6",
        "Hide: +1",
        "Hide: −1, pierced",
        "Block: −2",
        "Damage 5, which leaves 5 health",
      ],
      dice: [{ label: "Damage", faces: [4] }],
      pops: pop("c2", "−5", "harm"),
      cue: result("B", "5 damage"),
      rules: ["portal.translation", "portal.block", "portal.pierce"],
    });
  });

  it("of a hit that does nothing says so", () => {
    expect(lineOf(using([damage(0)]).use(0, "B"), "takes")).toEqual({
      text: "B takes no damage from Sword > Mode 0.",
      detail: ["A flat 0", "Damage 0, which leaves 10 health"],
      dice: [],
      pops: pop("c2", "Unhurt", "plain"),
      cue: result("B", "no damage"),
      rules: ["portal.translation"],
    });
  });

  it.each([
    [3, "B takes 5 damage from Sword > Mode 0, piercing Block.", 3],
    [4, "B takes 1 damage from Sword > Mode 0. Block stops 4.", 0],
  ])("portal.pierce: of a passive's pierce 3 against Block %i", (block, text, left) => {
    const table = using([damage(5)], {}, { passives: [passive([{ kind: "pierce", amount: 3 }])] })
      .set("B", "block", block)
      .use(0, "B");
    expect([lineOf(table, "takes").text, table.get("B").block]).toEqual([text, left]);
  });

  it("of healing stops at the maximum", () => {
    expect(lineOf(using([heal("1d6")], { hurt: 2 }).use(0, "B", [5]), "heals")).toEqual({
      text: "B heals 2.",
      detail: ["1d6 (5) = 5", "Health 10"],
      dice: [{ label: "Healing", faces: [5] }],
      pops: pop("c2", "+2", "help"),
      cue: result("B", "+2 health"),
      rules: ["portal.translation"],
    });
  });

  it("portal.near-death-healing: of failed healing shows the d2", () => {
    expect(lineOf(using([heal(3)], { hurt: 10 }).use(0, "B", [1]), "fails")).toEqual({
      text: "The healing fails on B, who is still Near Death.",
      detail: ["A flat 3", "Near Death: 1d2 (1), which fails on 1", "Health 0"],
      dice: [{ label: "Near Death", faces: [1], hitOn: 2 }],
      pops: pop("c2", "Failed", "plain"),
      cue: result("B", "no healing"),
      rules: ["portal.near-death-healing"],
    });
  });

  it.each([
    [{ health: 9, speed: 7, stamina: 1 }, "Health rises from 9 to 11 and Stamina rises from 1 to 3"],
    [{ health: 2, speed: 3, stamina: 5 }, "Every stat is prime, so none grows"],
  ])("portal.recovery: of %j names what grows", (stats, gains) => {
    const table = using([heal(1)], { ...stats, hurt: stats.health }).use(0, "B", [2]);
    expect(lineOf(table, "recovers")).toEqual({
      text: `B recovers from Near Death. ${gains}.`,
      rules: ["portal.recovery"],
    });
  });

  it("of energy that is drained or given shows what really moved", () => {
    expect(lineOf(using([{ kind: "drain", dice: "1d6" }]).use(0, "B", [5]), "energy")).toEqual({
      text: "B loses 3 energy from Sword > Mode 0, and has 0.",
      detail: ["1d6 (5) = 5"],
      dice: [{ label: "Energy", faces: [5] }],
      cue: result("B", "−3 energy"),
      rules: ["portal.translation"],
    });
    const given = (b, kind = "energize") => lineOf(using([{ kind, dice: "2" }], b).use(0, "B"), "energy");
    expect(given({}).text).toBe("B gains 2 energy from Sword > Mode 0, and has 5.");
    expect(given({ hurt: 10 })).toMatchObject({
      text: "B gains 0 energy from Sword > Mode 0, and has 3.",
      rules: ["portal.near-death-energy"],
    });
    expect(given({ hurt: 10 }, "drain").text).toMatch("B loses 2 energy");
  });

  it("portal.energy: of a turn's energy is routine", () => {
    expect(
      using([heal(1)])
        .wait()
        .log()
        .at(-1),
    ).toEqual({
      text: "A gains 3 energy on ending the turn, and has 6.",
      detail: [],
      dice: [],
      cue: { kind: "routine" },
    });
  });

  it("portal.near-death: of a fall marks each step over the token", () => {
    const table = using([damage(10)])
      .use(0, "B")
      .use(0, "B");
    expect(lineOf(table, "is Near Death")).toMatchObject({
      pops: pop("c2", "Near Death", "harm"),
      cue: { kind: "result" },
    });
    expect(lineOf(table, "dies")).toEqual({
      text: "B dies.",
      pops: pop("c2", "Dead", "harm"),
      cue: { kind: "fall" },
      rules: ["portal.near-death", "portal.death"],
    });
    expect(lineOf(table, "pays").text).toBe("A pays 1 energy and the next turn for a second action.");
    expect(table.view().order).toEqual([
      { id: "c1", acting: false, note: "skips a turn" },
      { id: "c3", acting: true },
    ]);
    expect(after(table, () => table.wait())).toEqual(["A gave up this turn, and gains no energy."]);
  });

  it("portal.overexertion: of a fatal second Technique tells of one death", () => {
    const twice = (parts) => {
      const table = fight({
        A: { hurt: 10, moves: [move(0, damage(1)), move(0, ...parts)] },
        B: {},
        C: {},
      }).use(0, "B");
      return after(table, () => table.use(1, "B", [], { fatal: true })).slice(-2);
    };
    expect(twice([damage(1)])).toEqual(["Two Techniques while Near Death are too much for A.", "A dies."]);
    expect(twice([onUser(damage(1))])).toEqual(["A takes 1 damage from Sword > Mode 1.", "A dies."]);
  });

  it("of a condition runs until it wears off, not counting the turn in which one affects oneself", () => {
    const table = using([modifier("stamina", -9, 1)]);
    expect(after(table, () => table.use(0, "A"))).toEqual([
      "A uses Sword > Mode 0 on A.",
      "A is affected by Sword > Mode 0: −9 Stamina for 1 turn.",
    ]);
    expect(table.get("A").energy).toBe(1);
    expect(after(table, () => table.do("finish").wait().wait())).toEqual([]);
    expect(after(table, () => table.wait())).toEqual(["Sword > Mode 0 wears off A."]);
  });

  it("of damage each turn stops with its bearer's death", () => {
    const table = using([burn(1, 1), burn(1, 1)], { hurt: 10 })
      .use(0, "B")
      .do("finish");
    expect(after(table, () => table.wait())).toEqual(["B takes 1 damage from Sword > Mode 0.", "B dies."]);
  });

  it("keeps health within a maximum that falls back", () => {
    const table = using([modifier("health", 5, 1)])
      .use(0, "B")
      .set("B", "health", 15)
      .do("finish")
      .wait();
    expect(table.get("B").health).toBe(10);
  });

  it("of a move on its user alone has one hit, and names no target", () => {
    const table = fight({
      A: { moves: [{ ...move(0, damage(1), onUser(damage(2))), target: "self" }] },
      B: {},
    });
    expect(after(table, () => table.use(0))).toEqual([
      "A uses Sword > Mode 0.",
      "A takes 3 damage from Sword > Mode 0.",
    ]);
  });

  it("portal.sever: of a severed part has its damage, unless the blow has reached 0", () => {
    const cut = (hurt) => {
      const passives = [passive([], [{ name: "Arm", parts: [damage(1), modifier("dealt", -1)] }])];
      const table = using([damage(4), { kind: "sever" }], { hurt, passives });
      return after(table, () => table.use(0, "B", [], { aim: "Arm" })).slice(2);
    };
    const weakened = "B is affected by Severed Arm: −1 damage dealt for the rest of the battle.";
    expect(cut(0)).toEqual(["B's Arm is severed.", "B takes 1 damage from Severed Arm.", weakened]);
    expect(cut(6)).toEqual(["B is Near Death.", "B's Arm is severed.", weakened]);
  });

  it.each([
    [3, []],
    [4, ["Arm"]],
  ])("portal.sever: with a bonus, a roll of %i on 1d4 severs %j", (face, severed) => {
    const passives = [passive([modifier("taken", 2)], [{ name: "Arm", parts: [] }])];
    expect(
      using([damage("1d4"), { kind: "sever" }], { passives })
        .use(0, "B", [face], { aim: "Arm" })
        .get("B").severed,
    ).toEqual(severed);
  });
});

describe("the log of a tactic", () => {
  const inventory = [
    item("Rope"),
    item("Tea", move(0, heal(1))),
    item("Lamp", null, { oneTime: { name: "Flare", move: move(1, damage(2)) } }),
  ];
  const start = () => fight({ A: { inventory }, B: {} });
  const READIED =
    "A readies a one-time Technique for the next turn: Flare, with Lamp. Cost 1. One target. Deals 2 damage.";

  it.each([
    ["block", { energy: 2 }, ["A spends 2 energy to Block."]],
    ["rest", {}, ["A rests.", "A gains 1 energy from Rest, and has 4."]],
    ["grab", { thing: "0" }, ["A grabs Brick."]],
    ["item", { item: "1", target: "A" }, ["A uses Tea on A.", "A heals 0.", "A's Tea is used up."]],
    ["prepare", { item: "2" }, [READIED]],
    ["talk", { who: "B", words: "Stop" }, ["B: “Stop”"]],
    ["let-go", { who: "B", willing: true }, ["B is willing to let enemies go."]],
    ["add-thing", { name: "Urn", description: "" }, ["Now in the area: Urn."]],
    ["remove-thing", { thing: "0" }, ["No longer in the area: Brick."]],
    ["diplomacy", { words: "Peace" }, ["Words end the fight: Peace", "Ended by diplomacy"]],
  ])("%s", (type, more, lines) => {
    expect(after(start(), (table) => table.do(type, more))).toEqual(lines);
  });

  it.each([
    ["grab", { thing: "other", words: "a stick" }, "can I grab a stick?", "portal.grab"],
    ["reposition", { words: "up" }, "is there a bonus for the position “up”?", "portal.reposition"],
    ["item", { item: "0", target: "B", words: "" }, "what does Rope do to B?", "portal.item"],
    [
      "prepare",
      { item: "0", words: "Lasso" },
      "what does the one-time Technique “Lasso” do with Rope?",
      "portal.item",
    ],
  ])("%s, as a question that the GM turns down", (type, more, question, rule) => {
    const table = start().do(type, more);
    expect(lineOf(table, "asks")).toMatchObject({ text: `A asks the GM: ${question}`, rules: [rule] });
    expect(after(table, () => table.do("deny", { words: "" }))).toEqual([
      "The GM says no, and A chooses again.",
    ]);
  });

  it.each([
    [true, 2],
    [false, 3],
  ])("portal.item: on the GM's word, with used up %s, leaves %i items", (usedUp, left) => {
    const table = start()
      .do("item", { item: "0", target: "B", words: "" })
      .do("grant", { ...answersFor([damage(2)], true), usedUp });
    expect([lineOf(table, "uses").text, table.get("B").health, table.get("A").inventory.length]).toEqual([
      "A uses Rope on B.",
      8,
      left,
    ]);
  });

  it("portal.item: says when a readied Technique lapses, or gives way to another, and uses up the right item", () => {
    const readied = () => start().do("prepare", { item: "2" });
    expect(after(readied(), (table) => table.do("prepare", { item: "2" })).slice(1)).toEqual([
      "A didn't use Flare in time.",
      READIED,
    ]);
    expect(after(readied().do("finish").wait(), (table) => table.wait())).toEqual([
      "A didn't use Flare in time.",
    ]);
    expect(after(readied().do("finish").wait(), (table) => table.do("one-time", { target: "B" }))).toEqual([
      "A uses Flare on B.",
      "B takes 2 damage from Flare.",
      "A's Lamp is used up.",
    ]);
  });

  it("portal.recovery: counts harm from a position as one's own, and from the GM as an enemy's", () => {
    const moved = start()
      .do("reposition", { words: "into the fire" })
      .do("grant", answersFor([damage(10)]));
    expect([lineOf(moved, "moves").text, moved.get("A").friendlyFire]).toEqual([
      "A moves: into the fire.",
      true,
    ]);
    expect(moved.set("A", "health", 1).get("A").friendlyFire).toBe(false);
    const struck = start().do("affect", { who: "B", ...answersFor([damage(10)]), reason: "Rocks" });
    expect(struck.get("B")).toMatchObject({ health: 0, friendlyFire: false });
    expect(lineOf(struck, "Override").text).toBe("Override: an effect is applied to B. Reason: Rocks");
  });

  it.each([
    [10, "A tries to disengage, and fails."],
    [11, "A gets away."],
  ])("portal.disengage: on %i against Speed 10", (face, text) => {
    expect(lineOf(start().do("disengage", {}, [face]), text)).toEqual({
      text,
      detail: [`1d20 (${face}), which must beat the fastest enemy's Speed of 10`],
      dice: [{ label: "Disengage", faces: [face], hitOn: 11 }],
      rules: ["portal.disengage"],
    });
  });

  it("portal.disengage: follows the switch, and gives one who leaves no energy", () => {
    const willing = () => start().do("let-go", { who: "B", willing: true });
    expect(texts(willing().do("disengage")).slice(-2)).toEqual([
      "A disengages, and nobody stands in the way.",
      "Victory for B",
    ]);
    expect(texts(willing().do("let-go", { who: "B", willing: false })).at(-1)).toBe(
      "B is no longer willing to let enemies go.",
    );
  });
});

describe("portal.translation: written effects", () => {
  const noting = (moment) => ({ ...passive([written(`At ${moment}`)]), moment });
  const cast = {
    A: { moves: [move(0, damage(1), written("Sparks"))] },
    B: { passives: ["start", "turn", "hit"].map(noting) },
  };
  const seat = (id) => ({ seats: [id], gm: false });

  it("reach the GM at their moments, until they are dealt with", () => {
    const table = fight(cast).use(0, "B").do("finish");
    expect(table.view().board.notes).toEqual([
      "B's Hide: At start",
      "B's Hide: At hit",
      "A's Sword > Mode 0: Sparks",
      "B's Hide: At turn",
    ]);
    expect(table.view(seat("s2-B")).board.notes).toEqual([]);
    expect(labels(mainOffers(table, { seats: [], gm: true }))).toEqual(["Written effects are dealt with"]);
    table.do("noted");
    const told = (viewer) => texts(table, viewer).filter((text) => /For the GM|dealt with/.test(text));
    expect(told(seat("s1-A"))).toEqual(["For the GM to apply, from A's Sword > Mode 0: Sparks"]);
    expect([table.view().board.notes, told({ seats: [], gm: true }).at(-1)]).toEqual([
      [],
      "The GM has dealt with the written effects.",
    ]);
  });

  it("are kept to the latest twenty", () => {
    const table = fight(cast);
    for (let turns = 0; turns < 40; turns++) table.wait();
    expect(table.view().board.notes).toEqual(Array(20).fill("B's Hide: At turn"));
  });

  it("are hidden from other players, with Techniques and Inventory", () => {
    const passives = [
      passive([written("Secret"), heal(1)], [{ name: "Arm", parts: [written("Bleeds"), damage(1)] }]),
    ];
    const table = fight({ A: { passives, moves: [null], inventory: [item("Rope")] }, B: {} });
    const seenBy = (id) => table.view(seat(id)).board.fighters[0];
    expect(seenBy("s2-B")).toMatchObject({
      modes: [],
      inventory: [],
      passives: [passive([heal(1)], [{ name: "Arm", parts: [damage(1)] }])],
    });
    expect(seenBy("s1-A")).toMatchObject({
      modes: [{ mode: "Mode 0" }],
      inventory: [item("Rope")],
      passives,
    });
  });
});

describe("table.override: Portal's log", () => {
  it.each([
    ["set", { what: "block", value: 2 }, "B's Block is set to 2"],
    ["set", { what: "energy", value: 0 }, "B's energy is set to 0"],
    ["place", { words: "up" }, "B's position is “up”"],
    ["place", { words: "" }, "B's position is cleared"],
  ])("%s %j", (type, more, text) => {
    expect(
      after(fight({ A: {}, B: {} }), (table) => table.do(type, { who: "B", ...more, reason: "Test" })),
    ).toEqual([`Override: ${text}. Reason: Test`]);
  });

  it("tells of reaching 0 once, and lets a dropped NPC up only above 0", () => {
    const table = fight({ A: {}, B: {}, C: { npc: true } }, { npcsNearDeath: "off" });
    expect(after(table, () => table.set("B", "health", 0).set("B", "health", 0)).slice(1, -1)).toEqual([
      "B is Near Death.",
    ]);
    expect(table.get("B").friendlyFire).toBe(false);
    expect(after(table, () => table.set("C", "health", 0)).at(-1)).toBe("C drops.");
    expect(table.set("C", "health", 0).set("C", "energy", 2).get("C").fate).toBe("dropped");
    expect(table.set("C", "health", 1).get("C").fate).toBeNull();
  });

  it("clears a severed part with its effect, and nothing else", () => {
    const passives = [passive([], [{ name: "Arm", parts: [modifier("dealt", -1)] }])];
    const table = using([damage(1), { kind: "sever" }, burn(1, 3)], { passives }).use(0, "B", [], {
      aim: "Arm",
    });
    table.do("clear", { who: "B", what: "2", reason: "Test" });
    expect(texts(table).at(-1)).toBe("Override: “The loss of Arm” is cleared from B. Reason: Test");
    expect(table.get("B")).toMatchObject({ severed: [], conditions: [{ name: "Sword > Mode 0" }] });
  });
});

describe("a Portal battle from outside", () => {
  const passives = [passive([], [{ name: "Arm", parts: [] }])];
  const played = () =>
    using([damage(2), { kind: "sever" }, burn(1, 3)], { passives })
      .use(0, "B", [], { aim: "Arm" })
      .do("block", { energy: 1 });

  it("reads as text, with a bar for each token", () => {
    const table = played().do("place", { who: "C", words: "up", reason: "Test" }).set("C", "health", 0);
    const status = (id) => portalText.status(table.view(), id).filter(Boolean);
    expect(["c1", "c2", "c3", "c9"].map(status)).toEqual([
      ["Health 10/10", "Energy 4", "Block 1", "skips a turn"],
      ["Health 8/10", "Energy 3", "Sword > Mode 0", "Arm severed"],
      ["Health 0/10", "Energy 3", "Near Death", "up"],
      [],
    ]);
    const { health, marks } = portalText.token(table.view(), "c2");
    expect([health, marks[0], portalText.token(table.view(), "c9")]).toEqual([
      { left: 8, max: 10 },
      "Energy 3",
      undefined,
    ]);
  });

  it("counts one who has fled among the survivors of a simulation", () => {
    const { survived } = portal.battle.rules.simulation;
    expect([null, "fled", "dropped", "dead"].map((fate) => survived({ fate }))).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  it("table.orders: gives whose turn it is, the share of health, and an alarm for Near Death", () => {
    const table = played().set("C", "health", 0);
    const { orders, computer } = portal.battle.rules;
    expect([
      orders.actorOf(table.state),
      orders.healthOf(table.view(), "c2"),
      orders.alarms(table.view()),
    ]).toEqual(["c2", 0.8, ["C is Near Death."]]);
    expect(computer.harm(table.get("B"))).toBeGreaterThan(computer.harm(table.get("A")));
  });
});

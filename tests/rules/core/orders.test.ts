import { describe, expect, it } from "vitest";
import { pick } from "@/lib/rules/core/choice";
import { alarmIn, conditionThatHolds, nextAction, noting, recapOf } from "@/lib/rules/core/orders/follow";
import { laterChoices, summaryOf, vetPlan } from "@/lib/rules/core/orders/vet";
import { commandText } from "@/lib/rules/core/orders/words";
import { refuse } from "@/lib/rules/core/refusal";

const TIRED = refuse("a.rule", "It is tired.");
const [HIT, REST, BLAST] = [{ type: "hit" }, { type: "rest" }, { type: "blast" }];
const OUTLOOKS = [
  { who: "pip", choices: [{ command: HIT, label: "Nip" }] },
  {
    who: "wick",
    choices: [
      { command: HIT, label: "Hit" },
      { command: REST, label: "Rest" },
      { command: BLAST, label: "Blast", disabled: TIRED },
    ],
  },
  { who: "fallen", choices: [{ command: HIT, label: "Hit" }] },
];
const situation = (health = 1, round = 3) => ({
  round,
  alarms: [],
  standing: [
    { id: "pip", name: "Pip", health: 1 },
    { id: "wick", name: "Wick", health },
    { id: "wall", name: "Wall", health: null },
  ],
});
const order = (more = {}) => ({ who: "wick", steps: [HIT], afterwards: "again", conditions: [], ...more });
const plan = (more, rounds = 5) => ({ orders: [order(more)], rounds });
const when = (under, command, whose = "wick") => ({ whose, under, command });
const times = (count, item) => Array(count).fill(item);

describe("table.orders: a plan", () => {
  it.each([
    [
      "six steps, three conditions and 30 rounds",
      plan({ steps: times(6, HIT), conditions: times(3, when("half", REST)) }, 30),
      1,
    ],
    ["one round", plan({}, 1), 1],
    ["a later step that is barred for now", plan({ steps: [REST, BLAST] }), 1],
    ["a barred action under a condition that doesn't hold", plan({ conditions: [when("half", BLAST)] }), 1],
    [
      "a barred first step, while a condition comes before it",
      plan({ steps: [BLAST], conditions: [when("half", REST)] }),
      0.4,
    ],
    ["a call that isn't due yet", plan({ conditions: [when("half", null)] }), 0.5],
    ["orders for two", { orders: [order(), order({ who: "pip" })], rounds: 2 }, 1],
  ])("may have %s", (_what, given, health) =>
    expect(vetPlan(given, OUTLOOKS, situation(health))).toBeUndefined(),
  );

  it.each([
    [{ orders: [], rounds: 5 }, "Pick at least one action."],
    [plan({}, 0), "Standing orders last from 1 to 30 rounds, not 0."],
    [plan({}, 31), "Standing orders last from 1 to 30 rounds, not 31."],
    [{ orders: [order(), order()], rounds: 5 }, "Each combatant takes one set of orders."],
    [plan({ who: "wall" }), "Orders are for combatants of yours that have a turn coming."],
    [plan({ who: "fallen" }), "Orders are for combatants of yours that have a turn coming."],
    [plan({ steps: [] }), "Wick's orders take from 1 to 6 steps, not 0."],
    [plan({ steps: times(7, HIT) }), "Wick's orders take from 1 to 6 steps, not 7."],
    [plan({ conditions: times(4, when("quarter", REST)) }), "Wick's orders take at most 3 conditions."],
    [
      plan({ conditions: [when("half", null)] }),
      "Wick's orders would call you at once: that health is under half already.",
    ],
    [
      plan({ steps: [HIT, { type: "fly" }] }),
      "Wick's step 2 can't be played. That isn't one of its actions.",
    ],
    [
      plan({ conditions: [when("third", REST), when("half", REST, "ghost")] }),
      "Wick's condition 2 is about someone who isn't in the fight.",
    ],
    [
      plan({ conditions: [when("half", REST, "wall")] }),
      "Wick's condition 1 can't be judged: Wall has no health to watch.",
    ],
    [plan({ steps: [BLAST] }), "Wick's step 1 can't be played. It is tired.", "a.rule"],
    [
      plan({ conditions: [when("half", BLAST)] }),
      "Wick's condition 1 can't be played. It is tired.",
      "a.rule",
    ],
  ])("is refused with its cause (%#)", (given, sentence, rule = "table.orders") => {
    expect(vetPlan(given, OUTLOOKS, situation(0.4))).toEqual(refuse(rule, sentence));
  });

  it.each([
    [{}, "Wick: Hit every turn. For 5 rounds."],
    [{ afterwards: "call" }, "Wick: Hit, then call me. For 5 rounds."],
    [{ steps: [REST, BLAST] }, "Wick: Rest, then Blast, over and over. For 5 rounds."],
    [{ steps: [REST, HIT], afterwards: "last" }, "Wick: Rest, then Hit from there on. For 5 rounds."],
    [
      { conditions: [when("third", REST), when("quarter", null, "pip")] },
      "Wick: Hit every turn. If Wick is under a third health: Rest. If Pip is under a quarter health: call me. For 5 rounds.",
    ],
  ])("reads back in words (%#)", (more, text) =>
    expect(summaryOf(plan(more), OUTLOOKS, situation())).toBe(text),
  );

  it("words a command by the labels of what was picked, and leaves out what wasn't", () => {
    const options = ["a", "b", "c"].map((value) => ({ value, label: value.toUpperCase() }));
    const fields = [
      pick("one", "One", options),
      { kind: "many", name: "some", options },
      { kind: "flag", name: "hard", label: "Hard" },
      { kind: "number", name: "cost" },
      { kind: "text", name: "cry" },
    ];
    const text = (command) => commandText({ label: "Hit", fields }, command);
    expect(text({ one: "b", some: ["a", "c"], hard: true, cost: 0, cry: "Ha" })).toBe(
      "Hit (B, A, C, Hard, 0, Ha)",
    );
    expect(text({ hard: false, cry: "" })).toBe("Hit");
  });

  it("offers for later what is barred now, and says why, but nothing that can't be answered", () => {
    const inner = pick("y", "Y", [{ value: "b", disabled: TIRED }]);
    const asking = (label, field) => ({ label, detail: "Plain", fields: () => [field] });
    const later = laterChoices([
      { label: "Blast", disabled: TIRED, fields: () => [pick("x", "X", [{ value: "a", next: [inner] }])] },
      asking("Exact", { kind: "number", min: 2, max: 2 }),
      asking("Say", { kind: "text" }),
      asking("Too dear", { kind: "number", min: 3, max: 2 }),
      asking("At nobody", pick("x", "X", [])),
    ]);
    const why = "Not just now: It is tired.";
    expect(later.map(({ label, detail, disabled }) => [label, detail, disabled])).toEqual([
      ["Blast", why, undefined],
      ["Exact", "Plain", undefined],
      ["Say", "Plain", undefined],
    ]);
    expect(later[0].fields()[0].options).toEqual([
      { value: "a", next: [pick("y", "Y", [{ value: "b", detail: why }])] },
    ]);
  });
});

describe("table.orders: following a plan", () => {
  /** What it does at each of these moments. */
  function follow(given, situations) {
    let progress = noting(situation());
    return situations.map((now) => {
      const next = nextAction(given, given.orders[0], progress, now);
      progress = next.progress ?? progress;
      return next.stop ?? next.command.type;
    });
  }

  it.each([
    ["again", ["rest", "hit", "rest", "hit"]],
    ["last", ["rest", "hit", "hit", "hit"]],
    ["call", ["rest", "hit", ...times(2, "Wick has taken its last step.")]],
  ])("goes on after the last step as “%s” says", (afterwards, done) => {
    expect(follow(plan({ steps: [REST, HIT], afterwards }), times(4, situation()))).toEqual(done);
  });

  it.each([
    ["half", 1 / 2],
    ["third", 1 / 3],
    ["quarter", 1 / 4],
  ])("takes “under %s” strictly", (under, share) => {
    const holds = (health, whose) =>
      !!conditionThatHolds(order({ conditions: [when(under, REST, whose)] }), situation(health));
    expect([holds(share), holds(share - 0.01), holds(0, "wall"), holds(0, "ghost")]).toEqual([
      false,
      true,
      false,
      false,
    ]);
  });

  it("puts the first condition that holds before the next step, and doesn't use that up", () => {
    const given = plan({ steps: [HIT, BLAST], conditions: [when("quarter", null), when("half", REST)] });
    expect(
      follow(
        given,
        [1, 0.4, 1, 0.2].map((health) => situation(health)),
      ),
    ).toEqual(["hit", "rest", "blast", "Wick is under a quarter health."]);
  });

  it("counts its rounds from its first action", () => {
    expect(
      follow(
        plan({}, 2),
        [7, 8, 9].map((round) => situation(1, round)),
      ),
    ).toEqual(["hit", "hit", "The rounds that you set are over."]);
  });

  it("stops after four actions for each combatant and round", () => {
    const done = follow({ orders: [order(), order({ who: "pip" })], rounds: 3 }, times(25, situation()));
    expect(done).toEqual([
      ...times(24, "hit"),
      "They were making choice after choice without ending a turn.",
    ]);
  });

  it("calls its player when anyone is out, or for an alarm that is new", () => {
    const progress = noting({ ...situation(), alarms: ["Old."] });
    const { standing } = situation();
    expect(alarmIn({ standing, alarms: ["Old."] }, progress)).toBeUndefined();
    expect(alarmIn({ standing, alarms: ["Old.", "New."] }, progress)).toBe("New.");
    expect(alarmIn({ standing: standing.slice(1), alarms: ["New."] }, progress)).toBe(
      "Pip is out of the fight.",
    );
    expect(alarmIn({ standing: standing.slice(2), alarms: [] }, progress)).toBe(
      "Pip and Wick are out of the fight.",
    );
  });

  it("recaps its rounds, with the health of up to six", () => {
    const span = { first: 3, latest: 5 };
    const crowd = (count) => ({ standing: times(count, { name: "Rat", health: 1 }) });
    expect(recapOf({ span: null }, situation())).toBe("");
    expect(recapOf({ span }, situation(0.25))).toBe("They played 3 rounds. Health: Pip 100%, Wick 25%.");
    expect(recapOf({ span }, crowd(6))).toContain("Health");
    expect([0, 7].map((count) => recapOf({ span }, crowd(count)))).toEqual(times(2, "They played 3 rounds."));
  });
});

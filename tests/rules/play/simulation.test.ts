import { describe, expect, it } from "vitest";
import { z } from "zod";
import { defineBattle } from "@/lib/rules/core/battle/define";
import { diceFrom, seededDice } from "@/lib/rules/core/dice";
import { refuse } from "@/lib/rules/core/refusal";
import { AIMS, fitFoes } from "@/lib/rules/play/fit";
import { chanceOf, roundSpread, runTrial, trialWorld } from "@/lib/rules/play/odds";
import { decide, playOut, viewerFor } from "@/lib/rules/play/playout";
import { progressOf } from "@/lib/rules/play/stalemate";
import { approvedSheet } from "../../support/table";

/** One throw settles it: the hero wins with the chance that the foe's `luck` gives, or at `luck` null nobody ever does. */
const RULES = {
  version: 1,
  sheetKinds: ["kid"],
  commands: z.object({ type: z.enum(["throw", "toss"]) }),
  enlist: (_state, base, { data }) => ({ ...base, up: true, luck: data.luck }),
  begin: (state) => void (state.round = 1),
  canFight: ({ up }) => up,
  waitingOn: ({ round, combatants }) => [{ id: `r${round}`, seat: combatants[0].seat }],
  apply(state, _actor, { type }, { world }) {
    const [hero, foe] = state.combatants;
    state.last = type;
    if (foe.luck === null) state.round += 1;
    else (world.dice.below(1000) < foe.luck * 1000 ? foe : hero).up = false;
  },
  view: () => null,
  order: () => [],
  choices: ({ phase, waitingOn: [turn] }) =>
    phase === "fight"
      ? ["toss", "throw"].map((type) => ({
          command: { type },
          label: type,
          seat: turn.seat,
          decision: turn.id,
        }))
      : [],
  computer: { suggest: () => ({ type: "throw" }), harm: ({ harm }) => harm },
};
const battle = defineBattle(RULES);
const setup = {
  title: "",
  practice: true,
  quickStart: true,
  layout: null,
  sides: ["hero", "foe"].map((name) => ({ name, entries: [{ sheetId: name, placement: null }] })),
};
const trial = (luck) => ({
  setup,
  options: {},
  records: [],
  sheets: ["hero", "foe"].map((name) => approvedSheet(name, "kid", { name, luck })),
});
const world = (luck) =>
  trialWorld(
    trial(luck),
    diceFrom(() => 0),
  );

describe("a simulated battle", () => {
  it("is played to its result, each side in its own style", () => {
    const play = (style) => playOut(battle, setup, world(1), (side) => (side === "s1" ? style : "neither"));
    expect(play("computer")).toMatchObject({
      finished: true,
      decisions: 1,
      state: { phase: "over", last: "throw" },
    });
    expect(play("random").state.last).toBe("toss");
  });

  it("counts as unfinished at round 200", () => {
    expect(playOut(battle, setup, world(null), () => "random")).toMatchObject({
      finished: false,
      decisions: 199,
      state: { round: 200 },
    });
    expect(runTrial({ battle }, setup, world(null))).toEqual({ winner: null, rounds: 200, fallen: [] });
  });

  it("says who won and who fell, by the game's own idea of surviving if it has one", () => {
    expect(runTrial({ battle }, setup, world(0))).toEqual({ winner: "s2", rounds: 1, fallen: ["c1"] });
    expect(
      runTrial({ battle: defineBattle({ ...RULES, simulation: { survived: () => true } }) }, setup, world(0))
        .fallen,
    ).toEqual([]);
  });

  it("stops with the cause when the rules refuse what it needs", () => {
    expect(() => playOut(battle, { ...setup, sides: [] }, world(1))).toThrow(
      "A battle needs at least two sides",
    );
    const stubborn = defineBattle({ ...RULES, apply: () => refuse(null, "No.") });
    expect(() => playOut(stubborn, setup, world(1), () => "random")).toThrow(
      "toss was offered and then refused: No.",
    );
  });

  it("decides from one seat's view, and leaves the GM's judgement to the computer", () => {
    expect(["a", null].map((seat) => viewerFor({ seat }))).toEqual([
      { seats: ["a"], gm: false },
      { seats: [], gm: true },
    ]);
    const choice = (type, more) => ({ command: { type, who: "x" }, decision: "d", ...more });
    const choices = [
      choice("other", { decision: "e" }),
      choice("barred", { disabled: {} }),
      choice("menu", { aside: true }),
      choice("plain"),
      choice("wise"),
    ];
    const procedure = {
      view: () => null,
      choices: () => choices,
      computer: { suggest: () => ({ type: "wise", who: "x" }) },
    };
    expect(
      ["a", null].map(
        (seat) => decide(procedure, {}, { id: "d", seat }, "random", world()).choice.command.type,
      ),
    ).toEqual(["plain", "wise"]);
  });

  it("reads the records that its trial brings", () => {
    const records = [
      ["a", "1"],
      ["b", "2"],
      ["b", "1"],
    ].map(([kind, id]) => ({ kind, id, data: kind + id }));
    const facts = trialWorld({ ...trial(), records });
    expect([facts.record("b", "1"), facts.record("a", "2"), facts.records("b")]).toEqual([
      "b1",
      undefined,
      records.slice(1),
    ]);
  });
});

describe("the odds", () => {
  // Wilson's 95% interval for 2 in 10 runs from 0.0567 to 0.5098.
  it.each([
    [2, 0.2],
    [8, 0.8],
  ])("of %i in 10 may be off by the longer arm of Wilson's interval", (wins, chance) => {
    expect(chanceOf([...Array(10).keys()], (run) => run < wins)).toEqual({
      chance,
      margin: expect.closeTo(0.3098, 3),
    });
  });

  it("group rounds only when there are more than twenty different ones", () => {
    const spread = (...rounds) => roundSpread(rounds.map((count) => ({ rounds: count })));
    expect(spread(3, 3, 5, 3)).toEqual([
      { label: "3", share: 0.75 },
      { label: "4", share: 0 },
      { label: "5", share: 0.25 },
    ]);
    expect(spread(3, 22)).toHaveLength(20);
    expect(spread(3, 4, 5, 23).filter(({ share }) => share)).toEqual([
      { label: "3+", share: 0.5 },
      { label: "5+", share: 0.25 },
      { label: "23+", share: 0.25 },
    ]);
  });
});

describe("table.prepared: fitting a fight", () => {
  function fit(aim, luckAt) {
    const game = { battle, opponents: { scaled: ({ data }, factor) => ({ ...data, luck: luckAt(factor) }) } };
    const fitting = fitFoes(game, trial(), { foes: [trial().sheets[1]], side: "s1", aim }, seededDice(1));
    for (let battles = 0; ; battles++) {
      const { done, value } = fitting.next();
      if (done) return { ...value, luck: value.sheets[0].data.luck, played: battles };
    }
  }

  it.each(Object.entries(AIMS))("makes it %s, and reports on 300 fresh battles", (_name, aim) => {
    const { luck, chance, battles, played } = fit(aim, (factor) => 1 / (1 + factor / 4));
    expect(Math.abs(luck - aim)).toBeLessThan(0.12);
    expect(Math.abs(chance - luck)).toBeLessThan(0.08);
    expect([battles, played]).toEqual([300, 9 * 60 + 300]);
  });

  it.each([
    [0.6, 1],
    [0.56, 1],
    [0.4, 0],
    [0.52, 0],
  ])("errs away from a fair fight where the odds jump, at an aim of %f", (aim, luck) => {
    expect(fit(aim, (factor) => (factor < 2 ? 1 : 0)).luck).toBe(luck);
  });
});

describe("a fight's progress", () => {
  const before = { standing: 2, harm: 5, round: 3 };
  const state = (harm, round, more = {}) => ({
    round,
    combatants: [
      { up: true, harm },
      { up: true, harm: 1, ...more },
      { up: false, harm: 9 },
    ],
  });
  it.each([
    ["the same harm", state(4, 9), before],
    ["less harm", state(1, 3), before],
    ["more harm than ever", state(5, 9), { standing: 2, harm: 6, round: 9 }],
    ["one fewer standing", state(1, 9, { gone: true }), { standing: 1, harm: 1, round: 9 }],
    ["an undo to an earlier round", state(1, 2), { standing: 2, harm: 2, round: 2 }],
  ])("after %s", (_what, now, progress) => expect(progressOf(battle, now, before)).toEqual(progress));

  it("starts where the fight stands, even in a game that measures no harm", () => {
    expect(progressOf({ rules: { canFight: RULES.canFight } }, state(4, 1))).toEqual({
      standing: 2,
      harm: 0,
      round: 1,
    });
  });
});

import { describe, expect, it } from "vitest";
import { beatsOf, BUDGET_MS } from "@/components/playback/beats";
import { newsAfter } from "@/components/playback/looked";
import { headlineOf, hitsViewer, latestOf, momentsOf, sentenceOf } from "@/lib/rules/play/moments";
import { folded, shortList } from "@/components/playback/short-list";
import { frameEvent } from "@/lib/rules/core/battle/helpers";
import { sum } from "@/lib/rules/core/words";
import { happening } from "@/lib/rules/portal/events";
import { findGame, GAMES } from "@/lib/rules/registry";
import { said } from "@/lib/rules/spheres/battle/events";
import { note } from "@/lib/rules/voltage/battle/events";
import { steps } from "../support/random-battle";

const [ANA, BEN, CY] = ["Ana", "Ben", "Cy"].map((name, index) => ({ id: `c${index + 1}`, name, seat: name }));
const seenBy = ({ seat }) => ({ tokens: [ANA, BEN, CY], viewer: { seats: [seat], gm: false } });
const stepOf = (game, events, more = {}) => ({
  n: 2,
  kind: "step",
  lines: events.map((event) => findGame(game).battle.describe(event)),
  ...more,
});
const told = (game, ...events) => momentsOf([stepOf(game, events)]).map(sentenceOf);

const tackle = (by, on) => note("voltage.moves", "useOn", by.name, "Tackle", on.name);
const loses = ({ id, name }, hp, matchup = "neutral") => ({
  type: "hit",
  ...{ id, name, matchup, moveType: "Fire", stages: [] },
  changes: hp ? [{ stat: "hp", from: 9, to: 9 - hp }] : [],
});
const takes = (who, damage, source) => ({
  type: "hit",
  ...{ who, source, health: 5 },
  roll: { dice: [], faces: [], total: damage },
  hit: { damage, blocked: 0, changes: [] },
});

describe("a moment's sentence", () => {
  it("joins an action to its results", () => {
    expect(told("voltage", tackle(ANA, BEN), loses(BEN, 3, "weak"), note("", "faint", "Ben"))).toEqual([
      "Ana uses Tackle on Ben: −3 HP (Weak to Fire). Ben faints!",
    ]);
  });

  it("names whoever took the blow in its target's place", () => {
    expect(told("voltage", tackle(ANA, BEN), note("", "covered", "Cy", "Ben"), loses(CY, 2))).toEqual([
      "Ana uses Tackle on Ben: −2 HP to Cy. Cy takes it in place of Ben.",
    ]);
  });

  it("keeps several targets apart, and a burn apart from the action before it", () => {
    const turnEnds = {
      type: "energy",
      who: ANA,
      why: "on ending the turn",
      roll: null,
      change: 2,
      energy: 4,
    };
    const blast = [
      happening("technique", ANA, "Blast on Ben and Cy"),
      takes(BEN, 4, "Blast"),
      takes(CY, 0, "Blast"),
    ];
    expect(told("portal", ...blast, turnEnds, takes(ANA, 1, "Embers"), happening("dies", ANA))).toEqual([
      "Ana uses Blast on Ben and Cy: 4 damage to Ben, no damage to Cy.",
      "Ana takes 1 damage from Embers. Ana dies.",
    ]);
  });

  it("tells what a reveal showed, and leaves bookkeeping out", () => {
    const reveal = {
      ...said("Revealed.", "spheres.round"),
      detail: ["Ana: Strong attack on Ben", "Ben: No action"],
    };
    const round = { ...frameEvent("Round 2", "spheres.round"), heading: true };
    expect(
      told("spheres", frameEvent("Ana is ready."), said("Ana has chosen.", "table.sealed"), reveal, round),
    ).toEqual(["Ana: Strong attack on Ben; Ben: No action."]);
  });

  it("marks a blow of Aspects that was stored without its dealer", () => {
    const judged = {
      type: "judged",
      title: "Ana tries",
      verdict: "Success",
      blow: { on: "c2", name: "Ben", hits: 1 },
    };
    const [moment] = momentsOf([stepOf("aspects", [judged])]);
    expect([sentenceOf(moment), hitsViewer(moment, seenBy(BEN))]).toEqual([
      "Ana tries: Success. 1 hit on Ben.",
      true,
    ]);
  });
});

describe("the recap", () => {
  const attack = (by, on, hp, more) => stepOf("voltage", [tackle(by, on), loses(on, hp)], more);

  it("marks what harmed the viewer's own, and leads with it", () => {
    const moments = momentsOf([attack(ANA, BEN, 2), attack(CY, BEN, 0), attack(BEN, CY, 1)]);
    expect(moments.map((moment) => hitsViewer(moment, seenBy(BEN)))).toEqual([true, false, false]);
    expect([BEN, ANA].map((who) => headlineOf(moments, seenBy(who)))).toEqual([moments[0], moments[2]]);
  });

  it("marks nothing for one who plays every side", () => {
    const [moment] = momentsOf([attack(ANA, BEN, 2)]);
    expect(hitsViewer(moment, { tokens: [ANA, BEN], viewer: { seats: ["Ana", "Ben"], gm: true } })).toBe(
      false,
    );
  });

  it("looks past the end of a turn, chat and what was undone", () => {
    const ended = stepOf("voltage", [note("", "pass", "Ana")]);
    const log = [
      attack(ANA, BEN, 2),
      ended,
      { kind: "chat", text: "Ow" },
      attack(BEN, ANA, 1, { struck: true }),
    ];
    expect(sentenceOf(latestOf(log, seenBy(BEN)))).toBe("Ana uses Tackle on Ben: −2 HP.");
  });

  it("tells what a long run repeats once, at its last time", () => {
    const moments = momentsOf([
      ...Array.from({ length: 12 }, () => attack(ANA, BEN, 2)),
      attack(BEN, ANA, 1),
    ]);
    expect([...folded(moments)]).toEqual([
      [moments[11], 12],
      [moments[12], 1],
    ]);
  });

  it("is short, but drops no hit on the viewer", () => {
    const moments = momentsOf([attack(ANA, BEN, 2), ...Array.from({ length: 30 }, () => attack(ANA, CY, 1))]);
    expect(shortList(moments, seenBy(BEN))).toEqual([moments[0], ...moments.slice(-7)]);
  });

  it.each([
    ["my last turn", { mine: true, turn: 4 }, 4],
    ["my last look, if that is later", { mine: true, turn: 4, look: { step: 6 } }, 6],
    ["a turn that I took elsewhere since", { mine: true, turn: 4, look: { step: 2 } }, 4],
    [
      "my last look, if my turn was taken from the queue",
      { mine: true, turn: 4, look: { step: 2, queued: true } },
      2,
    ],
    ["the set-up, if I have yet to play", { mine: true }, 1],
    ["now, for an onlooker's first visit", { mine: false }, 9],
  ])("starts after %s", (_, { mine, turn, look }, expected) => {
    const log = turn
      ? [
          { n: turn, kind: "step", by: "Ana" },
          { n: 8, kind: "chat", by: "Ana" },
        ]
      : [];
    expect(newsAfter({ step: 9, log, orders: [], seats: [{ mine }] }, "Ana", look)).toBe(expected);
  });
});

describe.each(GAMES)("a battle of $name", (game) => {
  const played = [1, 3, 4].map((seed) => [...steps(game, seed)]);
  const logOf = (battle) => battle.map(({ events }, index) => stepOf(game.id, events, { n: index + 2 }));

  it("has attacks that travel, and its cues name only its combatants", () => {
    const cuesOf = (battle) => logOf(battle).flatMap(({ lines }) => lines.flatMap(({ cue }) => cue ?? []));
    for (const battle of played) {
      const names = battle.at(-1).state.combatants.map(({ name }) => name);
      const named = cuesOf(battle).flatMap(({ by = [], on = [] }) => [...by, ...on]);
      expect(named.filter((name) => !names.includes(name))).toEqual([]);
    }
    const travels = ({ lines }) => lines[0].cue?.by?.length && lines.some(({ cue }) => cue?.on?.length);
    expect(played.flatMap((battle) => momentsOf(logOf(battle))).some(travels)).toBe(true);
  });

  it("plays back whole and in order within the budget, however long it is", () => {
    for (const moments of played.map((battle) => momentsOf(logOf(battle)))) {
      const beats = beatsOf(moments);
      expect(beats.flatMap((beat) => beat.moments)).toEqual(moments);
      expect(sum(beats.map(({ leadMs, restMs }) => leadMs + restMs))).toBeLessThanOrEqual(BUDGET_MS);
    }
  });
});

import { describe, expect, it } from "vitest";
import { aspects } from "@/lib/rules/aspects";
import { aspectsText } from "@/lib/rules/aspects/paste";
import { diceFrom } from "@/lib/rules/core/dice";
import { decide } from "@/lib/rules/play/playout";
import { campaign, mon } from "./support";

const [GM, ANA] = [
  { seats: [], gm: true },
  { seats: ["s1-ana"], gm: false },
];

/** Ana's Pip (c1) against the GM's wild mons, Newt (c2) and whoever else is named. */
function contest({ hits = true, others = [], table = campaign() } = {}) {
  table.sheets.push(...others.map((name) => mon(name, { name })));
  const side = (name, ids) => ({ name, entries: ids.map((sheetId) => ({ sheetId, placement: {} })) });
  const ring = table.open("battle", {
    title: "Tug",
    practice: false,
    quickStart: true,
    layout: { hits },
    sides: [side("Home", ["pip"]), side("Wild", ["wild", ...others])],
  });
  return Object.assign(ring, {
    labels: (viewer) => ring.offers(viewer).flatMap(({ label, aside }) => (aside ? [] : label)),
    offer: (label, viewer) => ring.offers(viewer).find((each) => each.label === label),
    declare: (...harms) =>
      harms.forEach((harm, index) =>
        ring.play({
          type: "declare",
          who: `c${index + 1}`,
          action: "Pounce",
          intent: index ? "" : "a snack",
          ...(hits && { harm }),
        }),
      ),
    rolling: (faces, command) => (table.faces.push(...faces), ring.play(command)),
    oppose: (faces, more) =>
      ring.rolling(faces, { type: "oppose", who: "c1", other: "c2", middle: "7", ...more }),
    suggested: () =>
      decide(aspects.battle, ring.state, ring.waitingOn()[0], "computer", {
        ...table.world,
        dice: diceFrom(() => 0),
      }).command,
  });
}
const names = ({ fields }) => fields.map(({ name }) => name);

describe("aspects.declare: what is offered", () => {
  it("is a declaration for each player, which starts from the old one when it is changed", () => {
    const ring = contest();
    expect([ring.labels(ANA), ring.labels(GM)]).toEqual([["Declare for Pip"], ["We said it aloud"]]);
    expect(ring.offer("Declare for Pip")).toMatchObject({
      seat: "s1-ana",
      decision: "declare:1:c1",
      detail: "Damp",
    });
    ring.declare(true);
    expect(ring.offer("Change Pip's declaration", ANA).fields).toMatchObject([
      { initial: "Pounce" },
      { initial: "a snack", optional: true },
      { name: "harm", initial: true },
    ]);
    expect(ring.waitingOn()).toEqual([{ id: "declare:1:c2", seat: "s2-gm", prompt: "Declare for Newt" }]);
    expect(names(contest({ hits: false }).offer("Declare for Pip"))).toEqual(["action", "intent"]);
  });

  it("is then the GM's judgement of each, alone or paired, before the round can end", () => {
    const ring = contest();
    ring.declare(true, false);
    expect([ring.labels(ANA), ring.labels(GM)]).toEqual([
      [],
      ["Pair Pip", "Judge Pip alone", "Pair Newt", "Judge Newt alone", "End the round"],
    ]);
    expect(ring.offer("End the round")).toMatchObject({
      decision: "judge:1:0",
      detail: "",
      disabled: { refused: "Judge Pip and Newt first." },
    });
    expect(ring.offer("Judge Pip alone").fields).toMatchObject([
      { initial: "4" },
      { label: "Who is it attacking?", options: [{ value: "c2" }] },
    ]);
    expect(names(ring.offer("Judge Newt alone"))).toEqual(["difficulty", "degrees"]);
    ring.oppose([1, 1]);
    expect(ring.offer("End the round")).toMatchObject({ decision: "judge:1:1", detail: "Newt takes 2 hits" });
    expect(ring.offers(GM).filter(({ command }) => command.type === "oppose")).toMatchObject(
      Array(2).fill({ group: "Another opposed roll", aside: true }),
    );
  });

  it("aspects.opposed: names each advantage with its odds", () => {
    const middles = (others) => {
      const ring = contest({ others });
      ring.declare(true, true, ...others.map(() => true));
      const { fields } = ring.offer("Pair Pip");
      expect(fields).toMatchObject([{ options: { length: 1 + others.length } }, { initial: "7" }]);
      return fields[1].options.map(({ value, label, detail }) => `${value} ${label} (${detail})`);
    };
    expect([0, 3, 4].map((index) => middles([])[index])).toEqual([
      "10 Pip: large advantage (Pip 83% · draw 8% · Newt 8%)",
      "7 No advantage (Pip 42% · draw 17% · Newt 42%)",
      "6 Newt: small advantage (Pip 28% · draw 14% · Newt 58%)",
    ]);
    expect(middles(["Eft"])[5]).toContain("The other: moderate advantage");
  });

  it("asks the GM about harm for what was said aloud, where there are hits", () => {
    const [ring, wordy] = [contest(), contest({ hits: false })];
    for (const each of [ring, wordy]) each.play({ type: "aloud", round: 1 });
    expect(ring.offer("Pair Pip").fields[2]).toMatchObject({ name: "harm", initial: true });
    expect(ring.offer("Judge Pip alone").fields[1]).toMatchObject({
      initial: "nobody",
      options: [{ value: "nobody", next: [{ name: "degrees" }] }, { value: "c2" }],
    });
    expect(["Pair Pip", "Judge Pip alone"].map((label) => names(wordy.offer(label)))).toEqual([
      ["other", "middle"],
      ["difficulty", "degrees"],
    ]);
    expect(ring.log().at(-1)).toEqual({
      text: "Said aloud: what Pip and Newt will do.",
      cue: { kind: "routine" },
    });
    expect([false, true].map((harm) => ring.oppose([1, 2], { harm }).events[0].blow)).toEqual([
      null,
      { on: "c2", name: "Newt", hits: 1 },
    ]);
  });

  it("aspects.endurance: lets the GM call a contest in words, which answers the judging", () => {
    const ring = contest({ hits: false });
    expect(ring.offer("Call the contest")).toMatchObject({
      decision: null,
      fields: [{ options: [{ value: "s1", label: "Home" }, { value: "s2" }, { value: "none" }] }],
    });
    ring.declare(false, false);
    expect([
      ring.offer("Call the contest").decision,
      ring.offer("Set hits"),
      ring.offer("Call the contest", ANA),
    ]).toEqual(["judge:1:0", undefined, undefined]);
  });

  it("keeps the last four tellings of this round's results and the last one's", () => {
    const ring = contest();
    for (let round = 1; round <= 2; round++) {
      ring.declare(false, false);
      ring.oppose([3, 4]);
      ring.play({ type: "endRound" });
    }
    ring.declare(false, false);
    ring.rolling([], { type: "check", who: "c2", difficulty: "easy", degrees: false });
    const asked = (viewer) => ring.offer("Narrate", viewer);
    expect(asked(GM)).toMatchObject({
      seat: null,
      fields: [
        {
          initial: "3.1",
          options: [{ value: "2.1", label: "Pip against Newt", detail: "Round 2: A draw" }, { value: "3.1" }],
        },
        { long: true },
      ],
    });
    expect(asked(ANA)).toMatchObject({ seat: "s1-ana", fields: [{ initial: "2.1" }, {}] });
    for (const text of "abcde") ring.play({ type: "narrate", judgement: "2.1", text }, text < "e" ? ANA : GM);
    expect(ring.view().board.judgements.map(({ story }) => story.map(({ by, text }) => by + text))).toEqual([
      ["Anab", "Anac", "Anad", "GMe"],
      [],
    ]);
    expect(ring.texts().at(-1)).toBe("GM tells it: e");
  });
});

describe("a contest's log", () => {
  it("tells the declarations, each judgement with its dice, and the hits as they land", () => {
    const ring = contest();
    ring.declare(true, false);
    ring.rolling([4, 3], { type: "check", who: "c1", difficulty: "4", victim: "c2" });
    ring.rolling([2], { type: "check", who: "c2", difficulty: "3", degrees: false });
    ring.play({ type: "endRound" });
    expect(ring.log().slice(4, -1)).toEqual([
      { text: "Newt has declared.", cue: { kind: "routine" } },
      { text: "Pip: “Pounce”, hoping for “a snack”. It means harm.", cue: { kind: "reveal" } },
      { text: "Newt: “Pounce”.", cue: { kind: "reveal" } },
      {
        text: "Pip tries: Critical success. 2 hits on Newt.",
        detail: ["Rolled 4, needing 4 or more; 3 on the d3"],
        dice: [
          { label: "d6", faces: [4], hitOn: 4 },
          { label: "d3", faces: [3] },
        ],
        cue: { kind: "attack", by: ["Pip"], on: ["Newt"] },
      },
      {
        text: "Newt tries: Failure.",
        detail: ["Rolled 2, needing 3 or more"],
        dice: [{ label: "d6", faces: [2], hitOn: 3 }],
        cue: { kind: "act", by: ["Newt"] },
      },
      {
        text: "Newt takes 2 hits.",
        detail: ["2 of 3 taken"],
        pops: [{ spot: "token:c2", text: "2 hits", tone: "harm" }],
      },
    ]);
    expect(ring.events.slice(5, -1).map(({ rules }) => rules.join(" ").replaceAll("aspects.", ""))).toEqual([
      "declare",
      "declare",
      "check degrees hits",
      "check",
      "hits endurance",
    ]);
    ring.declare(true, true);
    ring.oppose([1, 1]);
    expect(ring.log().at(-1)).toMatchObject({
      detail: ["Rolled 1 + 1 = 2, against a middle of 7"],
      cue: { by: ["Pip"] },
    });
    ring.play({ type: "endRound" });
    expect(ring.log().at(-2)).toMatchObject({
      text: "Newt takes 2 hits and is out.",
      detail: ["3 of 3 taken"],
    });
    expect(ring.view().board).toMatchObject({
      judging: false,
      figures: [{ out: false }, { out: true, incoming: 0 }],
    });
    expect([ring.labels(ANA), ring.view().order]).toEqual([["Narrate"], []]);
  });

  it("has a status for each mon, and a bar where there are hits", () => {
    const ring = contest();
    const status = (id) => aspectsText.status(ring.view(), id).filter(Boolean);
    expect([status("c2"), status("c9")]).toEqual([["Damp", "0 of 3 hits taken"], []]);
    ring.play({ type: "setHits", who: "c2", hits: 1, reason: "A fall" });
    ring.declare(true, true);
    ring.oppose([1, 2]);
    expect(aspectsText.token(ring.view(), "c2")).toEqual({
      health: { left: 2, max: 3 },
      marks: ["1 more to land", "has declared"],
    });
    expect([
      aspectsText.token(contest({ hits: false }).view(), "c2").health,
      aspectsText.token(ring.view(), "c9").health,
    ]).toEqual([undefined, undefined]);
    const { healthOf } = aspects.battle.rules.orders;
    expect([healthOf(ring.view(), "c2"), healthOf(contest({ hits: false }).view(), "c2")]).toEqual([
      2 / 3,
      null,
    ]);
  });
});

describe("aspects.hits: after a contest", () => {
  it.each([
    ["s1", ["gain A win", "plain A loss"], ["Won", "Lost"]],
    ["none", ["plain A draw", "plain A draw"], ["Drew", "Drew"]],
  ])("that %s won, each mon remembers it", (winner, memories, verbs) => {
    const ring = contest();
    ring.play({ type: "setHits", who: "c2", hits: 1, reason: "A fall" });
    ring.play({ type: "end", winner, reason: "Rain" });
    expect(ring.view().settlement).toEqual(["All hits clear. The contest goes into each mon's history."]);
    expect(ring.view().ending.spoils.map(({ tone, text }) => `${tone} ${text}`)).toEqual([
      ...memories.map((each) => `${each} in its history`),
      "plain 1 hit cleared",
    ]);
    expect(ring.play({ type: "confirm" }).effects.map(({ change }) => change.data.history)).toEqual(
      verbs.map((verb) => [{ at: 1000, text: `${verb} “Tug”.` }]),
    );
  });

  it("one who comes back has its name and its hits, and one that was out stays out", () => {
    const table = campaign();
    table.edit("pip", { name: "Newt" });
    const ring = contest({ table, others: ["Eft"] });
    const join = (sheet) => ({ type: "join", sheet, side: "s1", copies: 1 });
    ring.play(join("Eft"));
    ring.play({ type: "setHits", who: "c1", hits: 2, reason: "A fall" });
    ring.play({ type: "leave", who: "c1" });
    ring.play(join("pip"));
    expect(ring.view().board.figures.at(-1)).toMatchObject({
      id: "c5",
      name: "Wren's Newt",
      keeper: "wren",
      hits: 2,
    });
    ring.play({ type: "setHits", who: "c5", hits: 3, reason: "A fall" });
    ring.play({ type: "leave", who: "c5" });
    expect(ring.attempt(join("pip")).refused).toBe("Wren's Newt is out of this contest.");
  });
});

describe("the computer in a contest", () => {
  it("declares from an aspect, and means harm where there are hits", () => {
    const declaration = {
      type: "declare",
      who: "c1",
      action: "Makes the most of Damp",
      intent: "the upper hand",
    };
    expect([contest().suggested(), contest({ hits: false }).suggested()]).toEqual([
      { ...declaration, harm: true },
      declaration,
    ]);
    const table = campaign();
    table.edit("pip", { species: null });
    expect(contest({ table }).suggested().action).toBe("Does its best");
  });

  it("pairs those that mean harm first, with a foe not yet judged, and checks the rest against 4", () => {
    const ring = contest({ others: ["Eft", "Olm"] });
    ring.declare(true, false, false, false);
    ring.rolling([], { type: "check", who: "c2", difficulty: "easy", degrees: false });
    expect(ring.suggested()).toEqual({ type: "oppose", who: "c1", other: "c3", middle: "7" });
    ring.rolling([3, 4], ring.suggested());
    expect(ring.suggested()).toEqual({ type: "check", who: "c4", difficulty: "4", degrees: false });
    ring.rolling([1], ring.suggested());
    expect(ring.suggested()).toEqual({ type: "endRound" });
  });

  it("takes what was said aloud for harm, and calls a contest in words a draw", () => {
    const [ring, wordy, second] = [contest(), contest({ hits: false }), contest()];
    for (const each of [ring, wordy]) each.play({ type: "aloud", round: 1 });
    second.declare(false, true);
    expect([ring.suggested(), second.suggested()]).toMatchObject([
      { type: "oppose", harm: true },
      { who: "c2", other: "c1" },
    ]);
    for (const face of [1, 2]) wordy.rolling([face], wordy.suggested());
    expect(wordy.suggested()).toEqual({ type: "call", winner: "none" });
  });
});

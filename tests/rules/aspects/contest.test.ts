import { describe, expect, it } from "vitest";
import { aspects } from "@/lib/rules/aspects";
import { blankMon } from "@/lib/rules/aspects/sheets";
import { seededDice } from "@/lib/rules/core/dice";
import { bareWorld } from "@/lib/rules/core/world";
import { defaultOptions, randomLineUp } from "@/lib/rules/play/line-up";
import { playOut } from "@/lib/rules/play/playout";
import { scriptedDice } from "../../support/dice";
import { approvedSheet, openTable } from "../../support/table";

const D6 = [1, 2, 3, 4, 5, 6];
const GM = { seats: [], gm: true };

/** Mons A, B, C… (c1, c2, c3…) with these endurances, each on a side of its own. */
function contest(endurances = [3, 3], hits = true) {
  const dice = scriptedDice();
  const sheets = endurances.map((endurance, index) =>
    approvedSheet("ABC"[index], "mon", { ...blankMon(), name: "ABC"[index], endurance }),
  );
  const sides = sheets.map(({ id }) => ({ name: id, entries: [{ sheetId: id, placement: {} }] }));
  const setup = { title: "A tussle", practice: false, layout: { hits }, sides };
  const table = openTable(aspects.battle, setup, bareWorld(dice, defaultOptions(aspects), sheets));
  table.play({ type: "begin" });
  const rolling = (faces, command) => (dice.faces.push(...faces), table.play(command));
  const say = (who, action, harm = true) =>
    table.play({ type: "declare", who, action, intent: "", ...(hits && { harm }) });
  return Object.assign(table, {
    say,
    declare: (...harms) => harms.forEach((harm, index) => say(`c${index + 1}`, "Pounce", harm)),
    oppose: (faces, middle = 7, who = "c1", other = "c2") =>
      rolling(faces, { type: "oppose", who, other, middle: String(middle) }),
    attack: (who, victim, difficulty, faces = []) =>
      rolling(faces, { type: "check", who, victim, difficulty: String(difficulty) }),
    rest: (who) => table.play({ type: "check", who, difficulty: "easy", degrees: false }),
    endRound: () => table.play({ type: "endRound" }),
    hits: () => table.state.combatants.map((mon) => mon.hits),
  });
}

describe("aspects.declare", () => {
  it("table.sealed: hides a declaration from the GM until all are in, and lets its maker change it", () => {
    const table = contest();
    table.say("c1", "Feint");
    expect(table.say("c1", "Tickle").events).toEqual([]);
    expect(JSON.stringify([table.view(GM), table.log(GM)])).not.toMatch(/Feint|Tickle/);
    table.say("c2", "Roar");
    expect(table.view(GM).board.figures.map((mon) => mon.declaration.action)).toEqual(["Tickle", "Roar"]);
    expect(table.waitingOn()).toMatchObject([{ seat: null }]);
  });

  it("keeps the round open until every mon is judged", () => {
    const table = contest();
    table.declare(false, false);
    table.rest("c1");
    expect(table.attempt({ type: "endRound" })).toEqual({
      code: "rule",
      rule: "aspects.declare",
      refused: "Judge B first.",
    });
  });

  it("lets a mon be in several opposed rolls", () => {
    const table = contest([3, 3, 3]);
    table.declare(true, true, true);
    table.oppose([1, 2]);
    table.oppose([6, 6], 7, "c1", "c3");
    table.endRound();
    expect(table.hits()).toEqual([2, 1, 0]);
  });

  it("has a mon hold back when its time runs out", () => {
    const table = contest();
    table.say("c1", "Pounce");
    table.timeOut();
    expect(table.state.board.declared.c2).toMatchObject({ action: "Holds back", harm: false });
  });

  it("table.sides: reveals when the last one who hasn't declared leaves", () => {
    const table = contest([3, 3, 3]);
    table.declare(true, true);
    table.play({ type: "leave", who: "c3" });
    expect([table.state.round, Object.keys(table.state.board.declared)]).toEqual([1, ["c1", "c2"]]);
  });

  it("lets the GM narrate any result, and a player one that their mon was in", () => {
    const table = contest([3, 3, 3]);
    table.declare(true, true, false);
    table.oppose([1, 2]);
    const story = { type: "narrate", judgement: "1.1", text: "Into the pond!" };
    table.play(story, GM);
    table.play(story, { seats: ["s2-B"], gm: false });
    expect(table.state.board.judgements[0].story).toHaveLength(2);
    expect(table.attempt(story, { seats: ["s3-C"], gm: false })).toHaveProperty("code", "forbidden");
  });
});

describe("aspects.hits", () => {
  // One letter for each total from 2 to 12: who is hit, in capitals for two hits.
  it.each([
    [10, "BBBBbbbb-aa"],
    [9, "BBBbbbb-aaa"],
    [8, "BBbbbb-aaaa"],
    [7, "Bbbbb-aaaaA"],
    [6, "bbbb-aaaaAA"],
    [5, "bbb-aaaaAAA"],
    [4, "bb-aaaaAAAA"],
  ])("with a middle of %i, the 36 rolls land as %s", (middle, row) => {
    const HITS = { a: [1, 0], A: [2, 0], b: [0, 1], B: [0, 2], "-": [0, 0] };
    for (const first of D6)
      for (const second of D6) {
        const table = contest();
        table.declare(true, true);
        table.oppose([first, second], middle);
        table.endRound();
        expect(table.hits()).toEqual(HITS[row[first + second - 2]]);
      }
  });

  it.each([2, 3, 4, 5, 6])("an unopposed attack needing %i deals 1, or 2 on a critical success", (target) => {
    for (const face of D6)
      for (const degree of [1, 2, 3]) {
        const table = contest();
        table.declare(true, false);
        table.attack("c1", "c2", target, [face, degree]);
        table.rest("c2");
        table.endRound();
        expect(table.hits()).toEqual([0, face < target ? 0 : [1, 1, 2][degree - 1]]);
      }
  });

  it("deals 1 for an easy attack and none for an impossible one", () => {
    const table = contest();
    table.declare(true, true);
    table.attack("c1", "c2", "easy");
    table.attack("c2", "c1", "impossible");
    table.endRound();
    expect(table.hits()).toEqual([0, 1]);
  });

  it("deals none for a winner who meant no harm", () => {
    const table = contest();
    table.declare(false, true);
    table.oppose([1, 1]);
    table.endRound();
    expect(table.hits()).toEqual([0, 0]);
  });

  it("lands together, so both may go out", () => {
    const table = contest([2, 2]);
    table.declare(true, true);
    table.attack("c1", "c2", 2, [6, 3]);
    table.attack("c2", "c1", 2, [6, 3]);
    expect(table.hits()).toEqual([0, 0]);
    table.endRound();
    expect(table.state.result).toEqual({ winner: null, text: "Nobody wins" });
  });

  it("clears after the contest, which leaves only a line of history", () => {
    const table = contest([3, 2]);
    table.declare(true, true);
    table.oppose([1, 1]);
    table.endRound();
    table.play({ type: "confirm" });
    expect(table.effects.map(({ change }) => change.data)).toEqual([
      { ...blankMon(), name: "A", history: [{ at: 0, text: "Won “A tussle”." }] },
      { ...blankMon(), name: "B", endurance: 2, history: [{ at: 0, text: "Lost “A tussle”." }] },
    ]);
  });
});

describe("aspects.endurance", () => {
  it.each([2, 3, 4, 5])("puts a mon of %i out with its last hit", (endurance) => {
    const table = contest([3, endurance]);
    while (table.state.phase === "fight") {
      table.declare(true, true);
      table.oppose([3, 3]);
      table.endRound();
    }
    expect(table.state).toMatchObject({ round: endurance, result: { winner: "s1" } });
  });

  it("in words alone has no hits, and ends when the GM calls it", () => {
    const table = contest([2, 2], false);
    table.declare(false, false);
    table.oppose([1, 1]);
    table.endRound();
    table.play({ type: "call", winner: "s2" });
    expect([table.hits(), table.state.result.winner]).toEqual([[0, 0], "s2"]);
  });

  it("table.override: the GM sets hits, on the record", () => {
    const table = contest();
    table.play({ type: "setHits", who: "c2", hits: 3, reason: "Rockfall" });
    expect(table.state.result.winner).toBe("s1");
    expect(table.log().map(({ text }) => text)).toContain(
      "Override: B's hits are set to 3 of 3. Reason: Rockfall",
    );
  });
});

it("random contests finish under the scripted GM", () => {
  const dice = seededDice(1);
  const finished = Array.from({ length: 50 }, () => {
    const { setup, sheets, options } = randomLineUp(aspects, dice);
    return playOut(aspects.battle, setup, bareWorld(dice, options, sheets), () => "random").finished;
  });
  expect(finished).not.toContain(false);
});

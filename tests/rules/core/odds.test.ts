import { describe, expect, it } from "vitest";
import { seededDice } from "@/lib/rules/core/dice";
import { randomLineUp } from "@/lib/rules/play/line-up";
import { chanceOf, roundSpread, runTrial, trialWorld } from "@/lib/rules/play/odds";
import { EVERY_GAME } from "../../support/games";

const lasting = (...rounds) => rounds.map((each) => ({ rounds: each }));

describe("the odds", () => {
  it.each([
    [50, 0.0962],
    [10, 0.0744],
    [0, 0.037],
  ])("of %i in 100 have Wilson's margin, %f", (wins, margin) => {
    const runs = Array.from({ length: 100 }, (_, index) => index < wins);
    expect(chanceOf(runs, Boolean)).toEqual({ chance: wins / 100, margin: expect.closeTo(margin, 3) });
  });

  it("have a column for each number of rounds, and at most twenty", () => {
    expect(roundSpread(lasting(2, 2, 2, 4))).toEqual([
      { label: "2", share: 0.75 },
      { label: "3", share: 0 },
      { label: "4", share: 0.25 },
    ]);
    expect(roundSpread(lasting(1, 20))).toHaveLength(20);
    const grouped = roundSpread(lasting(1, 2, 3, 21));
    expect([grouped.length, grouped[0], grouped[1].share]).toEqual([11, { label: "1+", share: 0.5 }, 0.25]);
  });

  it.each(EVERY_GAME)("in $name count the whole losing side as fallen, and a winner as standing", (game) => {
    const dice = seededDice(2);
    const lineUp = randomLineUp(game, dice);
    const { winner, fallen } = runTrial(game, lineUp.setup, trialWorld({ ...lineUp, records: [] }, dice));
    const sides = lineUp.setup.sides.flatMap(({ entries }, side) => entries.map(() => `s${side + 1}`));
    expect([...new Set(sides.filter((_, index) => !fallen.includes(`c${index + 1}`)))]).toEqual([winner]);
  });

  it.each(EVERY_GAME)("in $name can be taken between two copies of one team", (game) => {
    const { sheets } = randomLineUp(game, seededDice(1), { mirror: true });
    const team = (ownerId) => sheets.filter((sheet) => sheet.ownerId === ownerId).map(({ data }) => data);
    expect(team("player1")).toEqual(team("player0"));
  });
});

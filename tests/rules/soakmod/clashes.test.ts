import { describe, expect, it } from "vitest";
import { SIZES } from "@/lib/rules/soakmod/vocabulary";
import { CLOSE, fight, FIRST_WINS, FLYER, SECOND_WINS } from "./fight";

const duel = (a = {}, options) => fight({ A: { ...CLOSE, ...a }, B: CLOSE }, options);
/** B starts the Clash and loses it, so it is A's turn, in control. */
const holding = ({ A, B, C } = {}, options) =>
  fight({ B: { ...CLOSE, ...B }, A: { ...CLOSE, ...A }, C: { ...C } }, options).do(
    "clash",
    { target: "A" },
    SECOND_WINS,
  );

describe("soakmod.clash and soakmod.size", () => {
  it("needs a Close Digimon that isn't in a Clash", () => {
    expect(fight({ A: {}, B: {} }).refusal("clash", { target: "B" }).refused).toBe("Nobody is Close.");
    expect(holding({ C: CLOSE }).wait().refusal("clash", { target: "A" }).refused).toMatch(
      /already in a Clash/,
    );
  });
  it("adds the size modifier, and rolls ties again", () => {
    const tie = [1, 1, 1, 3, 3, 2];
    expect(
      duel({ size: "Huge" })
        .do("clash", { target: "B" }, [...tie, 1, 1, 1, 3, 3, 1])
        .controller(),
    ).toBe("A");
  });
  it("follows the house rules for dice and sizes", () => {
    const battle = duel({ size: "Tiny" }, { clashDice: "1d20", "sizeModifiers.Tiny": 4 });
    expect(battle.do("clash", { target: "B" }, [10, 13]).controller()).toBe("A");
  });
  it("leaves the other only a struggle, worth 2 on the roll that starts the round", () => {
    const battle = duel().do("clash", { target: "B" }, FIRST_WINS);
    expect(battle.offers().filter((each) => each.decision && !each.disabled)).toMatchObject([
      { label: "Struggle" },
    ]);
    expect(battle.do("struggle", {}, [3, 3, 3, 3, 3, 2]).controller()).toBe("B");
    expect(battle.get("B").struggle).toBe(0);
  });
  it("keeps control through a round after a pin, but not twice running", () => {
    const battle = holding().do("pin").wait().do("struggle");
    expect([battle.turn(), battle.refusal("pin").refused]).toEqual([
      "A2",
      "You can't pin two rounds running.",
    ]);
    expect(battle.wait().wait(SECOND_WINS).controller()).toBe("B");
  });
  it("forbids Stand Firm, Hold Back and moving", () => {
    const rules = ["stand-firm", "hold-back", "away"].map((type) => holding().refusal(type).rule);
    expect(rules).toEqual(["soakmod.stand-firm", "soakmod.hold-back", "soakmod.clash"]);
  });
  it("ends when the controller lets go, or either is out or leaves", () => {
    const released = holding().do("let-go");
    expect([released.controller(), released.close("A", "B")]).toEqual([undefined, true]);
    expect(holding().override("set-wounds", { who: "B", value: 20 }).controller()).toBeUndefined();
    expect(holding().do("leave", { who: "A" }).controller()).toBeUndefined();
  });
});

describe("soakmod.toss", () => {
  it("hurts both, ends the Clash, and leaves those two Close", () => {
    const battle = holding({ A: { size: "Large" }, B: { size: "Large" } }).do("toss", { target: "C" }, [4]);
    expect(["A", "B", "C"].map((name) => battle.get(name).wounds)).toEqual([0, 5, 3]);
    expect([battle.controller(), battle.close("B", "C"), battle.close("A", "B")]).toEqual([
      undefined,
      true,
      false,
    ]);
  });
  it("at nobody leaves the tossed one alone, and never heals it", () => {
    const battle = holding({ B: { wounds: 1 } }).do("toss", { target: "nobody" }, [1]);
    expect([battle.get("B").wounds, battle.close("A", "B")]).toEqual([1, false]);
  });
  it("follows the house rule for its damage", () => {
    const battle = holding({ A: { size: "Large" } }, { tossDamage: "2d4" });
    expect(battle.do("toss", { target: "nobody" }, [2, 3]).get("B").wounds).toBe(5);
  });
  it("needs a target that is Far, and on the ground unless the tosser flies", () => {
    expect(holding({ C: CLOSE }).refusal("toss", { target: "C" }).rule).toBe("soakmod.toss");
    expect(holding({ C: FLYER }).aloft("C").refusal("toss", { target: "C" }).refused).toMatch(
      /tosser in the air/,
    );
  });
  it("from the air brings a flier down too", () => {
    const battle = fight({ B: FLYER, A: FLYER, C: FLYER }).aloft("A", "B").aloft("C");
    battle.do("clash", { target: "A" }, SECOND_WINS).do("toss", { target: "C" }, [1]);
    expect(["A", "B", "C"].map((name) => battle.get(name).inAir)).toEqual([true, false, false]);
    expect(battle.close("B", "C")).toBe(true);
  });
});

describe("soakmod.slam", () => {
  const table = ["02357", "01135", "00123", "00012", "00001"];
  const formula = ["12357", "01135", "00124", "00012", "00001"];
  describe.each(Object.entries({ table, formula }))("by the %s", (slam, rows) => {
    const cells = SIZES.flatMap((victim, row) =>
      SIZES.map((slammer, column) => [slammer, victim, +rows[row][column]]),
    );
    it.each(cells)("%s on %s deals %i", (slammer, victim, damage) => {
      const battle = holding({ B: { size: slammer }, C: { size: victim } }, { slam }).do(
        "toss",
        { target: "C" },
        [1],
      );
      expect([battle.get("C").wounds, battle.get("B").wounds]).toEqual([damage, 0]);
    });
  });
});

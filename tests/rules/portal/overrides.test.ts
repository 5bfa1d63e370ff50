import { describe, expect, it } from "vitest";
import { portal } from "@/lib/rules/portal";
import { fight } from "./fight";

const reason = "The story asks for it";

describe("portal.grab", () => {
  it("offers the things that the GM lists, and no others", () => {
    const battle = fight({ A: {}, B: {} });
    battle.do("add-thing", { name: "Rope", description: "" }).do("remove-thing", { thing: "0" });
    battle.do("grab", { thing: "0" });
    expect([battle.get("A").inventory.map(({ name }) => name), battle.state.board.things]).toEqual([
      ["Rope"],
      [],
    ]);
  });
});

describe("portal.reposition", () => {
  it("lets the GM place a combatant without using its turn", () => {
    const battle = fight({ A: {}, B: {} }).do("place", { who: "A", words: "On the roof", reason });
    expect([battle.get("A").position, battle.turn()]).toEqual(["On the roof", "A1"]);
  });
});

describe("portal.disengage", () => {
  it("doesn't count as falling in the odds", () => {
    const battle = fight({ A: {}, B: {} }).do("disengage", {}, [20]);
    expect([battle.state.phase, portal.battle.rules.simulation.survived(battle.get("A"))]).toEqual([
      "over",
      true,
    ]);
  });
});

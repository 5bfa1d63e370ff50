import { describe, expect, it } from "vitest";
import { seededDice } from "@/lib/rules/core/dice";
import { bareWorld } from "@/lib/rules/core/world";
import { CLOSE, fight, FIRST_WINS } from "./soakmod/fight";
import { duel, move } from "./voltage/support";
import { voltage } from "@/lib/rules/voltage";
import { soakmod } from "@/lib/rules/soakmod";
import { decide } from "@/lib/rules/play/playout";

function suggestion({ battle }, table) {
  return decide(battle, table.state, table.waitingOn()[0], "computer", bareWorld(seededDice(1), {})).command;
}

describe("the computer in Soakmod", () => {
  const attacks = [{ name: "Claw", range: "Melee", status: null }];

  it("Clashes with a smaller foe whose Defense it can't get through, and then tosses it", () => {
    const table = fight({
      A: { ...CLOSE, size: "Huge", attack: 2, attacks },
      B: { ...CLOSE, size: "Tiny", defense: 12, attacks },
    });
    expect(suggestion(soakmod, table).type).toBe("clash");
    table.do("clash", { target: "B" }, FIRST_WINS).do("struggle", {}, FIRST_WINS);
    expect(suggestion(soakmod, table).type).toBe("toss");
  });

  it("doesn't Clash with a larger one", () => {
    const table = fight({ A: { ...CLOSE, size: "Tiny", attacks }, B: { ...CLOSE, size: "Huge", attacks } });
    expect(suggestion(soakmod, table).type).toBe("attack");
  });

  it("holds back until a foe has stopped standing firm", () => {
    const table = fight({
      A: { ...CLOSE, attack: 5, attacks },
      B: { ...CLOSE, size: "Large", attack: 12, defense: 6, attacks },
    });
    table.wait().do("stand-firm");
    expect(suggestion(soakmod, table).type).toBe("hold-back");
  });
});

describe("the computer in Voltage", () => {
  const wall = { attack: 2, types: ["Dragon"], resist: ["Normal"] };

  function afterRounds(rounds, ann, bob) {
    const battle = duel(ann, bob);
    while (battle.round() <= rounds) {
      const actor = battle.acting();
      battle.use({ target: actor === "Ann" ? "Bob" : "Ann" });
      if (battle.acting() === actor) battle.pass();
    }
    return suggestion(voltage, battle.table).type;
  }

  it("gives way for an NPC that can do no harm, but not early, and never for a player", () => {
    expect(afterRounds(11, { ...wall, owner: null }, wall)).toBe("concede");
    expect(afterRounds(5, { ...wall, owner: null }, wall)).toBe("pass");
    expect(afterRounds(11, wall, wall)).toBe("pass");
  });

  it("brings a fight between two healers to an end", () => {
    const healer = { moves: [move(), move("Boosting", { stat: "defense" }), move("Recovering")], attack: 3 };
    const { table } = duel(healer, healer);
    const world = bareWorld(seededDice(1), {});
    while (table.state.phase === "fight" && table.state.round < 60) {
      table.play(decide(voltage.battle, table.state, table.waitingOn()[0], "computer", world).command);
    }
    expect(table.state.result?.winner).toBeTruthy();
  });
});

import { describe, expect, it } from "vitest";
import { answersFor } from "@/lib/rules/portal/battle/part-fields";
import { plainItem } from "@/lib/rules/portal/parts";
import { character, damage, fight, heal, modifier, move } from "./fight";

const duel = (A = {}, options) =>
  fight({ A: { moves: [move(2, damage(1)), move(4, damage(1)), null], ...A }, B: {} }, options);
const trio = () => fight({ A: {}, B: {}, C: {} });

describe("portal.order and table.sides", () => {
  it("goes by Speed", () => {
    const battle = fight({ A: { speed: 3 }, B: { speed: 9 } });
    expect([battle.turn(), battle.wait().turn(), battle.wait().turn()]).toEqual(["B1", "A1", "B2"]);
  });
  it("reorders those yet to act when Speed changes, and gives nobody a second turn", () => {
    const battle = fight({ A: { moves: [move(3, modifier("speed", 5))] }, B: {}, C: {} }).use(0, "C");
    expect([battle.turn(), battle.wait().turn(), battle.wait().turn()]).toEqual(["C1", "B1", "C2"]);
  });
  it("keeps the turn when another leaves, and starts one round when the last does", () => {
    expect(trio().wait().do("leave", { who: "A" }).turn()).toBe("B1");
    expect(trio().wait().wait().do("leave", { who: "C" }).turn()).toBe("A2");
  });
});

describe("portal.energy", () => {
  it("starts at 3 and gains 3, both capped by Stamina", () => {
    expect([duel().get("A").energy, duel().wait().get("A").energy]).toEqual([3, 6]);
    expect([duel({ stamina: 2 }).get("A").energy, duel({ stamina: 5 }).wait().get("A").energy]).toEqual([
      2, 5,
    ]);
  });
  it("follows the house rules", () => {
    const houseRules = {
      startEnergy: 1,
      turnEnergy: 4,
      restEnergy: 2,
      secondActionCost: 0,
      nearDeathEnergy: 2,
    };
    expect(duel({}, houseRules).do("rest").get("A").energy).toBe(7);
    expect(duel({ hurt: 10 }, houseRules).wait().get("A").energy).toBe(3);
    expect(duel({}, houseRules).do("block", { energy: 1 }).do("grab", { thing: "0" }).get("A").energy).toBe(
      4,
    );
  });
});

describe("portal.action", () => {
  it("pays for a Technique, and ends when the player says", () => {
    const battle = duel().use(0, "B");
    expect([battle.get("A").energy, battle.get("B").health, battle.turn()]).toEqual([1, 9, "A1"]);
    expect(battle.do("finish").turn()).toBe("B1");
  });
  it("disables what is unaffordable or untranslated, with the reason", () => {
    expect(duel().refusal("technique", { mode: 1, target: "B" }).refused).toBe("It costs 4 energy. A has 3.");
    expect(duel().refusal("technique", { mode: 2 }).rule).toBe("portal.translation");
  });
  it("takes in a translation made during the battle", () => {
    const battle = duel({ moves: [null] });
    battle.sheets[0].data = character("A", { moves: [move(1, damage(2))] });
    expect(battle.do("refresh").use(0, "B").get("B").health).toBe(8);
  });
});

describe("portal.second-action", () => {
  it("costs 1 more and the next turn, which brings no energy", () => {
    const battle = duel().use(0, "B").do("grab", { thing: "0" });
    expect([battle.get("A").energy, battle.turn()]).toEqual([3, "B1"]);
    expect([battle.wait().turn(), battle.waitingOn()[0].seat, battle.get("A").energy]).toEqual([
      "B2",
      "s2-B",
      3,
    ]);
    expect(battle.wait().turn()).toBe("A3");
  });
  it("must be affordable", () => {
    expect(duel().use(0, "B").refusal("technique", { mode: 0, target: "B" }).rule).toBe(
      "portal.second-action",
    );
    expect(duel().do("block", { energy: 3 }).turn()).toBe("B1");
  });
});

describe("portal.rest", () => {
  it("ends the turn on 7, and is never a second action", () => {
    const battle = duel().do("rest");
    expect([battle.get("A").energy, battle.turn()]).toEqual([7, "B1"]);
    expect(duel().use(0, "B").refusal("rest").rule).toBe("portal.rest");
  });
});

describe("portal.block", () => {
  const hitter = { moves: [move(3, damage(2))] };
  it("is a pool that hits use up", () => {
    const battle = fight({ A: {}, B: hitter, C: hitter }).do("block", { energy: 3 }).use(0, "A");
    expect([battle.get("A").health, battle.get("A").block]).toEqual([10, 1]);
    expect(battle.use(0, "A").get("A").health).toBe(9);
  });
  it("lasts until the blocker's next place, even one given up", () => {
    const battle = duel().do("grab", { thing: "0" }).do("block", { energy: 2 });
    expect([battle.get("A").block, battle.wait().get("A").block]).toEqual([2, 0]);
  });
  it("can't spend more than there is", () => {
    expect(duel().refusal("block", { energy: 4 }).refused).toMatch(/from 1 to 3/);
  });
});

describe("portal.item", () => {
  const potion = { ...plainItem("Potion"), use: { move: move(0, heal(4)), usedUp: true } };
  const bomb = { ...plainItem("Flour"), oneTime: { name: "Bang", move: move(1, damage(5)) } };
  const readied = () => duel({ inventory: [bomb] }).do("prepare", { item: "0" });
  it("does what it describes, and stays used up after the battle", () => {
    const battle = duel({ inventory: [potion], hurt: 5 }).do("item", { item: "0", target: "A" });
    expect(battle.written("A").data).toMatchObject({ hurt: 1, inventory: [] });
  });
  it("asks the GM about one with no effects", () => {
    const battle = duel({ inventory: [plainItem("Rope")] }).do("item", {
      item: "0",
      target: "B",
      words: "Trip",
    });
    expect(battle.waitingOn()).toMatchObject([{ seat: null, prompt: "Say what A's Rope does" }]);
    expect(battle.refusal("grant", { ...answersFor([damage("x")], true), usedUp: false }).refused).toMatch(
      /isn't dice/,
    );
    battle.do("grant", { ...answersFor([damage(2)], true), usedUp: false });
    expect([battle.get("B").health, battle.get("A").inventory.length]).toEqual([8, 1]);
  });
  it("readies a one-time Technique for the following turn, which uses up the item", () => {
    expect(readied().refusal("one-time", { target: "B" }).refused).toBe("It is ready next turn.");
    const battle = readied().do("finish").wait().do("one-time", { target: "B" });
    expect([battle.get("B").health, battle.get("A").inventory, battle.get("A").readied]).toEqual([
      5,
      [],
      null,
    ]);
  });
  it("lets it outlast a turn given up, and lapse after the next one taken", () => {
    const battle = readied().do("block", { energy: 1 }).wait().wait();
    expect([battle.turn(), battle.get("A").readied.name]).toEqual(["A3", "Bang"]);
    expect(battle.wait().get("A")).toMatchObject({ readied: null, inventory: [bomb] });
  });
  it("has the GM translate a new one in place", () => {
    const battle = duel({ inventory: [plainItem("Rope")] }).do("prepare", { item: "0", words: "Lasso" });
    const parts = [damage("1d4"), modifier("speed", -2, 1)];
    battle.do("grant", { cost: 1, hits: "one", ...answersFor(parts, true) });
    expect(battle.get("A").readied).toMatchObject({ name: "Lasso", move: move(1, ...parts) });
  });
});

describe("portal.grab", () => {
  it("takes a listed thing for good", () => {
    const battle = duel().do("grab", { thing: "0" });
    expect([battle.state.board.things, battle.written("A").data.inventory]).toEqual([
      [],
      [plainItem("Brick")],
    ]);
  });
  it("asks the GM about anything else, and a no costs nothing", () => {
    const asking = () => duel().do("grab", { thing: "other", words: "The moon" });
    expect(asking().do("allow").get("A").inventory).toEqual([plainItem("The moon")]);
    expect(asking().do("deny", { words: "" }).waitingOn()[0].prompt).toBe("Choose A's action");
    expect(asking().attempt({ type: "allow" }, { seats: ["s1-A"], gm: false })).toHaveProperty(
      "code",
      "forbidden",
    );
  });
});

describe("portal.reposition", () => {
  it("moves, with whatever bonus the GM grants", () => {
    const battle = duel().do("reposition", { words: "On the wall" });
    battle
      .do("grant", answersFor([modifier("dealt", 2, 1)]))
      .do("finish")
      .wait()
      .use(0, "B");
    expect([battle.get("A").position, battle.get("B").health]).toEqual(["On the wall", 7]);
    expect(battle.do("finish").get("A").conditions).toEqual([]);
  });
});

describe("portal.disengage", () => {
  const chased = () => fight({ A: { speed: 15 }, B: { speed: 4 }, C: { speed: 12, ally: "B" } });
  it("needs more than the fastest enemy's Speed", () => {
    expect(chased().do("disengage", {}, [12]).get("A").fate).toBeNull();
    expect(chased().do("disengage", {}, [13]).state.result.text).toBe("Victory for B");
  });
  it("needs no roll only when every enemy is willing", () => {
    const one = () => chased().do("let-go", { who: "B", willing: true });
    expect(one().do("disengage", {}, [5]).get("A").fate).toBeNull();
    expect(one().do("let-go", { who: "C", willing: true }).do("disengage").get("A").fate).toBe("fled");
  });
});

describe("portal.talk", () => {
  it("is free at any moment, and the GM may end the fight with it", () => {
    const battle = duel();
    const before = battle.waitingOn();
    expect(battle.do("talk", { who: "B", words: "Wait!" }).waitingOn()).toEqual(before);
    expect(battle.log().at(-1).text).toBe("B: “Wait!”");
    expect(battle.do("diplomacy", { words: "Peace" }).state.result).toEqual({
      winner: null,
      text: "Ended by diplomacy",
    });
  });
});

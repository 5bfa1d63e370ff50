import { describe, expect, it } from "vitest";
import { atBob, duel, move } from "./support";

const STAB = { types: ["Normal", "Fire"] };
const WEAK = { weak: ["Normal"] };
const RESIST = { resist: ["Normal"] };

/** What Bob loses, as [HP, Defense]. */
function losses(ann, bob, options = {}, aim = {}) {
  const battle = duel(ann, bob, { options });
  const before = battle.stats("Bob");
  battle.use({ ...atBob, ...aim });
  return [before.hp - battle.stats("Bob").hp, before.defense - battle.stats("Bob").defense];
}

describe("voltage.damage", () => {
  it.each([
    [4, 2, [2, 1]],
    [1, 3, [0, 1]],
  ])("Attack %i against Defense %i takes %j", (attack, defense, expected) => {
    expect(losses({ attack }, { defense })).toEqual(expected);
  });

  it("sets Special Attack against Special Defense for a Special Move", () => {
    const battle = duel({ spAttack: 6, moves: [move(null, { category: "Special" })] }, { spDefense: 3 });
    battle.use(atBob);
    expect(battle.stats("Bob")).toMatchObject({ hp: 7, spDefense: 2, defense: 2 });
  });

  it("uses current stats, and stops them at 0", () => {
    const battle = duel({ damage: { attack: 1 } }, { damage: { defense: 2 } });
    battle.use(atBob);
    expect(battle.stats("Bob")).toMatchObject({ hp: 7, defense: 0 });
  });

  it("shows its arithmetic in the log, with the rules that applied", () => {
    const battle = duel(STAB, WEAK);
    const { events } = battle.use(atBob);
    expect(events[1].rules).toEqual(["voltage.damage", "voltage.stab", "voltage.weakness"]);
    expect(battle.table.log().at(-1)).toMatchObject({
      text: "Bob is Weak to Normal, and loses 3 HP and 2 Df.",
      detail: [
        "Attack 4 against Defense 2: 2 HP and 1 Df",
        "STAB (Normal) adds 1 HP: 3 HP and 1 Df",
        "Weakness to Normal adds 1: 3 HP and 2 Df",
        "HP: 10 → 7",
        "Defense: 2 → 0",
      ],
    });
  });
});

describe("voltage.stab", () => {
  it.each(["bonus", "minimum"])("deals 1 HP through any defense, as a %s", (stab) => {
    expect(losses({ ...STAB, attack: 1 }, { defense: 3 }, { stab })).toEqual([1, 1]);
  });
});

describe("voltage.weakness", () => {
  it.each([
    ["bonus", [3, 2]],
    ["minimum", [2, 2]],
  ])("adds 1 to the defense damage, with STAB as a %s", (stab, expected) => {
    expect(losses(STAB, WEAK, { stab })).toEqual(expected);
  });
});

describe("voltage.resistance", () => {
  it.each([
    ["bonus", [2, 0]],
    ["minimum", [1, 0]],
  ])("takes 1 from each stat's damage, with STAB as a %s", (stab, expected) => {
    expect(losses(STAB, RESIST, { stab })).toEqual(expected);
  });

  it("never heals", () => {
    expect(losses({ attack: 1 }, RESIST)).toEqual([0, 0]);
  });
});

describe("voltage.finisher", () => {
  it("turns the defense damage into HP damage", () => {
    expect(losses({ moves: [move("Finisher")] }, WEAK)).toEqual([4, 0]);
  });

  it("comes after Resistance", () => {
    expect(losses({ moves: [move("Finisher")] }, RESIST)).toEqual([1, 0]);
  });
});

describe("voltage.powerful: bonus damage", () => {
  const ann = { attack: 3, moves: [move("Powerful")] };

  it.each([
    ["extra", "defense", RESIST, [0, 1]],
    ["redirect", "defense", RESIST, [0, 0]],
    ["extra", "hp", {}, [1, 1]],
    ["redirect", "hp", WEAK, [2, 0]],
    ["extra", "none", {}, [0, 1]],
  ])("as %s, on %s of %j, takes %j", (bonusDamage, stat, bob, expected) => {
    expect(losses(ann, { ...bob, defense: 3 }, { bonusDamage }, { arena: "f1a2", stat })).toEqual(expected);
  });
});

describe("voltage.harassing", () => {
  it.each([
    [{}, 3],
    [WEAK, 2],
    [RESIST, 4],
  ])("against %j leaves Speed 5 at %i, and HP alone even with STAB", (bob, speed) => {
    const battle = duel(
      { ...STAB, speed: 9, moves: [move("Harassing", { stat: "speed" })] },
      { ...bob, speed: 5 },
    );
    battle.use(atBob);
    expect(battle.stats("Bob")).toMatchObject({ speed, hp: 10, defense: 2 });
  });
});

function afterHealing(ann, style, stat = null) {
  const battle = duel({ ...ann, moves: [move(style, { stat })] });
  battle.use();
  return battle;
}

describe("voltage.boosting", () => {
  it("may leave the named stat 1 above its maximum, but not HP", () => {
    const battle = afterHealing({ hp: 6, attack: 3, damage: { hp: 1 } }, "Boosting", "attack");
    expect(battle.stats("Ann")).toMatchObject({ attack: 4, hp: 6 });
  });

  it.each([
    [0, 8],
    [5, 5],
  ])("on HP, with %i damage of 6, gives %i", (hp, expected) => {
    expect(afterHealing({ hp: 6, damage: { hp } }, "Boosting", "hp").stats("Ann").hp).toBe(expected);
  });

  it("is never lowered by other healing, and ends with the battle", () => {
    const battle = duel({ hp: 6, moves: [move("Boosting", { stat: "hp" }), move("Refresh")] });
    battle.use();
    battle.pass();
    battle.use({}, 1);
    expect(battle.stats("Ann").hp).toBe(8);
    battle.override({ type: "end", winner: "none" });
    expect(battle.stats("Ann").hp).toBe(6);
  });
});

describe("voltage.recovering", () => {
  it.each([
    [7, 8],
    [2, 10],
  ])("restores half of 10 HP: %i damage leaves %i", (hp, expected) => {
    expect(afterHealing({ damage: { hp } }, "Recovering").stats("Ann").hp).toBe(expected);
  });
});

describe("voltage.refresh", () => {
  it("restores 2 HP and 1 of each other stat, up to the maximum", () => {
    const battle = afterHealing({ damage: { hp: 5, attack: 2, defense: 1 } }, "Refresh");
    expect(battle.stats("Ann")).toEqual({
      hp: 7,
      attack: 3,
      defense: 2,
      speed: 1,
      spAttack: 4,
      spDefense: 2,
    });
  });
});

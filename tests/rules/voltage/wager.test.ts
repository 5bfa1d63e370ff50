import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { seededDice, pickOne } from "@/lib/rules/core/dice";
import { fillAtRandom } from "@/lib/rules/play/random";
import { wager } from "@/lib/rules/voltage/wager/procedure";
import { ANA, BEN, campaign, NOEMIE, PLAYER, THE_GM } from "./campaign";
import { GM, SPECTATOR } from "./support";

const CAVER = { bonuses: ["trait:0"], direct: true };
const TWO_ITEMS = { items: ["Lantern", "Rope"].map((name) => ({ name, destroyed: false })) };
const answer = (stake) => ({ type: "answer", stake });

/** A wager of Noémie's, just after the reveal. */
function revealed(stake, claim, gmStake, trainer = {}) {
  const game = campaign({ trainer });
  const table = game.wager(stake, claim);
  table.play(answer(gmStake), GM);
  return { ...game, table };
}

describe("voltage.wager", () => {
  it.each([
    [2, CAVER, 4, "success", 4],
    [0, { bonuses: ["item:0", "item:1"] }, 1, "success", 5],
    [3, { bonuses: ["quality:0"] }, 4, "cost", 2],
    [0, {}, 0, "cost", 5],
    [1, {}, 2, "failure", 6],
  ])(
    "a stake of %i with %j against %i is a %s, and leaves %i of 5",
    (stake, claim, gmStake, verdict, left) => {
      const { table, voltage } = revealed(stake, claim, gmStake, TWO_ITEMS);
      if (table.state.stage === "payment") table.play({ type: "pay" }, PLAYER);
      expect([table.state.reveal.verdict, voltage("noemie"), voltage("gm")]).toEqual([
        verdict,
        left,
        15 - left,
      ]);
    },
  );

  it("lets the GM damage the Trainer after a failure", () => {
    const { table, data } = revealed(1, {}, 2);
    table.play({ type: "harm", what: "trait:0" }, GM);
    expect([data("noemie").traits[0].damage, table.waitingOn()]).toEqual([1, []]);
  });

  it("shows nobody else the stake, or a change to it, before the reveal", () => {
    const seen = (stake) => {
      const table = campaign().wager(stake, CAVER);
      table.play({ type: "stake", stake: 5 - stake }, PLAYER);
      const viewers = [GM, SPECTATOR, { ...PLAYER, blind: true }];
      return JSON.stringify([
        viewers.map(table.view),
        viewers.map(table.offers),
        table.events,
        table.waitingOn(),
      ]);
    };
    expect(seen(1)).toBe(seen(5));
  });

  it("tells the player of an end that the GM brought about", () => {
    const table = campaign().wager(0, CAVER);
    table.play(answer(1), GM);
    expect(table.effects.at(-1)).toMatchObject({ type: "notify", people: ["ana"] });
  });

  it("is made only for one's own Trainer, and answered only by the GM", () => {
    const game = campaign();
    expect(game.wager(1, {}, BEN).refused).toContain("your own Trainer");
    expect(() => game.wager(1).play(answer(0), PLAYER)).toThrow();
  });
});

describe("voltage.wager-bonus", () => {
  const bonusOf = (claim, trainer) => revealed(0, claim, 9, trainer).table.state.reveal.bonus;
  const six = ["trait:0", "trait:1", "quality:0", "item:0", "item:1", "assist:wick:Flash"];

  it("counts a direct Trait's rank less its damage, and up to five other things at 1 each", () => {
    expect(bonusOf(CAVER, { traits: [{ ...NOEMIE.traits[0], damage: 1 }] })).toBe(2);
    expect(bonusOf({ bonuses: six.slice(1) }, TWO_ITEMS)).toBe(5);
    expect(bonusOf({ bonuses: ["assist:wick:Flash"], direct: true })).toBe(1);
  });

  it.each([
    [{ bonuses: six }, TWO_ITEMS],
    [{ bonuses: ["trait:0", "trait:1"], direct: true }, {}],
    [{ bonuses: ["item:0"], direct: true }, {}],
    [{ bonuses: ["item:0", "item:0"] }, {}],
    [{ bonuses: ["assist:wild:Flash"] }, {}],
    [{ bonuses: ["item:0"] }, { items: [{ name: "Lantern", destroyed: true }] }],
    [{ bonuses: ["quality:0"] }, { qualities: [{ name: "Patient", disabled: true }] }],
    [{ bonuses: ["trait:0"] }, { traits: [{ ...NOEMIE.traits[0], damage: 3 }] }],
  ])("refuses %j with %j", (claim, trainer) => {
    expect(campaign({ trainer }).wager(1, claim).rule).toBe("voltage.wager-bonus");
  });

  it("drops what the GM strikes, and asks the player to stake again", () => {
    const table = campaign().wager(1, { bonuses: ["item:0", "quality:0"] });
    table.play({ type: "terms", strike: ["item:0"], ante: 0 }, GM);
    expect(table.attempt(answer(1), GM).refused).toContain("yet to stake");
    table.play({ type: "stake", stake: 2 }, PLAYER);
    table.play(answer(3), GM);
    expect(table.state.reveal).toEqual({ stake: 2, bonus: 1, gmStake: 3, verdict: "cost" });
  });
});

describe("voltage.sacrifice", () => {
  it.each([
    ["item:0", { items: [{ destroyed: true }] }],
    ["quality:0", { qualities: [{ disabled: true }] }],
    ["trait:1", { traits: [{ damage: 0 }, { damage: 1 }] }],
  ])("gives up %s in place of the Voltage", (what, result) => {
    const { table, data, voltage } = revealed(2, {}, 1);
    table.play({ type: "sacrifice", what }, PLAYER);
    expect([data("noemie"), voltage("noemie")]).toMatchObject([result, 5]);
  });

  it("takes only what is intact, and isn't offered on a tie", () => {
    const { table } = revealed(2, {}, 1, { items: [{ name: "Lantern", destroyed: true }] });
    expect(() => table.play({ type: "sacrifice", what: "item:0" }, PLAYER)).toThrow();
    expect(revealed(2, {}, 2).table.offers()).toEqual([]);
  });

  it.each([(table) => table.play({ type: "collect" }, GM), (table) => table.timeOut()])(
    "is settled in Voltage when it goes unanswered",
    (settle) => {
      const { table, voltage } = revealed(2, {}, 1);
      settle(table);
      expect(voltage("noemie")).toBe(4);
    },
  );
});

describe("voltage.plot-wager", () => {
  it("allows no bonus and no sacrifice", () => {
    expect(campaign().wager(1, { ...CAVER, plot: true }).rule).toBe("voltage.plot-wager");
    const { table, voltage } = revealed(2, { plot: true }, 1);
    expect([table.offers(), voltage("noemie")]).toEqual([[], 4]);
  });

  it("won in a battle, is named by the override that carries it out", () => {
    const game = campaign();
    const battle = game.battle();
    const table = game.wager(2, { plot: true, attempt: "The floor gives way", battleId: "ambush" });
    table.play(answer(0), GM);
    battle.play({ type: "place", who: "c2", arena: "f1a3", wager: table.id, reason: "It falls" }, GM);
    expect(battle.log().at(-1).text).toContain("won by Noémie's wager “The floor gives way”");
  });
});

describe("voltage.ante", () => {
  function withAnte(ante, more = { plot: true }) {
    const game = campaign();
    const table = game.wager(5, more);
    table.play({ type: "terms", ante }, GM);
    return { ...game, table };
  }

  it.each([
    [1, 2],
    [3, 0],
    [4, 6],
  ])("of 2, on a stake of 3 against %i, leaves %i of 5", (gmStake, left) => {
    const { table, voltage } = withAnte(2);
    table.play({ type: "stake", stake: 3 }, PLAYER);
    table.play(answer(gmStake), GM);
    expect(voltage("noemie")).toBe(left);
  });

  it("is paid even when the rest is sacrificed", () => {
    const { table, voltage } = withAnte(2, {});
    table.play({ type: "stake", stake: 1 }, PLAYER);
    table.play(answer(0), GM);
    table.play({ type: "sacrifice", what: "item:0" }, PLAYER);
    expect(voltage("noemie")).toBe(3);
  });

  it("must be affordable with the stake, or the player withdraws", () => {
    expect(withAnte(2).table.attempt({ type: "stake", stake: 4 }, PLAYER).refused).toContain("from 0 to 3");
    const { table, voltage } = withAnte(6);
    expect(table.attempt({ type: "stake", stake: 0 }, PLAYER).rule).toBe("voltage.ante");
    table.play({ type: "withdraw" }, PLAYER);
    expect([table.waitingOn(), voltage("noemie")]).toEqual([[], 5]);
  });
});

describe("voltage.stockpile", () => {
  it("gains 5 for each player's Trainer, once", () => {
    const game = campaign();
    const noemie = game.world.sheet("noemie");
    for (const change of [{ status: "retired" }, {}, { id: "npc", ownerId: null }])
      game.write({ ...noemie, ...change });
    expect(["noemie", "npc", "gm"].map(game.voltage)).toEqual([5, 0, 10]);
  });

  it("is adjusted with a reason, and never below 0", () => {
    const game = campaign();
    const adjust = (change, reason = "Act two") => game.deed("stockpile", THE_GM, { change, reason });
    expect([adjust(-11).rule, adjust(3, "").rule]).toEqual(["voltage.stockpile", "voltage.stockpile"]);
    adjust(-4);
    expect(game.voltage("gm")).toBe(6);
  });

  it("lets nobody stake more than they have", () => {
    const game = campaign();
    for (const stake of [6, -1, 1.5]) expect(game.wager(stake).rule).toBe("voltage.stockpile");
    expect(game.wager(5).attempt(answer(11), GM).rule).toBe("voltage.stockpile");
  });

  it("allows one open wager a Trainer, holds its stake in secret, and lets the GM decline", () => {
    const game = campaign();
    const table = game.wager(3);
    expect(game.wager(1).refused).toContain("already has a wager open");
    expect(wager.holds(table.state)).toEqual([
      { currency: "voltage", account: "sheet:noemie", amount: 3, secret: true },
    ]);
    table.play({ type: "decline", reason: "It just works" }, GM);
    expect(game.wager(5).state.stage).toBe("stakes");
  });

  it("keeps the campaign's total, and every balance at 0 or more, through any run of wagers", () => {
    const claims = [{}, { plot: true }, CAVER, { bonuses: ["item:0", "quality:0"] }];
    const opening = fc.record({
      ana: fc.boolean(),
      stake: fc.nat(6),
      claim: fc.constantFrom(...claims),
      steps: fc.nat(6),
    });
    const verdicts = new Set();
    const run = (openings, seed) => {
      const game = campaign();
      const dice = seededDice(seed);
      const tables = [];
      for (const { ana, stake, claim, steps } of openings) {
        const table = game.wager(stake, { ...claim, trainerId: ana ? "noemie" : "otto" }, ana ? ANA : BEN);
        if (table.state) tables.push(table);
        for (let step = 0; step < steps; step++) {
          const open = tables.filter((each) => each.waitingOn().length > 0);
          if (open.length === 0) break;
          const next = pickOne(dice, open);
          const choice = pickOne(
            dice,
            wager.choices(next.view()).filter(({ disabled }) => !disabled),
          );
          const small = {
            terms: { ante: (next.state.ante + 1) % 3 },
            answer: { stake: Math.min(game.voltage("gm"), dice.below(5)) },
          };
          next.play(fillAtRandom(choice, dice, small[choice.command.type]));
          verdicts.add(next.state.reveal?.verdict);
          const balances = ["noemie", "otto", "gm"].map(game.voltage);
          expect(balances[0] + balances[1] + balances[2]).toBe(20);
          expect(Math.min(...balances)).toBeGreaterThanOrEqual(0);
        }
      }
    };
    fc.assert(fc.property(fc.array(opening, { minLength: 5, maxLength: 30 }), fc.nat(), run), {
      seed: 1,
      numRuns: 100,
    });
    expect([...verdicts]).toEqual(expect.arrayContaining(["success", "cost", "failure"]));
  });
});

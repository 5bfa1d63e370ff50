import { describe, expect, it } from "vitest";
import { refuse } from "@/lib/rules/core/refusal";
import { assetsOf, claimBonuses } from "@/lib/rules/voltage/wager/bonuses";
import { dropSpentWins } from "@/lib/rules/voltage/wager/wins";
import { ANA, BEN, SAM } from "../../support/memory";
import { NOEMIE, PLAYER } from "./campaign";
import { GM, SPECTATOR } from "./support";
import { monster, valley } from "./valley";

const HELPED = { bonuses: ["trait:0", "item:0"] };
const SPENT = { traits: [], qualities: [], items: [] };
const offered = (wager, viewer) =>
  wager.offers(viewer).map(({ label, decision }) => `${label} (${decision})`);
const fieldsOf = (wager, label) => wager.offers().find((offer) => offer.label === label).fields;
const ofType = (type, { effects }) => effects.filter((effect) => effect.type === type);
const payments = (wager) =>
  ofType("pay", wager).map(({ from, amount, reason, rule }) => [from, amount, reason, rule]);
const brief = (wager, viewer) => wager.procedure.brief(wager.view(viewer));

function answered(stake, gmStake, more = {}, campaign = valley()) {
  const wager = campaign.wager(stake, more);
  wager.play({ type: "answer", stake: gmStake });
  return wager;
}

describe("voltage.wager: making one", () => {
  const NOT_FIT = refuse("voltage.wager", "Only a player's approved Trainer can wager.");
  const TOO_MUCH = refuse("voltage.stockpile", "Stake a whole number from 0 to 5: that is all Noémie has.");

  it.each([
    [{}, { status: "retired" }, NOT_FIT],
    [{}, { ownerId: null }, NOT_FIT],
    [{}, { hidden: true }, NOT_FIT],
    [{ trainerId: "wick" }, {}, NOT_FIT],
    [{ trainerId: "nobody" }, {}, refuse("voltage.wager", "You can wager only for your own Trainer.")],
    [{ attempt: " " }, {}, refuse("voltage.wager", "Say what Noémie attempts.")],
    ...[-1, 0.5, 6].map((stake) => [{ stake }, {}, TOO_MUCH]),
    [{ plot: true, ...HELPED }, {}, refuse("voltage.plot-wager", "A plot wager allows no bonus.")],
    [{ battleId: "gone" }, {}, refuse("voltage.plot-wager", "That battle is no longer running.")],
    [
      { capture: { battleId: "gone", combatantId: "c1" } },
      {},
      refuse("voltage.capture", "There is no such battle."),
    ],
  ])("with %j, for a Trainer that is %j, is refused", (more, fields, refusal) => {
    const campaign = valley();
    campaign.change("noemie", fields);
    expect(campaign.attempt("wager", campaign.terms(1, more))).toEqual(refusal);
  });

  it("starts it beside its battle and in its scene, once for each Trainer", () => {
    const campaign = valley();
    const setup = campaign.terms(5, { battleId: campaign.battle().id, sceneId: "scene" });
    expect(campaign.deed("wager", setup, ANA)).toEqual({
      effects: [
        { type: "start", id: "id1", kind: "wager", setup, parentId: setup.battleId, sceneId: "scene" },
      ],
      message: "Your stake is sealed. Now the GM answers.",
    });
    const { id } = campaign.wager(1);
    expect(campaign.attempt("wager", setup)).toEqual(
      refuse("voltage.stockpile", "Noémie already has a wager open."),
    );
    expect(campaign.attempt("wager", campaign.terms(0, { trainerId: "otto", battleId: id }), BEN).rule).toBe(
      "voltage.plot-wager",
    );
  });

  it("tells what is claimed, and the stake to its maker alone", () => {
    const wager = valley().wager(2, HELPED);
    expect(wager.events).toEqual([
      {
        type: "note",
        rules: ["voltage.wager"],
        text: "Noémie stakes in secret on “Leap”, claiming Caver +1 and Lantern +1.",
      },
    ]);
    expect([wager.procedure.title(wager.state), wager.procedure.engages(wager.state)]).toEqual([
      "Noémie's wager: Leap",
      ["noemie"],
    ]);
    expect(wager.state.seats).toEqual([{ id: "player", name: "Ana", holder: "ana" }]);
    expect(brief(wager, PLAYER)).toEqual([
      "Bonus 2: Caver +1 and Lantern +1.",
      "Your secret stake: 2.",
      "The stockpile holds 10.",
    ]);
    expect(brief(valley().wager(2), GM)).toEqual(["No bonus.", "The stockpile holds 10."]);
    const plot = valley().wager(2, { plot: true });
    expect([plot.events[0].rules, plot.texts(), brief(plot, GM)[0]]).toEqual([
      ["voltage.plot-wager"],
      ["Noémie stakes in secret on “Leap”."],
      "A plot wager: no bonus and no sacrifice.",
    ]);
  });
});

describe("voltage.wager-bonus", () => {
  function assets() {
    const campaign = valley();
    campaign.edit("noemie", {
      traits: [NOEMIE.traits[0], { ...NOEMIE.traits[1], damage: 1 }],
      qualities: [{ name: "Patient", disabled: true }],
      items: [...NOEMIE.items, { name: "Map", destroyed: true }],
    });
    campaign.edit("wick", {
      assists: [
        { name: "Flash", rank: 2 },
        { name: "Burn", rank: 0 },
      ],
    });
    for (const more of [{ hidden: true }, { status: "retired" }])
      campaign.sheets.push(monster("other", "ana", {}, { parentId: "noemie", ...more }));
    return assetsOf(campaign.world.sheet("noemie"), campaign.world);
  }

  it("comes from the Trainer, and from the Assists of its Pokémon in play", () => {
    expect(assets().map(Object.values)).toEqual([
      ["trait:0", "Caver", "Trait", 3, null],
      ["trait:1", "Cook", "Trait", 0, "at rank 0"],
      ["quality:0", "Patient", "Quality", null, "disabled"],
      ["item:0", "Lantern", "Item", null, null],
      ["item:1", "Map", "Item", null, "destroyed"],
      ["assist:wick:Flash", "Wick's Flash", "Assist", 2, null],
      ["assist:wick:Burn", "Wick's Burn", "Assist", 0, "at rank 0"],
    ]);
  });

  it.each([
    [["item:0", "item:0"], false, "Each bonus counts once."],
    [["trait:0", "item:0"], true, "Only one Trait can apply directly."],
    [[..."abcdef"], false, "At most 5 things can help in part, not 6."],
    [[..."abcde"], false, "One of those bonuses is no longer on the sheet."],
    [["item:1"], false, "Map is destroyed, and counts for nothing."],
    [["item:0"], true, "Only a Trait or an Assist applies directly, and Lantern is neither."],
  ])("refuses %j, directly: %s", (ids, direct, sentence) =>
    expect(claimBonuses(assets(), ids, direct)).toEqual(refuse("voltage.wager-bonus", sentence)),
  );
});

describe("voltage.ante: the terms", () => {
  function struck(ante) {
    const wager = valley().wager(2, HELPED);
    wager.play({ type: "terms", strike: ["item:0"], ante });
    return wager;
  }

  it("wait for the GM while a stake is in, which the player may change or withdraw", () => {
    const wager = valley().wager(2);
    expect(wager.waitingOn()).toEqual([{ id: "answer:0", seat: null, prompt: "Answer the wager" }]);
    expect([PLAYER, GM, SPECTATOR].map((viewer) => offered(wager, viewer))).toEqual([
      ["Change your stake (null)", "Withdraw (null)"],
      ["Stake and reveal (answer:0)", "Set an Ante (answer:0)", "Decline (answer:0)"],
      [],
    ]);
    expect(fieldsOf(wager, "Change your stake")).toMatchObject([
      {
        label: "Your secret stake",
        min: 0,
        max: 5,
        initial: 2,
        outOfRange: { refused: "Stake a whole number from 0 to 5: Noémie has 5 Voltage." },
      },
    ]);
    expect(fieldsOf(wager, "Stake and reveal")).toMatchObject([
      {
        max: 10,
        initial: 0,
        outOfRange: refuse("voltage.stockpile", "Stake a whole number from 0 to 10: the stockpile holds 10."),
      },
    ]);
    expect(fieldsOf(wager, "Set an Ante")).toMatchObject([{ name: "ante", max: 99, initial: 0 }]);
    expect(wager.play({ type: "stake", stake: 3 }).events).toEqual([]);
  });

  it("once changed wait for the player, who must afford the Ante too", () => {
    const wager = struck(2);
    expect([wager.waitingOn(), wager.procedure.holds(wager.state)]).toEqual([
      [{ id: "stake:1", seat: "player", prompt: "Stake again, or withdraw" }],
      [],
    ]);
    expect(offered(wager, PLAYER)).toEqual(["Stake again (stake:1)", "Withdraw (stake:1)"]);
    expect(wager.offers(GM)[0]).toMatchObject({
      decision: null,
      disabled: refuse("voltage.ante", "Noémie has yet to stake on the new terms."),
    });
    expect(wager.attempt({ type: "stake", stake: 4 }).refused).toBe(
      "Stake a whole number from 0 to 3: Noémie has 5 Voltage, and the Ante is 2.",
    );
    expect(brief(wager, GM).slice(0, 2)).toEqual(["Bonus 1: Caver +1.", "Ante: 2."]);
    expect(wager.play({ type: "stake", stake: 3 }).events).toEqual([
      { type: "note", rules: ["table.sealed"], text: "Noémie stakes again." },
    ]);
    expect(wager.procedure.holds(wager.state)).toEqual([
      { currency: "voltage", account: "sheet:noemie", amount: 5, secret: true },
    ]);
    expect([5, 6].map((ante) => struck(ante).offers(PLAYER)[0].disabled)).toEqual([
      undefined,
      refuse("voltage.ante", "Noémie has 5 Voltage, and the Ante is 6: that is too much."),
    ]);
  });

  it("start from what they are, and tell only what changes", () => {
    const wager = struck(2);
    expect(fieldsOf(wager, "Strike bonuses or set an Ante")).toMatchObject([
      { max: 2, initial: ["item:0"], options: [{ label: "Caver +1" }, { label: "Lantern +1" }] },
      { initial: 2 },
    ]);
    const set = (strike, ante) => wager.attempt({ type: "terms", strike, ante });
    expect(set(["item:0"], 2)).toEqual(
      refuse("voltage.ante", "Those are the terms already. Strike a bonus, or change the Ante."),
    );
    expect(
      [set(["trait:0"], 2), set(["item:0"], 0)].map(({ events }) =>
        events.map(({ rules, text }) => `${rules} ${text}`),
      ),
    ).toEqual([
      [
        "voltage.wager-bonus The GM strikes Caver +1.",
        "voltage.wager-bonus The GM allows Lantern +1 after all.",
      ],
      ["voltage.ante The GM drops the Ante."],
    ]);
  });

  it("are paid first on a success, and a struck bonus shows in the sum", () => {
    const wager = struck(2);
    wager.play({ type: "stake", stake: 0 });
    wager.play({ type: "answer", stake: 0 });
    expect(wager.log().at(-3)).toEqual({
      text: "Noémie has 1 against the GM's 0. Success.",
      detail: ["Stake: 0", "Caver: +1", "Lantern: struck", "Total: 1", "The GM's stake: 0"],
    });
    expect(wager.procedure.status(wager.state).outcome).toBe(
      "Success: 0 + 1 against 0. Noémie pays the Ante of 2. With nothing staked, there is no stake to pay for.",
    );
    expect(payments(wager)).toEqual([["sheet:noemie", 2, "Ante: Leap", "voltage.ante"]]);
  });
});

describe("voltage.wager: after the reveal", () => {
  it("a success waits for the player to pay or sacrifice, with 1 Voltage held", () => {
    const wager = answered(2, 1, HELPED);
    expect(wager.events[1].rules).toEqual(["voltage.wager-bonus", "voltage.wager"]);
    expect(wager.waitingOn()).toEqual([
      { id: "payment", seat: "player", prompt: "Pay 1 Voltage, or sacrifice something" },
    ]);
    expect(offered(wager)).toEqual([
      "Pay 1 Voltage (payment)",
      "Sacrifice instead (payment)",
      "Settle it in Voltage (null)",
    ]);
    expect(
      fieldsOf(wager, "Sacrifice instead")[0].options.map(({ label, detail }) => `${label}: ${detail}`),
    ).toEqual([
      "Damage Caver: Rank 3 to 2",
      "Damage Cook: Rank 1 to 0",
      "Disable Patient: Quality",
      "Destroy Lantern: Item",
    ]);
    expect([wager.procedure.holds(wager.state), brief(wager, GM).at(-1)]).toEqual([
      [{ currency: "voltage", account: "sheet:noemie", amount: 1 }],
      "Success: 4 against 1.",
    ]);
    expect(ofType("notify", wager)).toEqual([]);
  });

  it("a failure waits for the GM to say what it costs", () => {
    const wager = answered(1, 2);
    expect(wager.waitingOn()).toEqual([
      { id: "harm", seat: null, prompt: "Say whether the failure does damage" },
    ]);
    expect([offered(wager, GM), offered(wager, PLAYER)]).toEqual([
      ["No harm done (harm)", "Damage Noémie (harm)"],
      [],
    ]);
    expect(payments(wager)).toEqual([["gm", 1, "Lost wager: Leap", "voltage.wager"]]);
    expect(wager.play({ type: "harm", what: "trait:1" }).effects[0]).toMatchObject({
      note: "Cook takes 1 damage, in the wager “Leap”",
      change: { data: { traits: [{ damage: 0 }, { damage: 1 }] } },
    });
  });

  it("a Trainer with nothing intact is asked nothing, and offered no sacrifice once it has nothing", () => {
    const campaign = valley();
    const [paying, harmed] = [answered(2, 1, {}, campaign), answered(0, 1, { trainerId: "otto" }, campaign)];
    for (const id of ["noemie", "otto"]) campaign.edit(id, SPENT);
    expect([offered(paying, PLAYER), offered(harmed, GM)]).toEqual([
      ["Pay 1 Voltage (payment)"],
      ["No harm done (harm)"],
    ]);
    paying.play({ type: "pay" });
    expect([1, 3].map((gmStake) => answered(2, gmStake, {}, campaign).state.stage)).toEqual([
      "closed",
      "closed",
    ]);
  });

  const [WON, LOST] = ["Success: 2 against 1.", "Failure: 2 against 3. The GM pays Noémie 1 Voltage."];
  const PAID = `${WON} Noémie pays the GM 1 Voltage.`;
  it.each([
    [null, { type: "withdraw" }, "Withdrawn.", "ante", false],
    [null, { type: "decline", reason: "Too far" }, "Declined: Too far", "stockpile", true],
    [null, "time", "Time ran out, so it lapses.", "wager", true],
    [
      null,
      { type: "answer", stake: 2 },
      "Success at a cost: 2 against 2. Noémie pays the whole stake of 2.",
      "wager",
      true,
    ],
    [1, { type: "pay" }, PAID, "wager", false],
    [1, { type: "collect" }, PAID, "wager", true],
    [1, "time", PAID, "wager", true],
    [
      1,
      { type: "sacrifice", what: "quality:0" },
      `${WON} Patient is disabled, in place of 1 Voltage.`,
      "sacrifice",
      false,
    ],
    [3, { type: "spare" }, `${LOST} No harm is done.`, "wager", true],
    [3, "time", `${LOST} No harm is done.`, "wager", true],
    [3, { type: "harm", what: "item:0" }, `${LOST} Lantern is destroyed.`, "wager", true],
  ])("a stake of 2 against %s ends on %j", (gmStake, command, outcome, rule, notified) => {
    const wager = gmStake === null ? valley().wager(2) : answered(2, gmStake);
    if (command === "time") wager.timeOut();
    else wager.play(command);
    const news = { text: `Noémie's wager “Leap”. ${outcome}`, link: { procedure: wager.id } };
    expect([wager.procedure.status(wager.state), wager.events.at(-1).rules]).toEqual([
      { outcome },
      [`voltage.${rule}`],
    ]);
    expect([ofType("announce", wager), ofType("notify", wager)]).toEqual([
      [{ type: "announce", ...news }],
      notified ? [{ type: "notify", people: ["ana"], ...news }] : [],
    ]);
    expect([wager.offers(), wager.procedure.holds(wager.state), wager.view().intact]).toEqual([[], [], []]);
  });

  it("voltage.plot-wager: beside a practice battle nothing is held, paid or harmed", () => {
    const campaign = valley();
    campaign.put("downtime", "now", { open: true, number: 3 });
    const beside = { battleId: campaign.battle(undefined, { practice: true }).id };
    const wager = answered(2, 1, beside, campaign);
    expect([
      wager.procedure.title(wager.state),
      wager.procedure.holds(wager.state),
      wager.view().practice,
    ]).toEqual(["Noémie's practice wager: Leap", [], true]);
    wager.play({ type: "sacrifice", what: "item:0" });
    expect(wager.effects).toMatchObject([
      { kind: "wagerWin", data: { downtime: null } },
      { type: "announce" },
    ]);
    expect(wager.texts().at(-1)).toBe("It was practice, so none of this lasts.");
    expect(payments(answered(2, 2, beside, campaign))).toEqual([]);
  });
});

describe("a won wager is kept", () => {
  const kept = (campaign, more = {}) =>
    ofType("record", answered(2, 1, more, campaign)).map(({ id, data }) => (id === "old" ? id : data));
  const WIN = { trainerId: "noemie", trainer: "Noémie", attempt: "Leap", battle: null, downtime: null };

  it("for its battle or its Downtime, and outside Downtime it sweeps out the spent ones", () => {
    const [quiet, fighting, resting] = [valley(), valley(), valley()];
    for (const campaign of [quiet, resting]) campaign.put("wagerWin", "old", WIN);
    resting.put("downtime", "now", { open: true, number: 3 });
    const { id } = fighting.battle();
    expect([kept(quiet), kept(fighting, { battleId: id }), kept(resting)]).toEqual([
      ["old", null],
      [{ ...WIN, battle: id }],
      [{ ...WIN, downtime: 3 }],
    ]);
  });

  it("for as long as its battle runs", () => {
    const campaign = valley();
    for (const [id, battle] of Object.entries({ running: campaign.battle().id, over: "over", none: null }))
      campaign.put("wagerWin", id, { ...WIN, battle });
    expect(dropSpentWins(campaign.world).map(({ id }) => id)).toEqual(["over", "none"]);
  });
});

describe("voltage.capture: by a wager", () => {
  const CATCH = { type: "catch", name: "Soot", level: 7, loyalty: "Neutral", keepWild: false };
  const GONE = "That Pokémon can't be caught: it isn't wild, it has gone, or it was only practice.";

  /** Noémie has tied a wager for c2, which has taken 1 damage. */
  function chase(wild?, prepare?) {
    const campaign = valley();
    const battle = campaign.battle(wild);
    battle.play({ type: "begin" });
    battle.play({ type: "setStat", who: "c2", stat: "hp", value: 5, reason: "A fall" });
    prepare?.(campaign, battle);
    const capture = { battleId: battle.id, combatantId: "c2" };
    return { campaign, battle, capture, wager: answered(1, 1, { capture }, campaign) };
  }

  it("is offered for the wild ones that have been seen, and haven't left or been caught", () => {
    const campaign = valley();
    const others = ["Left", "Caught", "Tame", "Retired", "Free"];
    campaign.sheets.push(...others.map((name) => monster(name, null, { name })));
    const battle = campaign.battle(["wild", ...others]);
    battle.play({ type: "leave", who: "c3" });
    battle.play({ type: "join", sheet: "wild", side: "s2", copies: 1, arena: "reserve" });
    campaign.put("catches", "latest", [
      { battleId: battle.id, combatantId: "c4" },
      { battleId: "another", combatantId: "c7" },
    ]);
    campaign.change("Tame", { parentId: "otto" });
    campaign.change("Retired", { status: "retired" });
    campaign.scenes.scene = { procedures: ["gone", campaign.wager(0).id, battle.id] };
    const quarry = (person, parameters) =>
      campaign.query("captures", person, parameters)?.map(({ name }) => name);
    expect([quarry(ANA, { procedureId: battle.id }), quarry(ANA, { sceneId: "scene" })]).toEqual(
      Array(2).fill(["Stray", "Free"]),
    );
    expect([
      quarry(SAM, { procedureId: battle.id }),
      quarry(ANA, {}),
      quarry(ANA, { procedureId: campaign.battle(undefined, { practice: true }).id }),
    ]).toEqual([undefined, undefined, undefined]);
    campaign.procedures[battle.id].private = true;
    expect([ANA, BEN].map((person) => quarry(person, { procedureId: battle.id })?.length)).toEqual([
      2,
      undefined,
    ]);
  });

  it("is made beside its battle only while that runs, and never on a player's Pokémon", () => {
    const campaign = valley();
    const battle = campaign.battle();
    const start = (combatantId) =>
      campaign.attempt("wager", campaign.terms(1, { capture: { battleId: battle.id, combatantId } }));
    expect([start("c2").effects[0].setup.battleId, start("c1")]).toEqual([
      battle.id,
      refuse("voltage.capture", GONE),
    ]);
    battle.play({ type: "abandon", reason: "Rain" });
    expect(start("c2").effects).toMatchObject([{ parentId: battle.id, setup: { battleId: undefined } }]);
  });

  it("once won asks the GM, from what the wild sheet says", () => {
    const { wager, capture } = chase();
    expect(wager.waitingOn()).toEqual([{ id: "catch", seat: null, prompt: "Confirm the catch" }]);
    expect([offered(wager), wager.view(PLAYER).prospect, wager.view(PLAYER).quarry]).toEqual([
      ["Confirm the catch (catch)", "Let it go (catch)"],
      undefined,
      { ...capture, name: "Stray" },
    ]);
    expect(fieldsOf(wager, "Confirm the catch")).toMatchObject([
      { initial: 5, min: 1, max: 100 },
      { initial: "Hostile", options: { length: 5 } },
      { initial: "Stray" },
      { initial: false },
    ]);
    wager.play({ type: "release" });
    expect([wager.state.stage, wager.texts().at(-1)]).toEqual(["closed", "Stray isn't caught after all."]);
  });

  it("takes one of several copies, or one that an area lists, for one of many", () => {
    const stock = (rare) => (campaign) => campaign.put("area", "cave", { common: [], uncommon: [], rare });
    expect(
      [chase(["wild", "wild"]), chase(undefined, stock(["wild"])), chase(undefined, stock(["other"]))].map(
        ({ wager }) => wager.view().prospect.keepWild,
      ),
    ).toEqual([true, true, false]);
  });

  it("takes it out of the battle, which will write its damage, and remembers the last thirty", () => {
    const { wager, capture } = chase(undefined, (campaign) =>
      campaign.put("catches", "latest", Array(30).fill({})),
    );
    const { effects } = wager.play(CATCH);
    expect(effects.slice(0, 4)).toMatchObject([
      { type: "leave", ...capture },
      { kind: "catches", data: [...Array(29).fill({}), capture] },
      {
        type: "changeSheet",
        id: "wild",
        change: { ownerId: "ana", parentId: "noemie", data: { name: "Soot", level: 7, damage: { hp: 0 } } },
      },
      {
        type: "announce",
        text: "Noémie catches Soot, a Level 7 Litwick. It is Neutral.",
        link: { sheet: "wild" },
      },
    ]);
    expect(wager.texts().at(-1)).toBe("Stray is caught.");
  });

  it.each([
    ["the GM says so", undefined, undefined, true, "addSheet"],
    [
      "its sheet fights elsewhere",
      undefined,
      (campaign) => (campaign.engaged.wild = "elsewhere"),
      false,
      "addSheet",
    ],
    ["another copy fights on", ["wild", "wild"], undefined, false, "addSheet"],
    [
      "the other copy has left",
      ["wild", "wild"],
      (_, battle) => battle.play({ type: "leave", who: "c3" }),
      false,
      "changeSheet",
    ],
    [
      "the copies' battle is closed",
      ["wild", "wild"],
      (_, battle) => battle.play({ type: "abandon", reason: "Rain" }),
      false,
      "changeSheet",
    ],
  ])("brings its damage along when %s", (_when, wild, prepare, keepWild, type) => {
    const handOver = chase(wild, prepare).wager.play({ ...CATCH, keepWild }).effects[2];
    expect([handOver.type, (handOver.sheet ?? handOver.change).data.damage.hp]).toEqual([type, 1]);
  });

  it("can only be let go once it has got away, and isn't asked about after a failure", () => {
    const { wager, battle, campaign, capture } = chase(["wild", "wild"]);
    battle.play({ type: "leave", who: "c2" });
    expect(offered(wager)).toEqual(["It has got away (catch)"]);
    wager.timeOut();
    const lost = answered(0, 1, { capture: { ...capture, combatantId: "c3" } }, campaign);
    expect(lost.play({ type: "spare" }).state.stage).toBe("closed");
  });
});

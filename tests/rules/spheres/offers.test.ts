import { describe, expect, it } from "vitest";
import { gameText } from "@/lib/rules/registry";
import { spheres } from "@/lib/rules/spheres";
import { asks, caption, labels, mainOffers, offerOf } from "../../support/in-short";
import { A, ability, armed, B, build, fight, gifted, made, normal, part, strong, using } from "./fight";
import { league, REFEREE } from "./league";

const captions = (offers) => offers.map((offer) => caption(offer).replaceAll("\u00a0", " "));
const offerTo = (battle, name, label) => offerOf(battle, label, battle.as(name));
const menuOf = (battle, viewer) => battle.offers(viewer).filter(({ aside }) => aside);
const burn = (battle, ability, who = "A") => battle.send({ type: "burnOut", who, ability });
const Slow = build([4, 3, 2, 0]);

describe("spheres.round: what a player is offered", () => {
  it("against one foe, is each stance in one tap", () => {
    const battle = fight({ A }, { B });
    const offers = mainOffers(battle, battle.as("A"));
    expect(captions(offers)).toEqual([
      "Strong (Attack 80, Defense 10)",
      "Normal (Attack 40, Defense 20)",
      "Weak (Attack 20, Defense 40)",
      "Counter (Guess their stance, then strike)",
      "Burn-Out (Gain a level, and 1 Sphere Mark; then choose an action)",
    ]);
    expect(offers[0]).toMatchObject({
      command: { target: "c2" },
      fields: [],
      group: "A",
      decision: battle.waitingOn()[0].id,
    });
    expect([offers[3].command.target, asks(offers[3])]).toEqual([
      "c2",
      [
        "B's stance: Strong (60 comes back if you are right) | Normal (30 comes back if you are right) | Weak (15 comes back if you are right)",
      ],
    ]);
    const guessOnly = fight({ A }, { B }, { options: { counterAttacks: "no" } });
    expect(offerOf(guessOnly, "Counter").detail).toBe("Guess their stance");
  });

  it("moves aside once an action is sealed, and the order shows who has chosen", () => {
    const battle = fight({ B }, { A });
    battle.send({ ...strong("A"), who: "B" });
    expect([mainOffers(battle, battle.as("B")), offerTo(battle, "B", "Weak").group]).toEqual([
      [],
      "Change B's action",
    ]);
    expect(battle.view().order).toEqual([
      { id: "c2", acting: true },
      { id: "c1", acting: false, note: "chosen" },
    ]);
  });

  it("against several, asks for a target, and says what it would take", () => {
    const battle = fight(
      { A, Wide: gifted({ area: 1, divided: 1 }), Fine: gifted({ divided: 5 }) },
      { B, C: B, Wall: build([1, 0, 9, 2]) },
    );
    const single =
      "Target: B (60 damage at Normal Defense) | C (60 damage at Normal Defense) | Wall (0 damage at Normal Defense)";
    expect(
      ["A", "Wide", "Fine"].map((name) => asks(offerTo(battle, name, "Strong"), { target: "several" })),
    ).toEqual([
      [single],
      [
        `${single} | Every enemy (Each in full) | Divide it (Over up to 2)`,
        "Targets: 2 to 2 of B | C | Wall",
      ],
      [`${single} | Divide it (Over up to 3)`, "Targets: 2 to 3 of B | C | Wall"],
    ]);
    expect(asks(offerTo(battle, "A", "Counter"), { target: "c5" })).toEqual([
      "Opponent: B | C | Wall",
      expect.stringMatching(/^C's stance/),
    ]);
    expect(asks(offerTo(battle, "A", "Protect"))).toEqual([
      "Ally: Wide | Fine",
      "Against: B (You are faster: you also attack it) | C (You are faster: you also attack it) | Wall (You are no faster: you only block)",
      "Stance, if you are faster: Strong | Normal | Weak = Normal",
    ]);
  });

  it("is nothing for one who has fallen, and no action in the lobby", () => {
    const battle = fight({ A }, { B, Frail: build([0, 1, 0, 0]) }).round({ A: normal("Frail") });
    expect(battle.offers(battle.as("Frail"))).toEqual([]);
    const lobby = league().battle([["Bo", "Mote"], ["Ash"]]);
    expect(labels(lobby.offers({ seats: ["s1-ben"], gm: true })).slice(0, 4)).toEqual([
      "Announce a kill",
      "Allow killing",
      "Ready",
      "Concede",
    ]);
  });
});

describe("spheres.special: the offer of an ability", () => {
  it("names what each does and asks what it needs, and leaves out what is no action", () => {
    const all = { evolution: 1, area: 1, disable: 2, heal: 2, fusion: 1, powerUp: 1, regeneration: 1 };
    const battle = fight(
      { A: gifted(all), Twin: gifted({ fusion: 1 }), Slow },
      { B, C: gifted({ area: 1, heal: 1 }) },
    );
    const offers = battle
      .round({ B: normal("Slow") })
      .offers(battle.as("A"))
      .filter(({ command }) => command.type === "use");
    expect(offers.map((offer) => [caption(offer), ...asks(offer, { target: "c5" })])).toEqual([
      ["Evolution (Go up a stage)"],
      ["Disable (Stop an ability for 2 rounds)", "Target: C", "Ability: Area Effect | Heal"],
      ["Heal (Restore 100 HP)", "Whom: A (0 HP down) | Twin (0 HP down) | Slow (10 HP down)"],
      [
        "Fusion (Become one with an ally)",
        "With: Twin (It must choose this too) | Slow (It lacks the ability)",
      ],
      ["Power Up (One attribute +50%)", "Attribute: HP | Attack | Defense | Speed"],
    ]);
  });

  it("says why one can't be used", () => {
    const battle = fight({ A: gifted({ disable: 1, fusion: 1, powerUp: 1 }) }, { B });
    for (const attribute of ["hp", "attack", "speed"]) battle.round({ A: using("powerUp", { attribute }) });
    expect(asks(offerOf(battle, "Power Up"))).toEqual(["Attribute: Defense"]);
    battle.round({ A: using("powerUp", { attribute: "defense" }) });
    expect(["Disable", "Fusion", "Power Up"].map((label) => caption(offerOf(battle, label)))).toEqual([
      "Disable ✗ No enemy has an ability to stop.",
      "Fusion ✗ It takes an ally.",
      "Power Up ✗ Every attribute is powered up.",
    ]);
  });

  it.each([
    [
      [
        part("action", "self", "damage", 5),
        part("action", "enemy", "damage", 600),
        part("hits", "self", "heal", 1),
      ],
      ["Made (Lose 10 HP, Take away 1,200 HP)", "Target: B"],
    ],
    [[part("action", "enemies", "lower", 5, { attribute: "speed" })], ["Made (Speed −10%)"]],
    [
      [part("action", "self", "heal", 1), part("action", "ally", "raise", 5, { attribute: "chosen" })],
      [
        "Made (Restore 2 HP, One attribute +10%)",
        "Whom: A (0 HP down)",
        "Attribute: HP | Attack | Defense | Speed",
      ],
    ],
  ])("sums up one made of parts (%#)", (parts, expected) => {
    const offer = offerOf(armed(made(...parts)), "Made");
    expect([caption(offer), ...asks(offer)]).toEqual(expected);
  });

  it("is made for mere text, unless that is passive", () => {
    const text = { ...made(), effect: "text", parts: undefined, text: "It rains." };
    expect([false, true].map((passive) => offerOf(armed({ ...text, passive }), "Made")?.detail)).toEqual([
      "It rains.",
      undefined,
    ]);
  });
});

describe("spheres.burn-out: the offer", () => {
  const catalogue = ["area", "heal", "regeneration", "divided"]
    .map(ability)
    .with(3, { ...ability("divided"), withdrawn: true });

  it("lists the next level of each ability on sale", () => {
    const battle = fight({ A: gifted({ area: 1, heal: 2 }) }, { B }, { catalogue });
    expect(asks(offerOf(battle, "Burn-Out"))).toEqual([
      "Ability: Area Effect ✗ It is at its top level. | Heal 3 (Action: an ally, or the user, regains 150 HP.) | Regeneration ✗ It is passive.",
    ]);
  });

  it("says who can't", () => {
    const battle = fight(
      { A: gifted({ area: 1, heal: 10 }) },
      { Tamer: build([0, 0, 0, 0], {}, "tamer"), B },
      { catalogue },
    );
    burn(battle, "heal", "B");
    const offers = battle
      .round({})
      .offers()
      .filter(({ label }) => label === "Burn-Out");
    expect(offers.map((offer) => [caption(offer), Boolean(offer.aside)])).toEqual([
      ["Burn-Out ✗ It has nothing left to gain.", false],
      ["Burn-Out ✗ A Tamer can't burn out.", true],
      ["Burn-Out ✗ It has burnt out once in this battle.", false],
    ]);
  });

  it.each([
    ["area", normal("everyone"), true],
    ["divided", normal("several", ["B", "C"]), true],
    ["area", normal("B"), false],
    ["area", using("evolution"), false],
  ])("of %s, under the action %j, binds: %s", (gained, action, binds) => {
    const battle = fight({ A: gifted({ evolution: 1 }) }, { B, C: B });
    burn(battle, gained);
    expect(offerOf(battle, "Take back the Burn-Out")).toMatchObject({ aside: true, disabled: undefined });
    expect(battle.view(battle.as("B")).board.burns).toEqual({});
    battle.send({ ...action, who: "A" });
    expect(Boolean(offerOf(battle, "Take back the Burn-Out").disabled)).toBe(binds);
  });
});

describe("spheres.kill and spheres.forfeit: a side's offers", () => {
  it("announces each kill once a round, and can withdraw it", () => {
    const battle = fight({ A }, { B, C: B }, { official: true });
    const offered = () =>
      ["Announce a kill", "Withdraw a kill"]
        .map((label) => offerTo(battle, "A", label))
        .map((offer) => offer && [caption(offer), ...asks(offer)].at(-1));
    expect(offerTo(battle, "A", "Announce a kill")).toMatchObject({
      aside: false,
      rare: true,
      group: "Your side",
      decision: null,
    });
    expect([offered(), offerOf(battle, "Announce a kill").group]).toEqual([
      ["Whom: B | C", undefined],
      "A's side",
    ]);
    battle.announce("A", "B");
    battle.announce("A", "C");
    battle.announce("A", "B", "spare");
    expect(offered()).toEqual(["Announce a kill ✗ There is nobody else to name this round.", "Whom: C"]);
    battle.round({});
    expect(offered()).toEqual(["Whom: B", "Whom: C"]);
    expect(["A", "B", "C"].map((name) => Boolean(offerTo(battle, name, "Concede").disabled))).toEqual([
      false,
      false,
      true,
    ]);
  });

  it("lets a Pool NPC concede only a challenge to the death, and anyone a practice", () => {
    const sheets = { B: { kind: "npc" } };
    const [deadly, marked] = [true, false].map((toTheDeath) =>
      fight({ A }, { B, C: B }, { official: true, toTheDeath, sheets }),
    );
    marked.announce("A", "B");
    const barred = (battle, name) => offerTo(battle, name, "Concede").disabled?.refused;
    expect([barred(deadly, "B"), barred(deadly, "C"), barred(marked, "B")]).toEqual([
      undefined,
      "C is marked to die, and can't concede until the kill is withdrawn.",
      "B is marked to die, and can't concede until the kill is withdrawn.",
    ]);
    marked.state.practice = true;
    expect(barred(marked, "B")).toBeUndefined();
  });

  it("offers live play to players, until all of them have agreed", () => {
    const battle = fight({ A }, { B, Ogre: B }, { official: true, sheets: { Ogre: { ownerId: null } } });
    const menu = (name) => labels(menuOf(battle, battle.as(name)));
    battle.play({ type: "live", seat: "s1-A", agree: true });
    expect(["A", "B", "Ogre"].map(menu)).toEqual([
      ["Stay by mail", "Concede"],
      ["Agree to play live", "Concede"],
      ["Burn-Out", "Concede"],
    ]);
    battle.play({ type: "live", seat: "s2-B", agree: true });
    expect([menu("A"), battle.waitingOn().map(({ clock }) => clock?.seconds)]).toEqual([
      ["Concede"],
      [1800, 1800, undefined],
    ]);
    expect(labels(battle.offers(REFEREE)).slice(0, 3)).toEqual([
      "Pause the clock",
      "Go back to mail",
      "Set HP",
    ]);
  });

  it("goes live without one who has forfeited", () => {
    const battle = fight({ A }, { B, C: B }, { live: ["A", "B"] });
    expect(battle.view().board.clock).toEqual({ live: false, agreed: ["s1-A", "s2-B"], paused: false });
    battle.timeOut(battle.waitingOn().slice(2));
    expect(battle.view().board.clock.live).toBe(true);
  });

  it("has no clock in a battle that the GM sets up, which can't pass for official", () => {
    const battle = league().battle([["Ash"], ["Cur"]]);
    battle.play({ type: "begin" });
    expect(battle.view().board).toMatchObject({
      clock: null,
      official: false,
      toTheDeath: false,
      killing: false,
    });
    expect(battle.waitingOn()[0].clock).toBeUndefined();
    const { vetSetup } = spheres.battle.rules.board;
    expect([null, {}].map((terms) => vetSetup({ layout: { terms } })?.refused)).toEqual([
      undefined,
      "An official battle begins with a challenge.",
    ]);
  });
});

describe("table.override: a referee's offers", () => {
  it("are all in the menu, with the present values and their ranges", () => {
    const battle = fight({ A: gifted({ evolution: 1 }) }, { B, Gone: B }, { guts: { A: 2 } });
    battle.play({ type: "allowKilling", allowed: true });
    battle.send({ type: "leave", who: "Gone" });
    battle.announce("B", "A");
    battle.round({ A: using("evolution") }).round({ A: normal("B") });
    expect(mainOffers(battle, REFEREE)).toEqual([]);
    expect(labels(battle.offers(REFEREE)).slice(0, 6)).toEqual([
      "Forbid killing",
      "Pause the clock",
      "Set HP",
      "Set stage",
      "Set Guts",
      "Lift Disables",
    ]);
    const asked = (label, who) => asks(offerOf(battle, label), { who })[1];
    expect([
      asked("Set HP", "c1"),
      asked("Set HP", "c2"),
      asked("Set stage", "c1"),
      asked("Set Guts", "c1"),
    ]).toEqual([
      "New HP: -1200 to 1200 = 1200",
      "New HP: 0 to 400 = 260",
      "New stage: 0 to 20 = 1",
      "New Guts: 1 to 100 = 2",
    ]);
    expect(asks(offerOf(battle, "Lift Disables"))[0]).toBe("Who: A | B");
  });

  it("ask about a draw after 10 idle rounds, and not again soon if play goes on", () => {
    const idle = () => {
      const battle = fight({ A }, { B });
      for (let round = 0; round < 9; round++) battle.round({});
      expect(mainOffers(battle, REFEREE)).toEqual([]);
      return battle.round({});
    };
    const battle = idle();
    expect(mainOffers(battle, REFEREE).map((offer) => [caption(offer), offer.decision])).toEqual([
      ["Call a draw (Nobody has lost ground for 10 rounds)", "lull:1"],
      ["Play on", "lull:1"],
    ]);
    battle.play({ type: "lull", draw: false });
    const skipped = idle();
    skipped.play({ type: "skip", pending: "lull:1", reason: "Test" });
    expect([battle, skipped].map(({ state }) => [state.phase, state.board.lull])).toEqual(
      Array(2).fill(["fight", 0]),
    );
  });
});

describe("table.orders, and a battle in plain text", () => {
  const { orders } = spheres.battle.rules;
  const text = gameText("spheres");

  it("watches health, and warns of any kill but one's own", () => {
    const battle = fight({ A }, { B, C: B }, { official: true }).round({ A: strong("B") });
    battle.announce("A", "B");
    expect(orders.healthOf(battle.view(), "c2")).toBe(0.85);
    expect(["A", "C"].map((name) => orders.alarms(battle.view(battle.as(name))))).toEqual([
      [],
      ["A's player means to kill B."],
    ]);
    expect(battle.waitingOn().map((decision) => orders.actorOf(battle.state, decision))).toEqual([
      "c1",
      "c2",
      "c3",
    ]);
  });

  it("gives each combatant's numbers and what is upon it", () => {
    const fuser = gifted({ fusion: 1, evolution: 1 });
    const battle = fight(
      { One: fuser, Two: fuser },
      { D: gifted({ disable: 1 }), Frail: build([0, 0, 0, 0]) },
    );
    battle.round({ One: using("fusion", { target: "Two" }), Two: using("fusion", { target: "One" }) });
    battle
      .round({ One: using("evolution") })
      .round({ One: normal("Frail"), D: using("disable", { target: "One", which: "fusion" }) });
    const status = (id) => text.status(battle.view(), id).filter(Boolean).join("; ");
    expect(["c1", "c2", "c4", "c9"].map(status)).toEqual([
      "HP 1,200/1,200; Attack 160, Defense 80, Speed 80; stage 1; Fusion disabled",
      "fused with One",
      "HP 0/1; Attack 1, Defense 1, Speed 1; fainted",
      "",
    ]);
    const [one, two] = ["c1", "c2"].map((id) => text.token(battle.view(), id));
    expect([one.health, one.marks.filter(Boolean), two]).toEqual([
      { left: 1200, max: 1200 },
      ["stage 1", "Fusion disabled"],
      { marks: ["fused with One"] },
    ]);
  });
});

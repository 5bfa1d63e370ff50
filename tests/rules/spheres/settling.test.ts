import { describe, expect, it } from "vitest";
import { ANA, BEN, CY, GM } from "../../support/desk";
import { asks, caption, labels, mainOffers, offerOf, texts } from "../../support/in-short";
import { at, league, REFEREE, worth } from "./league";

const reason = "Test";
const spoils = (battle) =>
  battle.view().ending.spoils.map(({ who, tone, text }) => `${who} ${tone}: ${text}`);
const confirm = (battle, answers) => battle.play({ type: "confirm", ...answers });
const wish = (battle, who, victim, absorb) => battle.play({ type: "wish", who, victim, absorb });

/** An official battle to the death, in its first round. Each party brings these combatants, or itself. */
function deadly(desk, [challenger, ...allies], opponents, teams = {}) {
  const teamOf = (name) => teams[name] ?? [name];
  const bids = desk.challenge(GM, challenger, opponents, {
    allies,
    toTheDeath: true,
    combatants: teamOf(challenger),
  });
  for (let turn; (turn = bids.waitingOn()[0]);) {
    const { id, name } = bids.state.parties.find((party) => party.id === turn.seat) ?? {};
    const types = bids.offers().flatMap(({ command, disabled }) => (disabled ? [] : command.type));
    const type = ["approve", "accept", "answer", "endBidding"].find((each) => types.includes(each));
    const lineUp = type.startsWith("a") && id && { bid: 0, combatants: teamOf(name), live: false };
    bids.play({ type, ...(id && { seat: id }), ...lineUp });
  }
  const battle = desk.latest();
  battle.play({ type: "begin" });
  const named = (name) => battle.state.combatants.find((each) => each.name === name);
  return Object.assign(battle, {
    /** With the damage that each has dealt, these are beaten to their deaths. */
    kill(victims, dealt) {
      for (const [name, damage] of Object.entries(dealt)) named(name).dealt = damage;
      for (const { id, bodies } of victims.map(named))
        battle.lines = battle.play({ type: "set", what: "hp", who: id, value: -bodies[0].base.hp, reason });
      return battle;
    },
  });
}

const ashKillsMote = (options, desk = league(options)) =>
  deadly(desk, ["Ash"], ["Bo"], { Bo: ["Mote"] }).kill(["Mote"], { Ash: 1 });
const bothKillMote = (options) =>
  deadly(league(options), ["Ash", "Cur"], ["Bo"], { Bo: ["Mote"] }).kill(["Mote"], { Ash: 7, Cur: 7 });

function withOgre(options, person = null) {
  const desk = league(options);
  desk.enter("Ogre", "npc", person, worth(7));
  return desk;
}

describe("spheres.absorb after the fight", () => {
  it("asks the top dealer's player, who may change their mind", () => {
    const battle = ashKillsMote();
    expect(battle.lines).toEqual([
      `Tell ana: Ash may absorb Mote's Sphere. Say so in “Ash against Bo”. → ${battle.id}`,
    ]);
    const decision = {
      id: "absorb:1:c1:c2",
      seat: "s1-ana",
      prompt: "Say whether Ash absorbs Mote's Sphere",
      personal: true,
    };
    expect([battle.waitingOn(), battle.offers(at("s2-ben"))]).toEqual([[decision], []]);
    const state = () => [
      battle.offers(at("s1-ana")).map(caption),
      asks(offerOf(battle, "Confirm the result"))[0],
      battle.view().settlement[2],
    ];
    const [ABSORB, WHO] = [
      "Absorb the Sphere (Ash gains 11 points and a Sphere Mark)",
      "Who absorbs Mote's Sphere: Ash",
    ];
    expect(battle.offers()[0]).toMatchObject({ decision: decision.id, group: "Ash and Mote's Sphere" });
    expect(state()).toEqual([
      [ABSORB, "Leave the Sphere"],
      `${WHO} (Gains 11 points. Its player hasn't said.) | Nobody`,
      "Ash (for 11 points) may absorb Mote's Sphere.",
    ]);
    wish(battle, "c1", "c2", false);
    expect(state()).toEqual([
      [ABSORB],
      `${WHO} ✗ Its player leaves the Sphere alone. | Nobody = nobody`,
      "Nobody absorbs Mote's Sphere.",
    ]);
    wish(battle, "c1", "c2", true);
    expect(state()).toEqual([
      ["Leave the Sphere"],
      `${WHO} (Gains 11 points. Its player wants it.) | Nobody = c1`,
      "Ash absorbs Mote's Sphere, and gains 11 points to spend on itself.",
    ]);
    expect([texts(battle).slice(-2), battle.waitingOn()[0].prompt]).toEqual([
      ["Ash leaves Mote's Sphere.", "Ash reaches for Mote's Sphere."],
      "Confirm the result",
    ]);
  });

  it("writes the rewards, the Sphere, the Mark and the death, and shows each on its combatant", () => {
    const battle = ashKillsMote();
    expect(confirm(battle, { "absorb:c2": "c1" })).toEqual([
      "2 points, bank to sheet:Ash: Ash against Bo: 1 for taking part, and 1 for 10 TP ÷ 11 TP, rounded up",
      "1 points, bank to sheet:Bo: Ash against Bo: for taking part",
      "11 earmarked, bank to sheet:Ash: Ash absorbed Mote",
      "Sheet Ash: Gained 1 Sphere Mark",
      "Sheet Mote: Killed in “Ash against Bo”",
      "10 pool, pool:free to bank: Mote was killed",
    ]);
    expect(spoils(battle)).toEqual([
      "c1 gain: +2 points",
      "c2 gain: +1 point for Bo",
      "c1 gain: +11 points from Mote's Sphere",
      "c1 plain: +1 Sphere Mark",
      "c2 loss: Dead",
    ]);
    const { ending } = battle.view();
    expect([ending.spoils[1].detail, ending.spoils[4].detail, ending.onward.page.id]).toEqual([
      "For taking part.",
      "Mote is dead, and its 10 points die with it.",
      "league",
    ]);
  });

  it("lets the referee give the Sphere to nobody, and suggests neither of two who tie", () => {
    const battle = bothKillMote();
    for (const who of ["c1", "c2"]) wish(battle, who, "c3", true);
    expect(offerOf(battle, "Confirm the result").fields[0].initial).toBeUndefined();
    expect(battle.view().settlement[3]).toBe(
      "Ash (for 11 points) or Cur (for 10 points) may absorb Mote's Sphere.",
    );
    confirm(battle, { "absorb:c3": "nobody" });
    expect(spoils(battle)[3]).toBe("null plain: Nobody absorbs Mote's Sphere.");
  });

  it.each([
    [{}, []],
    [{ Ash: 5, Cur: 6 }, ["c2"]],
    [{ Ash: 5, Bo: 6 }, []],
    [{ Ash: 5, Mote: 6 }, ["c4"]],
  ])("after the damage %j, is open to %j", (dealt, ids) => {
    const desk = withOgre();
    const battle = deadly(desk, ["Ash", "Cur", "Bo"], ["Ogre"], { Bo: ["Bo", "Mote"] }).kill(["Ogre"], {
      ...dealt,
      Ogre: 99,
    });
    expect(
      battle.view().board.absorptions.flatMap(({ candidates }) => candidates.map(({ id }) => id)),
    ).toEqual(ids);
  });

  it("passes over a top dealer who has conceded or been killed", () => {
    for (const out of [
      (battle) => battle.play({ type: "concede", seat: "s1-cy" }),
      (battle) => {
        battle.play({ type: "announce", seat: "s2-ben", target: "c2" });
        battle.kill(["Cur"], {});
      },
    ]) {
      const battle = deadly(league(), ["Ash", "Cur"], ["Bo"], { Bo: ["Mote"] });
      out(battle);
      const { absorptions } = battle.kill(["Mote"], { Ash: 1, Cur: 9 }).view().board;
      expect(absorptions).toEqual([{ victim: "c3", candidates: [{ id: "c1", gain: 11, wish: null }] }]);
    }
  });
});

describe("spheres.character-death in a result", () => {
  it("buries a killed follower first, and names only the visible ones that pass to the Pool", () => {
    const desk = league();
    desk.enter("Nib", "monster", BEN, worth(2), { parentId: "Bo", veteran: true });
    desk.enter("Shy", "support", BEN, worth(1), { parentId: "Bo", veteran: true, hidden: true });
    const battle = deadly(desk, ["Ash"], ["Bo"], { Bo: ["Bo", "Mote"] }).kill(["Bo", "Mote"], {});
    expect(battle.view().settlement.slice(1)).toEqual([
      "Mote is dead, and its 10 points die with it.",
      "Bo is dead, and its player starts over. Left to the Pool as NPCs: Nib.",
    ]);
    confirm(battle);
    expect(["Mote", "Nib", "Shy"].map((id) => desk.world.sheet(id).kind)).toEqual(["monster", "npc", "npc"]);
  });

  it("says no more of one with no followers", () => {
    expect(deadly(league(), ["Ash"], ["Cur"]).kill(["Cur"], {}).view().settlement.at(-1)).toBe(
      "Cur is dead, and its player starts over.",
    );
  });

  it("retires a Monster of the Day that lives, and buries one that doesn't", () => {
    const desk = league();
    for (const name of ["Imp", "Wisp"]) desk.enter(name, "motd", ANA, worth(3));
    const battle = deadly(desk, ["Ash"], ["Imp", "Wisp"]).kill(["Imp"], { Ash: 1 });
    battle.play({ type: "end", winner: "s1", reason });
    expect(confirm(battle, { "absorb:c2": "c1" }).slice(1)).toEqual([
      "3 earmarked, bank to sheet:Ash: Ash absorbed Imp",
      "Sheet Ash: Gained 1 Sphere Mark",
      "Sheet Imp: Killed in “Ash against Imp and Wisp”",
      "Sheet Wisp: Served in “Ash against Imp and Wisp”",
    ]);
    expect([spoils(battle).at(-1), texts(battle).at(-1), desk.world.sheet("Wisp").status]).toEqual([
      "c3 plain: Retires",
      "Wisp has had its day, and retires.",
      "retired",
    ]);
  });
});

describe("spheres.pool-claim in a result", () => {
  it("splits what a killed NPC held among the winners, one of whom may absorb it too", () => {
    const desk = withOgre();
    const battle = deadly(desk, ["Ash", "Cur"], ["Ogre"]).kill(["Ogre"], { Cur: 1 });
    expect(battle.view().settlement.at(-1)).toBe(
      "Ogre is gone for good. It held 7 points of the Pool: Ana and Cy may claim 3 each.",
    );
    expect(confirm(battle, { "absorb:c3": "c2" })).toContain(
      "3 pool, sheet:Ogre to person:cy: Ogre: killed in “Ash and Cur against Ogre”",
    );
    expect([desk.has("ana", "pool"), desk.has("Cur", "earmarked"), desk.free()]).toEqual([3, 4, 15]);
  });

  it.each([
    ["concedes", (battle) => battle.play({ type: "concede", seat: "s2-cy" })],
    ["runs out of time", (battle) => battle.timeOut(battle.waitingOn().slice(1))],
  ])("removes an NPC that %s in a challenge to the death, and only in such a one", (_, walkOut) => {
    const [battle, mild] = [0, 1].map(() => deadly(withOgre({}, CY), ["Ash"], ["Ogre"]));
    mild.state.board.terms.toTheDeath = false;
    mild.play({ type: "spare", seat: "s1-ana", target: "c2" });
    [battle, mild].forEach(walkOut);
    expect([battle.view().settlement[1], spoils(battle)[1]]).toEqual([
      "Ogre is gone for good. It held 7 points of the Pool: Ana may claim 7.",
      "c2 loss: Gone for good",
    ]);
    expect(mild.view().settlement).toHaveLength(1);
  });

  it("spares an NPC when all run out of time, or the referee ends the battle or takes it out", () => {
    const ends = [
      (battle) => battle.timeOut(),
      (battle) => battle.play({ type: "end", winner: "s1", reason }),
      (battle) => battle.play({ type: "leave", who: "c2" }),
    ];
    const shown = ends.map((end) => {
      const battle = deadly(withOgre({}, CY), ["Ash"], ["Ogre"]);
      end(battle);
      return [...spoils(battle), battle.view().settlement[0].split(" (")[0]];
    });
    expect(shown).toEqual([
      ["c1 plain: No points", "Ash gains nothing"],
      ["c1 gain: +2 points", "Ash gains 2 points"],
      ["c1 gain: +1 point", "Ash gains 1 point"],
    ]);
  });

  it("goes to the top dealer's side if the NPC's own side won, less any who conceded", () => {
    const battle = deadly(withOgre(), ["Ash", "Cur"], ["Ogre", "Bo"], { Bo: ["Mote"] }).kill(["Ogre"], {
      Ash: 1,
    });
    battle.play({ type: "concede", seat: "s1-cy" });
    battle.play({ type: "end", winner: "s2", reason });
    expect(battle.view().settlement.at(-1)).toMatch(/: Ana may claim 7\.$/);
  });

  it("gives no claim for a kill outside an official battle", () => {
    const battle = withOgre().battle([["Ash"], ["Ogre"]], { layout: { killing: true, terms: null } });
    battle.play({ type: "begin" });
    battle.play({ type: "announce", seat: "s1-ana", target: "c2" });
    battle.play({ type: "set", what: "hp", who: "c2", value: -700, reason });
    expect(battle.view().settlement).toEqual([
      "Ogre is gone for good. It held 7 points of the Pool: nobody has a claim.",
    ]);
  });
});

describe("spheres.pool-absorb", () => {
  it("gives an NPC all that another held, with no Mark and no claim", () => {
    const desk = withOgre();
    desk.enter("Mite", "npc", CY, worth(1));
    desk.deed("grantFromPool", GM, { to: "Ogre", amount: 2, reason });
    const battle = deadly(desk, ["Mite", "Ash"], ["Ogre"]).kill(["Ogre"], { Mite: 1 });
    expect(battle.offers(at("s1-cy"))[0].detail).toBe("Mite gains 9 points");
    expect(confirm(battle, { "absorb:c3": "c1" }).slice(1)).toEqual([
      "9 pool, sheet:Ogre to sheet:Mite: Mite absorbed Ogre",
      "Sheet Ogre: Killed in “Mite and Ash against Ogre”",
    ]);
  });

  it("takes from other victims only what is free once the deaths are booked", () => {
    const desk = league();
    desk.enter("Ogre", "npc", null, worth(6));
    desk.enter("Aid", "support", CY, worth(2), { parentId: "Cur", veteran: true });
    // Of the 15 free points, Mote's death takes 10, and the orphaned Aid holds 2.
    const battle = deadly(desk, ["Ogre"], ["Bo", "Cur"], { Bo: ["Mote"] }).kill(["Mote", "Cur"], { Ogre: 1 });
    expect([battle.lines, battle.waitingOn()[0].seat]).toEqual([[], null]);
    expect(battle.view().board.absorptions.map(({ candidates }) => candidates[0].gain)).toEqual([3, 3]);
    confirm(battle, { "absorb:c2": "c1", "absorb:c3": "c1" });
    expect([desk.has("Ogre", "pool"), desk.free()]).toEqual([9, 0]);
  });
});

describe("spheres.chores: a result that confirms itself", () => {
  const options = { confirmHours: 48 };
  const clock = { seconds: 172_800, warnSeconds: 0, paused: false, routine: true };
  const waiting = (battle) =>
    battle.waitingOn().map(({ prompt, clock }) => `${prompt}: ${clock ? clock.seconds / 3600 : "no clock"}`);
  const won = (more) => {
    const battle = deadly(league({ ...options, ...more }), ["Ash"], ["Cur"]);
    return battle.kill(["Cur"], {});
  };

  it("tells the players, and is confirmed when its time is up", () => {
    const battle = won();
    expect(battle.lines).toEqual([
      `Tell ana, cy: “Ash against Cur” is over: Victory for Ash. It confirms itself in 48 hours, unless a player objects or a choice is open. → ${battle.id}`,
    ]);
    expect([battle.effects.at(-1).evenDoer, battle.waitingOn()]).toEqual([
      true,
      [{ id: "confirm:1:0", seat: null, prompt: "The result confirms itself", clock }],
    ]);
    expect(battle.timeOut()[0]).toMatch(/^2 points, bank to sheet:Ash/);
    expect([battle.outcome(), texts(battle)]).toEqual([
      "Victory for Ash",
      expect.arrayContaining(["Nobody has objected, and the time is up."]),
    ]);
  });

  it("waits for a referee while anyone objects", () => {
    const battle = won();
    const offered = (seat) => labels(battle.offers(at(seat)));
    for (const seat of ["s1-ana", "s2-cy"]) battle.play({ type: "object", seat, reason: "Unfair" });
    battle.play({ type: "dropObjection", seat: "s1-ana" });
    expect(texts(battle).slice(-2)).toEqual(["Cy objects to the result: Unfair", "Ana no longer objects."]);
    expect([offered("s1-ana"), offered("s2-cy"), battle.waitingOn()]).toEqual([
      ["Object"],
      ["Drop my objection"],
      [{ id: "confirm:1:3", seat: null, prompt: "Settle an objection to the result" }],
    ]);
    expect(labels(battle.offers(REFEREE))[0]).toBe("Confirm the result");
    battle.play({ type: "dropObjection", seat: "s2-cy" });
    expect(battle.waitingOn()[0].clock).toEqual(clock);
  });

  it("forgets an objection when the fight goes on, and can be paused", () => {
    const battle = won();
    battle.play({ type: "object", seat: "s2-cy", reason: "Unfair" });
    battle.play({ type: "join", sheet: "Mote", side: "s2", copies: 1 });
    battle.play({ type: "end", winner: "s1", reason });
    expect([labels(battle.offers(REFEREE))[0], labels(mainOffers(battle, REFEREE))]).toEqual([
      "Pause the clock",
      ["Confirm the result"],
    ]);
    battle.play({ type: "pause", paused: true });
    expect([battle.waitingOn()[0].clock.paused, battle.offers(REFEREE)[0].command]).toEqual([
      true,
      { type: "pause", paused: false },
    ]);
  });

  it("leaves a practice alone", () => {
    const battle = league(options).battle([["Ash"], ["Cur"]], { practice: true });
    expect(battle.play({ type: "end", winner: "s1", reason })).toEqual([]);
    expect([battle.waitingOn()[0].prompt, battle.offers(at("s1-ana"))]).toEqual(["Confirm the result", []]);
  });

  it("lets an unanswered Sphere lapse, and gives a wanted one", () => {
    const battle = bothKillMote({ ...options, lapseDays: 1 });
    expect(waiting(battle)).toEqual([
      "Say whether Ash absorbs Mote's Sphere: 24",
      "Say whether Cur absorbs Mote's Sphere: 24",
    ]);
    battle.timeOut(battle.waitingOn().slice(0, 1));
    expect(texts(battle).at(-1)).toBe("Nobody answers for Ash, who leaves Mote's Sphere.");
    wish(battle, "c2", "c3", true);
    expect(waiting(battle)).toEqual(["The result confirms itself: 48"]);
    expect(battle.timeOut()).toContain("10 earmarked, bank to sheet:Cur: Cur absorbed Mote");
  });

  it.each([
    [1, 48],
    [3, 72],
  ])("with %i days to lapse, settles a tie after %i hours, by the roll for ties", (lapseDays, hours) => {
    const battle = bothKillMote({ ...options, lapseDays });
    for (const who of ["c1", "c2"]) wish(battle, who, "c3", true);
    expect(waiting(battle)).toEqual([`Say who absorbs, and confirm the result: ${hours}`]);
    expect(battle.timeOut()).toContain("11 earmarked, bank to sheet:Ash: Ash absorbed Mote");
  });

  it.each([
    ["referee", "Say who absorbs, and confirm the result: no clock"],
    ["computer", "The result confirms itself: 48"],
  ])("has the %s answer for the GM's NPC", (npcPlayer, expected) => {
    const battle = deadly(withOgre({ ...options, npcPlayer }), ["Ogre"], ["Cur"]).kill(["Cur"], { Ogre: 1 });
    expect([waiting(battle), labels(battle.offers(at("s1-gm")))]).toEqual([
      [expected],
      expect.not.arrayContaining(["Object"]),
    ]);
    expect(battle.procedure.computer.takes(battle.state)).toEqual(npcPlayer === "computer" ? ["s1-gm"] : []);
  });

  it("draws a fight that has stalled, unless a player's time runs out with it", () => {
    const results = [1, 2].map((late) => {
      const battle = deadly(league(options), ["Cur"], ["Ash"]);
      battle.state.board.lull = 10;
      battle.timeOut(battle.waitingOn().slice(0, late));
      return battle.state.result;
    });
    expect(results).toMatchObject([
      { winner: null, text: "A draw: neither side was gaining" },
      { winner: "s2" },
    ]);
  });
});

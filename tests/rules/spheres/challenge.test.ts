import { describe, expect, it } from "vitest";
import { ANA, BEN, CY, GM } from "../../support/desk";
import { asks, caption, labels, mainOffers, offerOf, texts, why } from "../../support/in-short";
import { at, duel, league, REFEREE, worth } from "./league";

const ROSTERS = { Bo: ["Mote"] };

/** Ash's challenge. Its parties are called by name. */
function issued(opponents, more, desk = league()) {
  const table = desk.challenge(ANA, "Ash", opponents, more);
  const seat = (name) => table.state.parties.find((party) => party.name === name).id;
  return Object.assign(table, {
    desk,
    as: (name) => at(seat(name)),
    say(name, type, bid, extra) {
      const lineUp = /^a/.test(type) && { combatants: ROSTERS[name] ?? [name], live: false };
      table.last = table.play({
        type,
        seat: seat(name),
        ...lineUp,
        ...(bid !== undefined && { bid }),
        ...extra,
      });
      return table;
    },
    turn: () =>
      table
        .waitingOn()
        .map(({ seat, prompt }) => `${table.state.parties.find(({ id }) => id === seat)?.name}: ${prompt}`),
    guts: () => table.view().parties.map(({ guts }) => guts),
    roles: () => desk.latest().state.board.terms.roles,
  });
}

const spend = (desk, person, amount) =>
  desk.ledger.push({ currency: "challengePoints", from: `person:${person}`, to: "bank", amount });

function withMotd(options, more = {}) {
  const desk = league(options);
  desk.enter("Imp", "motd", ANA, { ...worth(6), ...more });
  return desk;
}

describe("spheres.bidding", () => {
  it("plays the worked example: X bids 2, Y bids 2, X raises to 3 and Y ends it", () => {
    const bids = issued(["Bo"], { bid: 2 });
    const { desk } = bids;
    expect([bids.turn(), bids.guts()]).toEqual([["Bo: Answer the challenge"], [2, 1]]);
    expect([bids.say("Bo", "answer", 2).turn(), bids.guts()]).toEqual([
      ["Ash: Raise, or end the bidding"],
      [1, 1],
    ]);
    expect([desk.has("ben", "challengePoints"), desk.world.held("challengePoints", "person:ben")]).toEqual([
      5, 2,
    ]);
    expect(bids.say("Ash", "raise", 3).say("Bo", "endBidding").last).toEqual([
      "3 challengePoints, person:ana to bank: Bid in Ash against Bo",
      "2 challengePoints, person:ben to bank: Bid in Ash against Bo",
    ]);
    expect([bids.turn(), desk.world.held("challengePoints", "person:ben")]).toEqual([
      ["Bo: Fight or refuse"],
      0,
    ]);
    expect(bids.offers(bids.as("Bo")).map(caption)).toEqual([
      "Fight",
      "Refuse, and lose (You bid less than the challenger)",
    ]);
    expect(bids.say("Bo", "fight").last).toEqual(["Start battle"]);
    expect(texts(bids)).toEqual([
      "Ash issues an official challenge, bids 2, and names Ash.",
      "Bo bids 2, and names Mote.",
      "Ash raises to 3.",
      "Bo ends the bidding.",
      "The bidding is over: Ash pays 3 and Bo pays 2.",
      "Bo will fight.",
      "The battle is on.",
    ]);
    expect(desk.latest().state).toMatchObject({ phase: "lobby", practice: false, title: "Ash against Bo" });
    expect(desk.latest().state.board.terms).toEqual({
      ...{ official: true, toTheDeath: false, live: [], paused: false, match: null },
      roles: {
        Ash: { holder: "ana", earner: "Ash", guts: 3, forfeited: false },
        Mote: { holder: "ben", earner: "Bo", guts: 1, forfeited: false },
      },
    });
    expect(bids.offers()).toEqual([]);
  });

  it("offers each party what is its to do", () => {
    const desk = league();
    desk.enter("Nib", "monster", BEN, worth(2), { parentId: "Bo" });
    desk.enter("Shy", "monster", BEN, worth(2), { parentId: "Bo", hidden: true });
    desk.battle([["Nib"], ["Cur"]]);
    spend(desk, "ben", 1);
    const bids = issued(["Bo"], {}, desk);
    expect(bids.offers(bids.as("Bo")).map(caption)).toEqual([
      "Accept and fight (With a bid from 0 to 4. You are asked again only if they raise)",
      "Answer with a bid (From 0 to 4)",
      "Bid nothing, and end the bidding",
    ]);
    const lineUp = [
      "Combatants: 1 to 3 of Bo (The Tamer in person) | Mote (10 TP) | Nib ✗ Nib is busy in another challenge or battle. = Mote",
      "I agree to play live: yes or no",
    ];
    const bid = "Bid: 0 to 4 = 0";
    expect(bids.offers(bids.as("Bo")).map((offer) => asks(offer))).toEqual([
      [bid, ...lineUp],
      [bid, ...lineUp],
      lineUp,
    ]);
    expect(bids.view(bids.as("Ash")).parties.map(({ roster }) => roster)).toEqual([[], []]);
    expect([labels(bids.offers(bids.as("Ash"))), mainOffers(bids, bids.as("Ash"))]).toEqual([
      ["Withdraw the challenge"],
      [],
    ]);
    expect([labels(bids.offers(REFEREE)), mainOffers(bids, REFEREE)]).toEqual([
      ["Pause the clock", "Call it off"],
      [],
    ]);
    bids.say("Bo", "answer", 4);
    expect(bids.offers(bids.as("Ash")).map(caption)).toEqual([
      "Raise (Up to 5)",
      "End the bidding (You pay 1 Challenge Point)",
    ]);
    expect(asks(offerOf(bids, "Raise"))).toEqual(["Bid: 2 to 5 = 2"]);
    expect(why(bids.attempt({ type: "raise", seat: "p1", bid: 6 }))).toBe(
      "spheres.bidding: Ash can bid from 2 to 5: that is all of its Challenge Points not held elsewhere.",
    );
    expect(caption(offerOf(bids.say("Ash", "raise", 2), "Raise"))).toBe(
      "Raise ✗ Bo has no Challenge Points beyond the 4 bid.",
    );
  });

  it("ends by itself once nobody can raise, and a matched bid may be refused at no loss", () => {
    const bids = issued(["Cur"], { bid: 5 }).say("Cur", "answer", 5);
    expect(bids.offers(bids.as("Cur")).map(caption)).toEqual([
      "Fight",
      "Refuse (You matched the challenger, so you may)",
    ]);
    expect(bids.say("Cur", "refuse").last).toEqual([
      `Tell ana, cy: “Ash against Cur” is over. Refused: there is no battle. → ${bids.id}`,
    ]);
    expect([texts(bids).at(-2), bids.desk.has("cy", "challengePoints")]).toEqual(["Cur refuses.", 0]);
  });

  it("gives turns to the sides in alternation, and within a side to whoever has waited longest", () => {
    const bids = issued(["Bo", "Cur"]);
    expect(caption(offerOf(bids, "Bid nothing, and end the bidding"))).toMatch(
      /✗ Nobody ends it before all have answered/,
    );
    const turns = [
      ["Bo", "answer", 0],
      ["Cur", "answer", 1],
      ["Ash", "raise", 2],
      ["Bo", "raise", 3],
      ["Ash", "raise", 4],
    ];
    expect(
      turns.map(
        (turn) =>
          bids
            .say(...turn)
            .turn()[0]
            .split(":")[0],
      ),
    ).toEqual(["Cur", "Ash", "Bo", "Ash", "Cur"]);
    expect(bids.waitingOn()[0].id).toBe("raises:7:p3");
  });

  it("doesn't ask again one who accepted, unless the other side raises", () => {
    const accepted = () => issued(["Cur"]).say("Cur", "accept", 2);
    expect(texts(accepted()).at(-1)).toBe("Cur will fight, unless the other side raises.");
    expect(
      accepted()
        .view()
        .parties.map(({ willing }) => willing),
    ).toEqual([false, true]);
    expect(accepted().say("Ash", "endBidding").outcome()).toBe("The battle is on");
    expect(accepted().say("Ash", "raise", 2).say("Cur", "endBidding").turn()).toEqual([
      "Cur: Fight or refuse",
    ]);
  });

  it.each([
    [0, [true, false]],
    [1, [false, false]],
  ])("takes an ally's first bid of %i as a raise only if it is above 0", (bid, willing) => {
    const bids = issued(["Cur"], { allies: ["Bo"] }).say("Cur", "accept", 0);
    expect(bids.offers(bids.as("Bo")).map(({ command }) => command.type)).toEqual([
      "answer",
      "answerAndEnd",
      "stepOut",
    ]);
    expect(
      bids
        .say("Bo", "answer", bid)
        .view()
        .parties.slice(1)
        .map((each) => each.willing)
        .reverse(),
    ).toEqual(willing);
  });

  it("keeps an acceptance through a raise on its own side", () => {
    const bids = issued(["Bo", "Cur"])
      .say("Bo", "accept", 0)
      .say("Cur", "answer", 2)
      .say("Ash", "endBidding");
    expect(bids.turn()).toEqual(["Cur: Fight or refuse"]);
    expect(Object.keys(bids.say("Cur", "refuse").roles())).toEqual(["Ash", "Mote"]);
  });

  it("lets two characters of one GM draw on one purse, which no bid takes above 20", () => {
    const desk = league();
    for (const name of ["Gog", "Mog"]) desk.enter(name, "character", GM, worth(1));
    desk.give("ana", 30, "challengePoints");
    const bids = issued(["Gog", "Mog"], { bid: 20 }, desk).say("Gog", "answer", 3);
    expect(bids.view().parties.map(({ ceiling }) => ceiling)).toEqual([20, 5, 2]);
  });

  it("can be withdrawn or called off for nothing", () => {
    const [first, second] = [issued(["Cur"]), issued(["Cur"]).say("Cur", "answer", 3)];
    first.play({ type: "withdraw" });
    second.play({ type: "callOff", reason: "A slip" });
    expect([first.outcome(), second.outcome()]).toEqual(["Withdrawn", "Called off by the referee: A slip"]);
    expect([second.desk.has("cy", "challengePoints"), second.procedure.holds(second.state)]).toEqual([5, []]);
  });

  it.each([
    [(desk) => desk.people.splice(3, 1), "Cur drops out: its player no longer plays here."],
    [(desk) => desk.change("Cur", { ownerId: "gm" }), "Cur drops out: it has changed hands."],
  ])("drops a party that has lost its player (%#)", (lose, line) => {
    const [alone, late, pair] = [issued(["Cur"]), issued(["Cur"]), issued(["Cur", "Bo"])];
    for (const bids of [alone, late, pair]) lose(bids.desk);
    late.timeOut();
    for (const bids of [alone.say("Cur", "answer", 1), late])
      expect(texts(bids).slice(1)).toEqual([line, "One side has dropped out: there is no battle."]);
    expect([pair.say("Cur", "answer", 1).turn(), texts(pair).slice(1)]).toEqual([
      ["Bo: Answer the challenge"],
      [line],
    ]);
  });

  it("has no battle when a side's combatants have all left play", () => {
    const bids = issued(["Bo"]).say("Bo", "answerAndEnd");
    bids.desk.change("Mote", { status: "retired" });
    expect(bids.say("Bo", "fight").outcome()).toBe("One side has nobody left to fight: there is no battle");
  });

  it.each([
    [[], {}, "spheres.bidding: Pick at least one opponent."],
    [["Cur"], { allies: ["Cur"] }, "spheres.bidding: Nobody can take part in a challenge twice."],
    ...["Mote", "Shy", "Rival", "Nobody"].map((name) => [
      [name],
      {},
      "spheres.bidding: A challenge is between characters, Pool NPCs and Monsters of the Day that everyone can see.",
    ]),
    ...[[], ["Ash", "Mote"]].map((combatants) => [
      ["Cur"],
      { combatants },
      "spheres.bidding: Name at least one combatant, all of them Ash's to command.",
    ]),
    [["Cur"], { bid: 0 }, "spheres.bidding: The challenger bids at least 1 Challenge Point."],
    [["Cur"], { bid: 6 }, "spheres.bidding: Ash has 5 Challenge Points and can't bid 6."],
    [
      ["Cur"],
      { official: false, toTheDeath: true },
      "spheres.kill: Only an official challenge can be to the death.",
    ],
    [["Own"], {}, "spheres.bidding: Ana can't play both sides of an official battle."],
    [["Imp"], {}, "spheres.motd: Imp's creator has not offered it to others."],
    [["Lone"], {}, "spheres.bidding: Lone has no monster to fight with."],
    [
      ["Left"],
      {},
      "spheres.bidding: Left's player no longer plays here. A referee can reassign or retire it.",
    ],
    [
      ["Cur"],
      { challengerId: "Left", combatants: ["Left"] },
      "spheres.bidding: Left's player no longer plays here. A referee can reassign or retire it.",
    ],
    [
      ["Cur"],
      { challengerId: "Imp", combatants: ["Imp"] },
      "spheres.motd: A Monster of the Day can't issue a challenge.",
    ],
  ])("refuses a challenge to %j (%#)", (opponents, more, refusal) => {
    const desk = league();
    desk.enter("Shy", "npc", null, worth(1), { hidden: true });
    desk.enter("Rival", "character", null, worth(1));
    desk.enter("Own", "npc", ANA, worth(1));
    desk.enter("Imp", "motd", BEN, worth(1));
    desk.enter("Lone", "character", GM, worth(0, "tamer"));
    desk.enter("Left", "character", { id: "gone" }, worth(1));
    expect(desk.challenge(GM, "Ash", opponents, more)).toBe(refusal);
  });

  it("counts what other bids hold, and freezes those who are named", () => {
    const desk = league();
    desk.enter("Aid", "support", ANA, worth(1), { parentId: "Ash" });
    desk.give("ana", 21, "challengePoints");
    expect(desk.challenge(ANA, "Ash", ["Bo"], { bid: 21 })).toBe("spheres.bidding: No bid goes above 20.");
    expect(desk.challenge(BEN, "Ash", ["Cur"])).toMatch(/^forbidden/);
    desk.challenge(ANA, "Ash", ["Bo"], { bid: 20 });
    expect(desk.challenge(ANA, "Ash", ["Cur"], { bid: 7, combatants: ["Aid"] })).toBe(
      "spheres.bidding: Ash has 26 Challenge Points, 20 of them held in other bids, and can't bid 7.",
    );
    const FROZEN = "spheres.bidding: Ash is frozen until “Ash against Bo” has its result.";
    expect(desk.challenge(ANA, "Ash", ["Cur"], { combatants: ["Aid", "Ash"] })).toBe(FROZEN);
    expect(desk.load("league", CY).rivals[0].barred).toBeNull();
    desk.challenge(ANA, "Ash", ["Cur"], { bid: 6, combatants: ["Aid"] });
    expect(desk.challenge(CY, "Cur", ["Ash"])).toBe(FROZEN);
  });
});

describe("spheres.guts", () => {
  it.each([
    [{}, 3, 2, [3, 3, 1]],
    [{}, 1, 2, [3, 1, 1]],
    [{}, 4, 3, [1, 4, 1]],
    [{}, 1, 3, [1, 1, 1]],
    [{ guts: "allBids" }, 1, 4, [1, 1, 8]],
  ])("with %j, against a bid of 3, an ally's %i and an opponent's %i, is %j", (options, ally, foe, guts) => {
    const bids = issued(["Cur"], { bid: 3, allies: ["Bo"] }, league(options));
    expect(bids.say("Cur", "answer", foe).say("Bo", "answer", ally).guts()).toEqual(guts);
  });

  it("goes by the bids of those who fight", () => {
    const bids = issued(["Bo", "Cur"], { bid: 2 }).say("Bo", "accept", 0).say("Cur", "answer", 4);
    expect(bids.say("Ash", "endBidding").say("Cur", "refuse").guts()).toEqual([2, 1, 1]);
  });

  it("is lost only when every opponent is a Monster of the Day", () => {
    expect([["Imp"], ["Imp", "Cur"]].map((foes) => issued(foes, { bid: 3 }, withMotd()).guts()[0])).toEqual([
      1, 3,
    ]);
  });
});

describe("spheres.refusal and spheres.forfeit in a challenge", () => {
  it.each([
    [{}, "An automatic loss, for the referee to confirm"],
    [{ confirmHours: 2 }, "An automatic loss"],
  ])("makes a refusal on a lower bid an automatic loss, with %j", (options, outcome) => {
    const bids = issued(["Cur"], {}, league(options)).say("Cur", "answerAndEnd").say("Cur", "refuse");
    expect(texts(bids).slice(2)).toEqual([
      "Cur ends the bidding.",
      "The bidding is over: Ash pays 1.",
      "Cur refuses on a lower bid, and loses automatically.",
      `${outcome}.`,
    ]);
    const battle = bids.desk.latest();
    expect(texts(battle).slice(1)).toEqual(["Cur has lost automatically.", "Victory for Ash"]);
    expect(battle.procedure.engages(battle.state)).toEqual(["Ash"]);
  });

  it("counts all the monsters of one who never answers", () => {
    const bids = issued(["Bo"]);
    expect(bids.waitingOn()[0].clock).toEqual({ seconds: 4 * 86_400, warnSeconds: 86_400, paused: false });
    bids.timeOut();
    expect(texts(bids)[1]).toBe("Bo's time has run out: an automatic loss.");
    expect(bids.roles()).toMatchObject({ Mote: { forfeited: true } });
    expect(Object.keys(bids.roles())).toEqual(["Ash", "Mote"]);
  });

  it("has a challenger who falls silent lose with those that it named", () => {
    const desk = league();
    desk.enter("Aid", "support", ANA, worth(1), { parentId: "Ash" });
    const bids = issued(["Cur"], {}, desk).say("Cur", "answer", 1);
    bids.timeOut();
    expect(Object.entries(bids.roles()).map(([id, { forfeited }]) => `${id} ${forfeited}`)).toEqual([
      "Ash true",
      "Cur false",
    ]);
  });

  it("keeps a Pool NPC that has forfeited frozen, but frees a character", () => {
    const desk = league();
    desk.enter("Ogre", "npc", CY, worth(1));
    const bids = issued(["Ogre", "Bo", "Cur"], {}, desk);
    bids.timeOut();
    bids.timeOut();
    expect(bids.procedure.engages(bids.state)).toEqual(["Ash", "Ogre"]);
    bids.say("Cur", "accept", 0);
    expect([desk.world.engagedIn("Ogre"), desk.world.engagedIn("Mote"), bids.roles().Ogre.earner]).toEqual([
      desk.latest().id,
      undefined,
      null,
    ]);
  });

  it("lets an invited ally drop out, by word or by silence", () => {
    const [declined, silent] = [0, 1].map(() => issued(["Cur"], { allies: ["Bo"] }).say("Cur", "answer", 0));
    declined.say("Bo", "stepOut");
    silent.timeOut();
    expect([declined, silent].map((bids) => texts(bids).at(-1))).toEqual([
      "Bo declines.",
      "Bo's time has run out.",
    ]);
    expect(silent.view().parties[1].standing).toBe("left");
  });

  it("goes live once all agree, and takes that and a pause into the battle", () => {
    const bids = issued(["Cur"], { live: true, toTheDeath: true });
    expect(bids.view().live).toBe(false);
    bids.say("Cur", "accept", 1, { live: true }).play({ type: "pause", paused: true });
    expect(bids.waitingOn()[0].clock).toEqual({ seconds: 1800, warnSeconds: 300, paused: true });
    expect([texts(bids)[0], texts(bids).at(-1), bids.offers(REFEREE)[0].label]).toEqual([
      "Ash issues an official challenge to the death, bids 1, and names Ash.",
      "The referee pauses the clock.",
      "Restart the clock",
    ]);
    const battle = bids.say("Ash", "endBidding").desk.latest();
    expect(battle.waitingOn()[0].clock).toEqual({ seconds: 1800, warnSeconds: 300, paused: true });
    expect(battle.state.combatants.map(({ huntedBy }) => huntedBy)).toEqual([[], ["s1-ana"]]);
  });

  it("lets nobody tie up their last combatant to dodge an official challenge", () => {
    const desk = league();
    const friendly = desk.challenge(BEN, "Bo", ["Cur"], { official: false, combatants: ["Mote"] });
    desk.enter("Ogre", "npc", null, worth(1));
    desk.challenge(ANA, "Ash", ["Cur"]);
    const DODGE =
      "spheres.refusal: Answer “Ash against Cur” first: this would leave nobody free to fight it.";
    const accept = { type: "answer", seat: "p2", combatants: ["Cur"], live: false };
    expect([desk.challenge(CY, "Cur", ["Ogre"]), why(friendly.attempt(accept))]).toEqual([DODGE, DODGE]);
    desk.enter("Aid", "support", CY, worth(1), { parentId: "Cur" });
    expect(why(friendly.attempt(accept))).toBeUndefined();
  });

  it("lets one whose combatants are all busy decline", () => {
    const bids = issued(["Cur", "Bo"]);
    bids.desk.battle([["Cur"], ["Mote"]]);
    expect(bids.offers(bids.as("Cur")).map(caption)).toEqual(["Decline (None of your combatants is free)"]);
    expect(labels(bids.say("Cur", "stepOut").offers(bids.as("Bo"))).at(-1)).toBe("Decline");
  });
});

describe("spheres.challenge-points: an unofficial challenge", () => {
  it("is answered by all at once, costs nothing and gives no Guts", () => {
    const bids = issued(["Bo", "Cur"], { official: false, bid: 9, quickStart: true });
    expect([bids.turn().length, labels(bids.offers(bids.as("Bo")))]).toEqual([2, ["Accept", "Decline"]]);
    expect(asks(offerOf(bids, "Accept"))).toHaveLength(2);
    expect(bids.say("Cur", "answer").turn()).toEqual(["Bo: Answer the challenge"]);
    expect(bids.timeOut()).toEqual(["Start battle"]);
    expect(texts(bids)).toEqual([
      "Ash issues an unofficial challenge and names Ash.",
      "Cur accepts, and names Cur.",
      "Bo's time has run out.",
      "The battle is on.",
    ]);
    expect([bids.roles().Ash.guts, bids.state.parties[0].bid, bids.desk.latest().state.phase]).toEqual([
      1,
      0,
      "fight",
    ]);
  });

  it("may have one player on both sides, as may a GM's official one", () => {
    const desk = league();
    desk.enter("Own", "npc", ANA, worth(1));
    for (const name of ["Gog", "Mog"]) desk.enter(name, "character", GM, worth(1));
    const titles = [
      desk.challenge(ANA, "Ash", ["Own"], { official: false }),
      desk.challenge(GM, "Gog", ["Mog"]),
    ];
    expect(titles.map(({ state }) => state.title)).toEqual(["Ash against Own", "Gog against Mog"]);
  });
});

describe("spheres.motd in a challenge", () => {
  it("waits for a referee, who then plays it", () => {
    const bids = issued(["Imp"], { bid: 2 }, withMotd());
    expect(bids.waitingOn()).toEqual([
      { id: "approval", seat: null, prompt: "Approve a battle with a Monster of the Day" },
    ]);
    expect(mainOffers(bids, REFEREE).map(({ label, decision }) => `${label} ${decision}`)).toEqual([
      "Approve approval",
      "Call it off approval",
    ]);
    expect([labels(bids.offers(at("p1"))), bids.state.seats.length]).toEqual([["Withdraw the challenge"], 1]);
    expect(bids.play({ type: "approve" })).toEqual([
      "2 challengePoints, person:ana to bank: Bid in Ash against Imp",
      "Start battle",
    ]);
    expect(bids.desk.latest().state.seats).toEqual([
      { id: "s1-ana", name: "Ana", holder: "ana" },
      { id: "s2-gm", name: "The referee", holder: null },
    ]);
  });

  it("is played unofficially by its creator, and by the referee for anyone else", () => {
    const holder = (person, name) => {
      const desk = withMotd({}, { shared: true });
      desk.challenge(person, name, ["Imp"], { official: false });
      return desk.latest().state.board.terms.roles.Imp.holder;
    };
    expect([holder(ANA, "Ash"), holder(CY, "Cur")]).toEqual(["ana", null]);
  });

  it.each(["ana", "cy"])("is barred once %s is restricted", (personId) => {
    const desk = withMotd({}, { shared: true });
    desk.deed("restrictMotd", GM, { personId, reason: "Spam" });
    expect(desk.challenge(CY, "Cur", ["Imp"])).toBe(
      "spheres.motd: A referee has restricted the use of Imp: Spam",
    );
  });

  it("joins a battle that the GM sets up only with its creator's leave, or for practice", () => {
    expect(withMotd().battle([["Imp"], ["Cur"]])).toBe(
      "spheres.motd: Imp's creator has not offered it to others.",
    );
    const battles = [
      withMotd().battle([["Imp"], ["Cur"]], { practice: true }),
      withMotd({}, { shared: true }).battle([["Imp"], ["Cur"]]),
    ];
    expect(battles.map(({ state }) => state.combatants[0].seat)).toEqual(["s1-ana", "s1-ana"]);
  });
});

describe("spheres.chores in a challenge", () => {
  function againstOgre(bid, options = { npcPlayer: "computer" }) {
    const desk = league(options);
    desk.enter("Ogre", "npc", null, worth(9));
    const bids = issued(["Ogre"], { bid, official: bid > 0 }, desk);
    const { computer, choices } = bids.procedure;
    return Object.assign(bids, {
      takes: computer.takes(bids.state),
      suggested: () => computer.suggest(bids.view(at("p2")), choices(bids.view(at("p2")))),
    });
  }

  it("lets a request lapse that waits for a referee", () => {
    const bids = againstOgre(1, { lapseDays: 2 });
    expect([bids.takes, bids.waitingOn()[0].clock]).toEqual([
      [],
      { seconds: 172_800, warnSeconds: 43_200, paused: false, routine: true },
    ]);
    bids.timeOut();
    expect(bids.outcome()).toBe("No referee answered, so it has lapsed");
  });

  it("needs no approval where the computer plays", () => {
    const desk = withMotd({ npcPlayer: "computer" });
    expect([desk.challenge(ANA, "Ash", ["Imp"]).procedure.id, againstOgre(1).takes]).toEqual([
      "battle",
      ["p2"],
    ]);
  });

  it.each([
    [3, { type: "accept", bid: 3 }],
    [4, { type: "accept", bid: 0 }],
    [0, { type: "answer" }],
  ])("has the computer answer a bid of %i with %j", (bid, answer) => {
    expect(againstOgre(bid).suggested()).toEqual({
      seat: "p2",
      combatants: ["Ogre"],
      live: false,
      ...answer,
    });
  });

  it("has it match a raise up to 3, then end the bidding, and always fight", () => {
    const bids = againstOgre(1).say("Ogre", "answer", 2);
    expect(bids.say("Ash", "raise", 3).suggested()).toEqual({ type: "raise", seat: "p2", bid: 3 });
    expect(bids.say("Ogre", "raise", 3).say("Ash", "raise", 4).suggested().type).toBe("endBidding");
    expect(bids.say("Ogre", "endBidding").suggested().type).toBe("fight");
    expect(againstOgre(1).say("Ogre", "answer", 2).say("Ash", "raise", 2).suggested().type).toBe(
      "endBidding",
    );
  });
});

describe("spheres.bidding: a rematch", () => {
  const again = (desk, person, battle = desk.latest()) =>
    desk.deed("rematch", person, { battleId: battle.id });

  it("has the same parties on a bid of 1, with the asker as challenger, and isn't to the death", () => {
    const desk = league();
    desk.enter("Aid", "support", ANA, worth(1), { parentId: "Ash" });
    desk.enter("Nib", "monster", BEN, worth(1), { parentId: "Bo" });
    const bids = issued(["Bo", "Cur"], { bid: 3, toTheDeath: true, combatants: ["Ash", "Aid"] }, desk);
    bids.say("Bo", "accept", 0, { live: true }).say("Cur", "accept", 0);
    const battle = desk.latest();
    expect(again(desk, BEN)).toBe("spheres.bidding: A rematch waits until the result is confirmed.");
    desk.decide("s1");
    expect(again(desk, BEN)).toEqual(["You have asked for a rematch.", "Start challenge"]);
    expect(desk.latest().state).toMatchObject({
      ...{ title: "Bo and Cur against Ash", official: true, toTheDeath: false, quickStart: true },
      parties: [{ bid: 1, live: true, combatants: [{ id: "Mote" }] }, {}, {}],
    });
    expect(again(desk, ANA, battle)).toBe(
      "spheres.bidding: “Bo and Cur against Ash” is on already. It is on the League page.",
    );
  });

  it("sends the whole team if none of those who fought is left, whatever other challenges are out", () => {
    const desk = league();
    desk.enter("Nib", "monster", BEN, worth(1), { parentId: "Bo" });
    const battle = duel(desk, "Bo");
    desk.decide("s1");
    desk.change("Mote", { status: "dead" });
    desk.challenge(CY, "Cur", ["Ash"], { official: false });
    again(desk, BEN, battle);
    expect(texts(desk.latest())).toEqual(["Bo issues an official challenge, bids 1, and names Nib."]);
  });

  it("needs a battle from a challenge, and someone still in play on both sides", () => {
    const desk = league();
    const NO_TERMS = "spheres.bidding: Only a battle that came of a challenge or a tournament has a rematch.";
    desk.battle([["Ash"], ["Cur"]]);
    desk.decide("s1");
    expect([again(desk, ANA), again(desk, ANA, { id: "none" })]).toEqual([NO_TERMS, NO_TERMS]);
    duel(desk);
    desk.decide("s1");
    desk.change("Cur", { status: "retired" });
    expect([again(desk, ANA, desk.tables[1]), again(desk, ANA), again(desk, CY)]).toEqual([
      NO_TERMS,
      "spheres.bidding: Nobody whom you fought is still in play.",
      "spheres.bidding: Nobody of yours from that battle is still in play.",
    ]);
  });
});

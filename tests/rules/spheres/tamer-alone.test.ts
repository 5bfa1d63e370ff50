import { describe, expect, it } from "vitest";
import { ANA, BEN, CY, GM, WATCHER } from "../../support/desk";
import { labels, texts, why } from "../../support/in-short";
import { at, league, worth } from "./league";

describe("spheres.monster-death: a Tamer with no monsters", () => {
  const RULE = "spheres.monster-death: ";
  const TAMER = worth(0, "tamer");
  const ask = (desk, guestId = "Tim", hostId = "Bo") => desk.deed("askToJoin", GM, { guestId, hostId });
  const lend = (desk, monsterId, guestId = "Tim", person = BEN) =>
    desk.deed("lend", person, { guestId, monsterId });
  const roster = (desk, person) => desk.load("league", person).challengers[0].roster.map(({ id }) => id);

  /** Cy's Tim and the GM's own Tom have none. Bo has Mote and a support. */
  function stranded() {
    const desk = league();
    desk.change("Cur", { status: "retired" });
    desk.enter("Tim", "character", CY, TAMER);
    desk.enter("Tom", "character", GM, TAMER);
    desk.enter("Aid", "support", BEN, worth(1), { parentId: "Bo" });
    return desk;
  }

  function joined(...guests) {
    const desk = stranded();
    for (const guest of guests) {
      ask(desk, guest);
      desk.latest().play({ type: "welcome" });
    }
    return desk;
  }

  it("may ask a Tamer who has one, and needs their consent", () => {
    const desk = stranded();
    desk.enter("Shy", "character", GM, TAMER, { hidden: true });
    desk.enter("Left", "character", WATCHER, TAMER);
    for (const parentId of ["Shy", "Left"])
      desk.enter(`${parentId}'s`, "monster", GM, worth(1), { parentId });
    expect(desk.panel("Tim", CY).tamer).toEqual({
      monsters: [],
      hosts: [{ id: "Bo", name: "Bo" }],
      joined: null,
      guests: [],
    });
    expect([ask(desk, "Ash"), ask(desk, "Bo", "Shy")]).toEqual(
      Array(2).fill(`${RULE}Only a Tamer with no monsters may join another.`),
    );
    expect(["Ash", "Tom", "Left"].map((host) => ask(desk, "Tim", host))).toEqual(
      Array(3).fill(`${RULE}Pick a Tamer who has a monster.`),
    );
    expect(desk.deed("askToJoin", ANA, { guestId: "Tim", hostId: "Bo" })).toMatch(/^forbidden/);
    expect([ask(desk), ask(desk)]).toEqual([
      ["You have asked.", "Start joining"],
      `${RULE}Tim is still waiting for an answer.`,
    ]);
    const request = desk.latest();
    expect([ask(desk, "Tom")[0], request.waitingOn()]).toEqual([
      "You have asked.",
      [{ id: "consent", seat: "host", prompt: "Welcome or decline" }],
    ]);
    expect([at("host"), at("guest")].map((viewer) => labels(request.offers(viewer)))).toEqual([
      ["Welcome them", "Decline"],
      ["Withdraw"],
    ]);
    expect(request.play({ type: "welcome" })).toEqual(["Tell cy, ben: Tim asks to join Bo. Welcomed."]);
    expect([texts(request), request.offers(), ask(desk)]).toEqual([
      ["Tim asks to join Bo.", "Welcomed."],
      [],
      `${RULE}Tim has already joined a Tamer.`,
    ]);
  });

  it("joins nobody if it is declined, or the host has lost its monster, or it lapses", () => {
    const desk = stranded();
    ask(desk);
    const request = desk.latest();
    desk.change("Mote", { status: "dead" });
    expect(why(request.attempt({ type: "welcome" }))).toBe(`${RULE}Pick a Tamer who has a monster.`);
    expect(request.lapse("Gone.")).toMatchObject({
      state: { outcome: "Gone." },
      events: [{ text: "Gone." }],
    });
    expect(request.procedure.lapsing.needs(request.state)).toEqual(["Tim", "Bo"]);
    request.play({ type: "decline" });
    expect([request.outcome(), desk.panel("Tim", CY).tamer.joined]).toEqual(["Declined.", null]);
  });

  it("commands a monster that the host lends, and earns with it", () => {
    const desk = joined("Tim", "Tom");
    expect([
      lend(desk, "Mote", "Tim", CY),
      lend(desk, "Aid"),
      lend(desk, "Mote"),
      lend(desk, "Mote"),
      lend(desk, "Mote", "Tom"),
    ]).toEqual([
      `${RULE}Only the Tamer who was joined can lend a monster.`,
      `${RULE}Pick one of Bo's monsters.`,
      ["Mote is on loan."],
      ["Mote is on loan."],
      `${RULE}Mote is lent to someone else.`,
    ]);
    expect([roster(desk, CY), roster(desk, BEN), roster(desk, GM)]).toEqual([
      ["Tim", "Mote"],
      ["Bo", "Aid"],
      ["Tom"],
    ]);
    expect(desk.panel("Tim", CY).tamer).toMatchObject({ joined: { host: "Bo", lent: "Mote" }, guests: [] });
    expect(desk.panel("Bo", BEN).tamer).toEqual({
      ...{ monsters: [{ id: "Mote", name: "Mote" }], hosts: null, joined: null },
      guests: [
        { id: "Tim", name: "Tim", lentId: "Mote" },
        { id: "Tom", name: "Tom", lentId: null },
      ],
    });
    const bids = desk.challenge(CY, "Tim", ["Bo"], { combatants: ["Mote"] });
    expect(lend(desk, null)).toEqual(["The loan is over."]);
    expect(bids.view().parties[1].roster.map(({ id }) => id)).toEqual(["Bo", "Aid"]);
    bids.play({ type: "accept", seat: "p2", bid: 0, combatants: ["Aid"], live: false });
    expect(desk.latest().state.combatants[0]).toMatchObject({ name: "Mote", seat: "s1-cy", earner: "Tim" });
  });

  it("has its loan rest while a sheet is out of play, unless the host lends again", () => {
    const desk = joined("Tim", "Tom");
    lend(desk, "Mote");
    for (const [id, joining] of [
      ["Mote", { host: "Bo", lent: null }],
      ["Bo", null],
    ]) {
      desk.change(id, { status: "retired" });
      expect(desk.panel("Tim", CY).tamer.joined).toEqual(joining);
      desk.change(id, { status: "approved" });
      expect(roster(desk, CY)).toEqual(["Tim", "Mote"]);
    }
    desk.change("Tim", { status: "retired" });
    lend(desk, "Mote", "Tom");
    desk.change("Tim", { status: "approved" });
    expect([roster(desk, CY), roster(desk, GM)]).toEqual([["Tim"], ["Tom", "Mote"]]);
  });

  it("travels on until either parts ways, or it has a monster again", () => {
    const part = (desk, person) => desk.deed("partWays", person, { guestId: "Tim" });
    const ONLY = `${RULE}Only the two Tamers who travel together can part ways.`;
    for (const person of [BEN, CY]) {
      const desk = joined("Tim");
      expect([part(desk, ANA), part(desk, person), part(desk, person)]).toEqual([
        ONLY,
        ["You have parted ways."],
        ONLY,
      ]);
    }
    const desk = joined("Tim");
    const hostAfter = (kind) => (
      desk.enter(kind, kind, CY, worth(1), { parentId: "Tim" }),
      desk.panel("Tim", CY).tamer.joined?.host
    );
    expect(["support", "monster"].map(hostAfter)).toEqual(["Bo", undefined]);
  });

  it("may start over, and keeps nothing", () => {
    const desk = stranded();
    const startOver = (person = BEN) => desk.deed("startOver", person, { sheetId: "Bo" });
    expect([startOver(ANA).split(":")[0], startOver()]).toEqual([
      "forbidden",
      `${RULE}Only a Tamer with no monsters may start over.`,
    ]);
    desk.change("Mote", { status: "dead" });
    desk.give("Bo", 3);
    const battle = desk.battle([["Aid"], ["Ash"]]);
    expect(startOver()).toMatch(/Aid is frozen/);
    battle.play({ type: "abandon", reason: "Test" });
    expect(startOver()).toEqual([
      "Nothing is kept. Build your new character.",
      "Sheet Aid: Bo's player starts over",
      "3 points, sheet:Bo to bank: Bo's player starts over",
      "Sheet Bo: Bo's player starts over",
      "News: Bo's player starts over.",
    ]);
    expect(desk.world.sheet("Bo").status).toBe("retired");
  });
});

import { spheres } from "@/lib/rules/spheres";
import { ANA, BEN, CY, openDesk } from "../../support/desk";
import { build } from "./fight";

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** An empty league in memory. A sheet's id is its name. */
export function emptyLeague(options) {
  const desk = openDesk(spheres, options);
  const account = (holder) => `${desk.world.sheet(holder) ? "sheet" : "person"}:${holder}`;
  const latest = () => desk.tables.at(-1);
  return Object.assign(desk, {
    latest,
    /** With no `person`, it is the GM's. */
    enter: (name, kind, person, data, more) =>
      desk.add(name, kind, { ...data, name }, { ownerId: person?.id ?? null, ...more }),
    edit: (name, data) => desk.change(name, { data: { ...desk.data(name), ...data } }),
    has: (holder, currency = "points") => desk.world.balance(currency, account(holder)),
    free: () => desk.world.balance("pool", "pool:free"),
    give: (holder, amount, currency = "points") =>
      desk.commit([
        { type: "pay", currency, from: "bank", to: account(holder), amount, reason: "Gift", rule: null },
      ]),
    /** The line of a refusal, or else the challenge. */
    challenge(person, challengerId, opponents, more) {
      const setup = { challengerId, combatants: [challengerId], opponents, official: true, bid: 1, ...more };
      const result = desk.deed("challenge", person, setup);
      return Array.isArray(result) ? latest() : result;
    },
    /** Ends the latest battle by the referee's word, and confirms it. */
    decide(winner, battle = latest()) {
      battle.play({ type: "end", winner, reason: "Test" });
      return battle.play({ type: "confirm" });
    },
  });
}

/**
 * Three veterans: Ana's Hunter Ash (11 TP, 5 stored), Ben's Tamer Bo with the monster Mote (10 TP), and Cy's
 * Free Monster Cur (4 TP). So the Pool has 21 points, all free.
 */
export function league(options) {
  const desk = emptyLeague(options);
  const veteran = true;
  desk.enter("Ash", "character", ANA, { ...build([3, 4, 2, 2], {}, "hunter"), savings: 5 }, { veteran });
  desk.enter("Bo", "character", BEN, build([0, 0, 0, 0], {}, "tamer"), { veteran });
  desk.enter("Mote", "monster", BEN, build([4, 3, 2, 1], {}, "tamer"), { veteran, parentId: "Bo" });
  desk.enter("Cur", "character", CY, build([1, 2, 1, 0]), { veteran });
  return desk;
}

/** A build of this many points. */
export const worth = (total, classId = "wild") => build([total, 0, 0, 0], {}, classId);

/** Ash challenges on a bid of 1, and the opponent accepts on none. Gives the battle, in its lobby. */
export function duel(desk, opponent = "Cur", more = {}) {
  const combatants = [opponent === "Bo" ? "Mote" : opponent];
  const answer = more.official === false ? { type: "answer" } : { type: "accept", bid: 0 };
  desk.challenge(ANA, "Ash", [opponent], more).play({ ...answer, seat: "p2", combatants, live: false });
  return desk.latest();
}

/** The member at this seat, who is no GM. */
export const at = (...seats) => ({ seats, gm: false });
export const REFEREE = { seats: [], gm: true };

export const SATURDAY = Date.parse("2027-01-09T08:00:00Z");

export function fought(desk, opponent, winner, more) {
  duel(desk, opponent, more);
  desk.decide(winner);
}

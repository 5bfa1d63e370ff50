import { must } from "../../core/json";
import { isGm } from "../../core/people";
import { isRefusal, refuse, type Refusal } from "../../core/refusal";
import { listOf } from "../../core/words";
import { isAbandoned, type Facts } from "../../core/world";
import { computerPlays } from "../chores";
import { challengeAccount, commandedBy, inPlay, motdBan, spareChallengePoints } from "../league/roster";
import { isTamer, totalPoints, type BuildSheet } from "../sheets/build";
import { frozen } from "../sheets/purchases";
import { CHALLENGE_POINTS, points } from "../vocabulary";
import { HIGHEST_BID, isIn } from "./bids";
import type { ChallengeSetup, ChallengeState, Party } from "./types";

const RULE = "spheres.bidding";

export function rosterOf(facts: Facts, sheet: BuildSheet): BuildSheet[] {
  return sheet.kind === "character" ? commandedBy(facts, sheet).filter(({ hidden }) => !hidden) : [sheet];
}

/** spheres.round: a Tamer stays off the field unless put there. */
export function wholeTeam(facts: Facts, sheet: BuildSheet): BuildSheet[] {
  return rosterOf(facts, sheet).filter((each) => !isTamer(each));
}

export function asCombatant({ id, data }: BuildSheet): Party["combatants"][number] {
  return { id, name: data.name, tp: totalPoints(data) };
}

export function isChallengeable(sheet: BuildSheet): boolean {
  return (
    !sheet.hidden &&
    (sheet.kind === "npc" || sheet.kind === "motd" || (sheet.kind === "character" && sheet.ownerId !== null))
  );
}

/** A Monster of the Day is played by whoever brings it. Nobody would answer for the others. */
function playerless(facts: Facts, sheet: BuildSheet): Refusal | undefined {
  if (sheet.kind === "motd" || !isAbandoned(facts, sheet)) return undefined;
  return refuse(
    RULE,
    `${sheet.data.name}'s player no longer plays here. A referee can reassign or retire it.`,
  );
}

/** Why this one can't be drawn into a challenge by this player just now. */
export function unavailable(facts: Facts, sheet: BuildSheet, challenger: string | null): Refusal | undefined {
  const { name, shared } = sheet.data;
  if (sheet.kind === "motd") {
    const ban = motdBan(facts, challenger) ?? motdBan(facts, sheet.ownerId);
    if (ban) return refuse("spheres.motd", `A referee has restricted the use of ${name}: ${ban}`);
    if (sheet.ownerId !== challenger && !shared)
      return refuse("spheres.motd", `${name}'s creator has not offered it to others.`);
  }
  const gone = playerless(facts, sheet);
  if (gone) return gone;
  const team = wholeTeam(facts, sheet);
  if (team.length === 0) return refuse(RULE, `${name} has no monster to fight with.`);
  return team.every(({ id }) => facts.engagedIn(id)) ? frozen(facts, must(team[0])) : undefined;
}

/** spheres.refusal: one with no free combatant may decline at no cost, so nobody may arrange to have none. */
export function dodging(facts: Facts, sheetId: string, named: string[]): Refusal | undefined {
  const owed = facts.openProcedures("challenge").find(({ state }) => {
    const { official, parties } = state as ChallengeState;
    const party = parties.find((each) => each.sheetId === sheetId);
    return official && party?.side === 1 && isIn(party) && !party.answered;
  });
  const sheet = inPlay(facts, sheetId);
  if (!owed || !sheet) return undefined;
  if (wholeTeam(facts, sheet).some(({ id }) => !named.includes(id) && !facts.engagedIn(id))) return undefined;
  return refuse("spheres.refusal", `Answer “${owed.title}” first: this would leave nobody free to fight it.`);
}

function partyFor(facts: Facts, setup: ChallengeSetup, sheetId: string, index: number): Party | Refusal {
  const sheet = inPlay(facts, sheetId);
  if (!sheet || !isChallengeable(sheet)) {
    return refuse(
      RULE,
      "A challenge is between characters, Pool NPCs and Monsters of the Day that everyone can see.",
    );
  }
  const challenger = inPlay(facts, setup.challengerId)?.ownerId ?? null;
  const problem = index > 0 ? unavailable(facts, sheet, challenger) : playerless(facts, sheet);
  if (problem) return problem;
  const motd = sheet.kind === "motd";
  const refereed = motd && (setup.official || sheet.ownerId !== challenger);
  return {
    id: `p${index + 1}`,
    side: setup.opponents.includes(sheetId) ? 1 : 0,
    sheetId,
    name: sheet.data.name,
    holder: refereed ? null : sheet.ownerId,
    nature: sheet.kind as Party["nature"],
    account: motd ? null : challengeAccount(sheet),
    combatants: sheet.kind === "character" ? [] : [asCombatant(sheet)],
    bid: 0,
    answered: motd,
    live: false,
    standing: "in",
  };
}

function overbid(name: string, bid: number, has: number, held: number): Refusal {
  const spoken = held > 0 ? `, ${held} of them held in other bids,` : "";
  return refuse(RULE, `${name} has ${points(has, "Challenge Point")}${spoken} and can't bid ${bid}.`);
}

function vetFirstBid(
  facts: Facts,
  { name, account }: Party,
  { official, bid }: ChallengeSetup,
): Refusal | undefined {
  if (account === null) return refuse("spheres.motd", "A Monster of the Day can't issue a challenge.");
  if (!official) return undefined;
  if (bid < 1) return refuse(RULE, "The challenger bids at least 1 Challenge Point.");
  if (bid > spareChallengePoints(facts, account)) {
    return overbid(
      name,
      bid,
      facts.balance(CHALLENGE_POINTS, account),
      facts.held(CHALLENGE_POINTS, account),
    );
  }
  return bid > HIGHEST_BID ? refuse(RULE, `No bid goes above ${HIGHEST_BID}.`) : undefined;
}

function vetSides(
  facts: Facts,
  parties: Party[],
  { official, toTheDeath }: ChallengeSetup,
): Refusal | undefined {
  if (toTheDeath && !official)
    return refuse("spheres.kill", "Only an official challenge can be to the death.");
  const both = facts
    .people()
    .find(
      (person) =>
        !isGm(person) &&
        [0, 1].every((side) => parties.some((each) => each.side === side && each.holder === person.id)),
    );
  return official && both
    ? refuse(RULE, `${both.name} can't play both sides of an official battle.`)
    : undefined;
}

export function openChallenge(setup: ChallengeSetup, facts: Facts): ChallengeState | Refusal {
  const sheetIds = [setup.challengerId, ...setup.allies, ...setup.opponents];
  if (setup.opponents.length === 0) return refuse(RULE, "Pick at least one opponent.");
  if (new Set(sheetIds).size < sheetIds.length)
    return refuse(RULE, "Nobody can take part in a challenge twice.");
  const parties: Party[] = [];
  for (const [index, sheetId] of sheetIds.entries()) {
    const party = partyFor(facts, setup, sheetId, index);
    if (isRefusal(party)) return party;
    parties.push(party);
  }
  const challenger = must(parties[0]);
  const named = rosterOf(facts, must(inPlay(facts, challenger.sheetId))).filter(({ id }) =>
    setup.combatants.includes(id),
  );
  if (named.length === 0 || named.length < setup.combatants.length) {
    return refuse(RULE, `Name at least one combatant, all of them ${challenger.name}'s to command.`);
  }
  const problem =
    vetFirstBid(facts, challenger, setup) ??
    vetSides(facts, parties, setup) ??
    named.map((each) => frozen(facts, each)).find(Boolean) ??
    dodging(facts, challenger.sheetId, setup.combatants);
  if (problem) return problem;
  const bid = setup.official ? setup.bid : 0;
  Object.assign(challenger, { combatants: named.map(asCombatant), bid, answered: true, live: setup.live });
  const { npcPlayer = "referee", lapseDays = 0 } = facts.options;
  const names = (side: number): string =>
    listOf(parties.filter((each) => each.side === side).map(({ name }) => name));
  return {
    version: 1,
    sealed: {},
    seats: parties
      .filter(({ account }) => account !== null)
      .map(({ id, name, holder }) => ({ id, name, holder })),
    title: `${names(0)} against ${names(1)}`.slice(0, 120),
    official: setup.official,
    toTheDeath: setup.toTheDeath,
    ...(setup.quickStart && { quickStart: true }),
    guts: String(facts.options.guts),
    chores: { npcPlayer, lapseDays },
    stage:
      setup.official && !computerPlays(facts.options) && parties.some(({ nature }) => nature === "motd")
        ? "approval"
        : "answers",
    parties,
    turns: [challenger.id],
    paused: false,
    battleId: null,
    outcome: null,
  };
}

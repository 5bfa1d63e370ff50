import { defineDeed } from "../../core/deed";
import { idsIn } from "../../core/ids";
import { must } from "../../core/json";
import { gmSeats, type Decision, type Procedure, type Viewer } from "../../core/procedure";
import { isRefusal, type Refusal } from "../../core/refusal";
import { listOf } from "../../core/words";
import type { Facts } from "../../core/world";
import { forfeitClock } from "../battle/clock";
import { computerPlays, lapseClock } from "../chores";
import { note, type Note } from "../league/note";
import { inPlay } from "../league/roster";
import { isTamer, type BuildSheet } from "../sheets/build";
import { ownSheet } from "../sheets/purchases";
import { advance, close, dropDeserted, endBidding } from "./advance";
import { awaited, ceilingOf, decisionOf, gutsOf, holdsOf, isIn, isLive, meansOf } from "./bids";
import { challengeChoices } from "./choices";
import { asCombatant, dodging, openChallenge, rosterOf } from "./open";
import { suggestBid } from "./suggest";
import {
  challengeCommands,
  challengeSetup,
  type ChallengeCommand,
  type ChallengeSetup,
  type ChallengeState,
  type ChallengeStep,
  type ChallengeView,
  type Party,
} from "./types";

const RULE = "spheres.bidding";

const PROMPTS = {
  answers: "Answer the challenge",
  raises: "Raise, or end the bidding",
  decide: "Fight or refuse",
};

function waitingOn(state: ChallengeState): Decision[] {
  const { stage } = state;
  const lapse = lapseClock(state.chores ?? {}, state.paused);
  if (stage === "approval" || stage === "done") {
    return [
      { id: "approval", seat: null, prompt: "Approve a battle with a Monster of the Day", clock: lapse },
    ];
  }
  return awaited(state).map((party) => ({
    id: decisionOf(state, party),
    seat: party.id,
    prompt: PROMPTS[stage],
    clock: party.holder === null ? lapse : forfeitClock(isLive(state), state.paused),
  }));
}

/** A monster on loan fights for one party only, though the loan may end while the challenge is open. */
function rosterFor(state: ChallengeState, party: Party, facts: Facts): BuildSheet[] {
  const sheet = inPlay(facts, party.sheetId);
  const taken = state.parties.flatMap((each) => (each === party ? [] : each.combatants.map(({ id }) => id)));
  return sheet ? rosterOf(facts, sheet).filter(({ id }) => !taken.includes(id)) : [];
}

function view(state: ChallengeState, viewer: Viewer, facts: Facts): ChallengeView {
  const { official, toTheDeath, stage, paused, battleId } = state;
  const means = meansOf(state, facts);
  const parties = state.parties.map((party) => {
    const { id, side, sheetId, name, nature, combatants, bid, answered, live, standing } = party;
    const roster = viewer.seats.includes(id) && !answered ? rosterFor(state, party, facts) : [];
    return {
      ...{ id, side, sheetId, name, nature, combatants, bid, answered, live, standing },
      willing: party.willing ?? false,
      ceiling: ceilingOf(state, party, means),
      guts: gutsOf(state, party),
      decision: awaited(state).includes(party) ? decisionOf(state, party) : null,
      roster: roster.map((sheet) => ({
        ...asCombatant(sheet),
        tamer: isTamer(sheet),
        busy: nature === "character" && facts.engagedIn(sheet.id) !== undefined,
      })),
    };
  });
  return { viewer, official, toTheDeath, stage, paused, battleId, parties, live: isLive(state) };
}

function apply(state: ChallengeState, command: ChallengeCommand, step: ChallengeStep): Refusal | void {
  const means = meansOf(state, step.world);
  const say = (text: string, rule = RULE): void => step.emit(note(text, rule));
  if (command.type === "withdraw") return close(state, "Withdrawn", step, RULE);
  if (command.type === "callOff")
    return close(state, `Called off by the referee: ${command.reason}`, step, "table.override");
  if (command.type === "pause") {
    state.paused = command.paused;
    return say(`The referee ${command.paused ? "pauses" : "restarts"} the clock.`, "spheres.forfeit");
  }
  dropDeserted(state, step);
  if (state.outcome) return;
  if (command.type === "approve") {
    say("The referee approves, and will play the Monsters of the Day.", "spheres.motd");
    return advance(state, means, step);
  }
  const party = must(state.parties.find(({ id }) => id === command.seat));
  if (!isIn(party)) return advance(state, means, step);
  switch (command.type) {
    case "accept":
    case "answer":
    case "answerAndEnd": {
      const dodge = !state.official && dodging(step.world, party.sheetId, command.combatants);
      if (dodge) return dodge;
      const named = rosterFor(state, party, step.world).filter(({ id }) => command.combatants.includes(id));
      const bid = command.type === "answerAndEnd" ? 0 : command.bid;
      Object.assign(party, { combatants: named.map(asCombatant), bid, answered: true, live: command.live });
      say(`${party.name} ${state.official ? `bids ${bid}` : "accepts"}, and names ${namesOf(party)}.`);
      if (bid > 0) askAgain(state, party);
      if (command.type === "accept") {
        party.willing = true;
        say(`${party.name} will fight, unless the other side raises.`, "spheres.refusal");
      }
      break;
    }
    case "raise":
      party.bid = command.bid;
      askAgain(state, party);
      say(`${party.name} raises to ${command.bid}.`);
      break;
    case "fight":
      party.standing = "fights";
      say(`${party.name} will fight.`, "spheres.refusal");
      break;
    case "refuse":
      party.standing = party.bid >= must(state.parties[0]).bid ? "left" : "forfeited";
      say(
        `${party.name} refuses${party.standing === "left" ? "" : " on a lower bid, and loses automatically"}.`,
        "spheres.refusal",
      );
      break;
    case "stepOut":
      party.standing = "left";
      say(`${party.name} declines.`);
  }
  const lastToAnswer = state.parties.every((each) => each.answered || !isIn(each));
  const ends =
    command.type === "accept"
      ? command.bid === 0 && lastToAnswer
      : command.type === "endBidding" || command.type === "answerAndEnd";
  if (!ends) return advance(state, means, step);
  say(`${party.name} ends the bidding.`);
  endBidding(state, means, step);
}

function askAgain({ parties }: ChallengeState, raiser: Party): void {
  for (const party of parties) if (party.side !== raiser.side) delete party.willing;
}

/** spheres.forfeit. One who was only invited, as an ally or to an unofficial battle, just drops out. */
function timeout(state: ChallengeState, decisions: Decision[], step: ChallengeStep): void {
  const means = meansOf(state, step.world);
  dropDeserted(state, step);
  if (state.outcome) return;
  if (decisions.some(({ clock }) => clock?.routine))
    return close(state, "No referee answered, so it has lapsed", step, "spheres.chores");
  for (const party of state.parties.filter(isIn)) {
    if (!decisions.some(({ seat }) => seat === party.id)) continue;
    const invited = !party.answered && (party.side === 0 || !state.official);
    party.standing = invited ? "left" : "forfeited";
    if (!invited && !party.answered) {
      party.combatants = rosterFor(state, party, step.world)
        .filter((sheet) => !isTamer(sheet))
        .map(asCombatant);
      party.answered = true;
    }
    step.emit(
      note(`${party.name}'s time has run out${invited ? "" : ": an automatic loss"}.`, "spheres.forfeit"),
    );
  }
  advance(state, means, step);
}

function namesOf({ combatants }: Party): string {
  return listOf(combatants.map(({ name }) => name));
}

export const challenge: Procedure<ChallengeSetup, ChallengeState, ChallengeView, ChallengeCommand, Note> & {
  id: "challenge";
} = {
  id: "challenge",
  label: "Challenge",
  version: 1,
  ids: {
    state: idsIn<ChallengeState>(
      "parties.sheetId",
      "parties.holder",
      "parties.account",
      "parties.combatants.id",
      "battleId",
    ),
    command: idsIn<ChallengeCommand>("combatants"),
  },
  setup: challengeSetup,
  commands: challengeCommands,
  start(setup, step) {
    const state = openChallenge(setup, step.world);
    if (isRefusal(state)) return state;
    const challenger = must(state.parties[0]);
    const kind = state.official
      ? `an official challenge${state.toTheDeath ? " to the death" : ""}, bids ${challenger.bid},`
      : "an unofficial challenge";
    step.emit(
      note(
        `${challenger.name} issues ${kind} and names ${namesOf(challenger)}.`,
        RULE,
        "spheres.challenge-points",
      ),
    );
    // The first bid isn't among the campaign's holds yet.
    if (state.stage === "answers") advance(state, meansOf({ ...state, stage: "done" }, step.world), step);
    return state;
  },
  title: (state) => state.title,
  status: (state) => (state.outcome ? { outcome: state.outcome } : { waitingOn: waitingOn(state) }),
  view,
  choices: challengeChoices,
  apply: (state, _actor, command, step) => apply(state, command, step),
  timeout,
  describe: ({ text }) => ({ text }),
  computer: {
    suggest: suggestBid,
    takes: (state) => (computerPlays(state.chores ?? {}) ? gmSeats(state) : []),
  },
  holds: holdsOf,
  engages: ({ parties }) =>
    parties
      .filter((party) => isIn(party) || (party.standing === "forfeited" && party.nature === "npc"))
      .flatMap(({ combatants }) => combatants.map(({ id }) => id)),
};

export const issueChallenge = defineDeed({
  id: "challenge",
  by: "player",
  input: challengeSetup,
  run(setup, person, world) {
    const challenger = ownSheet(world, person, setup.challengerId);
    if (isRefusal(challenger)) return challenger;
    return {
      effects: [{ type: "start", id: world.newId(), kind: "challenge", setup }],
      message: "The challenge is out.",
    };
  },
});

import type { Choice, RawCommand } from "../../core/choice";
import { must } from "../../core/json";
import type { ChallengeView } from "./types";

/** It keeps the rest for the week's other challenges. */
const HIGHEST_COMPUTER_BID = 3;

/** spheres.chores: an NPC takes every fight, and matches the other side's bid to deny it Guts where it can. */
export function suggestBid({ parties }: ChallengeView, choices: Choice[]): RawCommand {
  const find = (type: string): RawCommand | undefined =>
    choices.find(({ command }) => command.type === type)?.command;
  const first = must(choices[0]);
  const me = must(parties.find(({ id }) => id === first.seat));
  const theirs = Math.max(...parties.flatMap(({ side, bid }) => (side === me.side ? [] : bid)));
  const matches = theirs > me.bid && theirs <= Math.min(me.ceiling, HIGHEST_COMPUTER_BID);

  const answer = find("accept") ?? find("answer");
  if (answer) {
    const combatants = me.roster.filter(({ busy, tamer }) => !busy && !tamer).map(({ id }) => id);
    const bids = first.fields?.().some(({ name }) => name === "bid");
    return { ...answer, combatants, live: false, ...(bids && { bid: matches ? theirs : 0 }) };
  }
  const raise = matches && find("raise");
  return raise ? { ...raise, bid: theirs } : (find("endBidding") ?? find("fight") ?? first.command);
}

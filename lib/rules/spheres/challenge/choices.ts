import type { Choice, Field } from "../../core/choice";
import { REASON_FIELD } from "../../core/battle/helpers";
import { must } from "../../core/json";
import { refuse } from "../../core/refusal";
import { figure, points } from "../vocabulary";
import { isIn } from "./bids";
import type { ChallengeView } from "./types";

type Seen = ChallengeView["parties"][number];
type Draft = Omit<Choice, "seat" | "decision" | "group">;

export function challengeChoices(view: ChallengeView): Choice[] {
  if (view.stage === "done") return [];
  const mine = view.parties.filter(({ id }) => view.viewer.seats.includes(id));
  const choices = mine.flatMap((party): Choice[] =>
    (party.decision ? answers(view, party) : []).map((draft) => ({
      ...draft,
      command: { ...draft.command, seat: party.id },
      seat: party.id,
      decision: party.decision,
      group: party.name,
    })),
  );
  const [challenger, ...others] = view.parties;
  if (
    challenger &&
    mine.includes(challenger) &&
    others.every((each) => each.nature === "motd" || !each.answered)
  ) {
    choices.push({
      command: { type: "withdraw" },
      seat: challenger.id,
      decision: null,
      group: challenger.name,
      label: "Withdraw the challenge",
      aside: true,
    });
  }
  return view.viewer.gm ? [...choices, ...refereeChoices(view)] : choices;
}

function bidField({ name, ceiling }: Seen, min: number): Field {
  const why = `${name} can bid from ${min} to ${ceiling}: that is all of its Challenge Points not held elsewhere.`;
  return {
    kind: "number",
    name: "bid",
    label: "Bid",
    min,
    max: ceiling,
    initial: min,
    outOfRange: refuse("spheres.bidding", why),
  };
}

function lineUpFields({ roster }: Seen): Field[] {
  const options = roster.map(({ id, name, tp, tamer, busy }) => ({
    value: id,
    label: name,
    detail: tamer ? "The Tamer in person" : `${figure(tp)} TP`,
    disabled: busy ? refuse("table.sides", `${name} is busy in another challenge or battle.`) : undefined,
  }));
  const initial = roster.filter(({ tamer, busy }) => !tamer && !busy).map(({ id }) => id);
  return [
    {
      kind: "many",
      name: "combatants",
      label: "Combatants",
      options,
      min: 1,
      max: Math.min(20, roster.length),
      initial,
    },
    {
      kind: "flag",
      name: "live",
      label: "I agree to play live",
      hint: "If all agree, each choice has 30 minutes, not 4 days.",
    },
  ];
}

function answers(view: ChallengeView, party: Seen): Draft[] {
  if (view.stage === "answers") return firstAnswers(view, party);
  if (view.stage === "raises") {
    const broke = party.ceiling <= party.bid;
    const disabled = broke
      ? refuse("spheres.bidding", `${party.name} has no Challenge Points beyond the ${party.bid} bid.`)
      : undefined;
    return [
      {
        command: { type: "raise" },
        label: "Raise",
        detail: `Up to ${party.ceiling}`,
        disabled,
        fields: () => [bidField(party, party.bid + 1)],
      },
      {
        command: { type: "endBidding" },
        label: "End the bidding",
        detail: `You pay ${points(party.bid, "Challenge Point")}`,
      },
    ];
  }
  const refusal: Draft =
    party.bid >= must(view.parties[0]).bid
      ? { command: { type: "refuse" }, label: "Refuse", detail: "You matched the challenger, so you may" }
      : {
          command: { type: "refuse" },
          label: "Refuse, and lose",
          detail: "You bid less than the challenger",
          warning: "You lose automatically and gain nothing. The winner is rewarded as usual.",
        };
  return [{ command: { type: "fight" }, label: "Fight" }, refusal];
}

function firstAnswers({ official, parties }: ChallengeView, party: Seen): Draft[] {
  const stepOut = { command: { type: "stepOut" }, label: "Decline" };
  if (party.roster.every(({ busy }) => busy))
    return [{ ...stepOut, detail: "None of your combatants is free" }];
  const fields = (): Field[] => lineUpFields(party);
  if (!official) return [{ command: { type: "answer" }, label: "Accept", fields }, stepOut];
  const last = parties.every((each) => each === party || each.answered || !isIn(each));
  const trapped = party.side === 1 && party.roster.some(({ tamer, busy }) => !tamer && !busy);
  const accept = {
    command: { type: "accept" },
    label: "Accept and fight",
    detail: `With a bid from 0 to ${party.ceiling}. You are asked again only if they raise`,
    fields: () => [bidField(party, 0), ...fields()],
  };
  return [
    ...(party.side === 1 ? [accept] : []),
    {
      command: { type: "answer" },
      label: "Answer with a bid",
      detail: `From 0 to ${party.ceiling}`,
      fields: () => [bidField(party, 0), ...fields()],
    },
    {
      command: { type: "answerAndEnd" },
      label: "Bid nothing, and end the bidding",
      disabled: last ? undefined : refuse("spheres.bidding", "Nobody ends it before all have answered."),
      fields,
    },
    ...(trapped ? [] : [stepOut]),
  ];
}

function refereeChoices({ stage, paused }: ChallengeView): Choice[] {
  const deciding = stage === "approval";
  const common = { seat: null, decision: deciding ? "approval" : null, group: "Referee", aside: !deciding };
  const callOff = {
    ...common,
    command: { type: "callOff" },
    label: "Call it off",
    fields: () => [REASON_FIELD],
  };
  if (deciding)
    return [
      {
        ...common,
        command: { type: "approve" },
        label: "Approve",
        detail: "You play the Monsters of the Day",
      },
      callOff,
    ];
  return [
    {
      ...common,
      command: { type: "pause", paused: !paused },
      label: paused ? "Restart the clock" : "Pause the clock",
    },
    callOff,
  ];
}

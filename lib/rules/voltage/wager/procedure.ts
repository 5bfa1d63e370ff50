import { idsIn } from "../../core/ids";
import { must } from "../../core/json";
import { GM_ACCOUNT, sheetAccount, type Hold } from "../../core/ledger";
import { ownSealed, seal, type Decision, type Line, type Procedure } from "../../core/procedure";
import { isRefusal, refuse, type Refusal } from "../../core/refusal";
import { listOf } from "../../core/words";
import { VERDICT_NAMES, VOLTAGE } from "../vocabulary";
import { bonusTotal, type Bonus } from "./bonuses";
import { confirmCatch, prospectOf } from "./capture";
import { wagerChoices } from "./choices";
import { close, harm, intactAssets, notifyPlayer, outcomeOf, payInVoltage, reveal, tell } from "./resolve";
import { proposeWager } from "./start";
import {
  PLAYER,
  WAGER,
  wagerCommands,
  wagerInput,
  type WagerCommand,
  type WagerEvent,
  type WagerInput,
  type WagerState,
  type WagerStep,
  type WagerView,
} from "./types";

const bonusNames = (bonuses: Bonus[]): string =>
  listOf(bonuses.map(({ name, value }) => `${name} +${value}`));

/** The GM stakes last and the reveal follows at once, so only the player's stake is ever kept sealed. */
function pendingIn({ stage, sealed, revision }: WagerState): Decision {
  if (stage === "payment")
    return { id: "payment", seat: PLAYER, prompt: "Pay 1 Voltage, or sacrifice something" };
  if (stage === "harm") return { id: "harm", seat: null, prompt: "Say whether the failure does damage" };
  if (stage === "catch") return { id: "catch", seat: null, prompt: "Confirm the catch" };
  if (sealed[PLAYER]) return { id: `answer:${revision}`, seat: null, prompt: "Answer the wager" };
  return { id: `stake:${revision}`, seat: PLAYER, prompt: "Stake again, or withdraw" };
}

function setTerms(state: WagerState, strike: string[], ante: number, step: WagerStep): Refusal | void {
  const bonuses = state.bonuses.map((bonus) => ({ ...bonus, struck: strike.includes(bonus.id) }));
  const struck = bonuses.filter((bonus, index) => bonus.struck && !state.bonuses[index]?.struck);
  const allowed = bonuses.filter((bonus, index) => !bonus.struck && state.bonuses[index]?.struck);
  const say = (rule: string, text: string): void => step.emit({ type: "note", rules: [rule], text });
  if (struck.length + allowed.length === 0 && ante === state.ante) {
    return refuse("voltage.ante", "Those are the terms already. Strike a bonus, or change the Ante.");
  }
  if (struck.length > 0) say("voltage.wager-bonus", `The GM strikes ${bonusNames(struck)}.`);
  if (allowed.length > 0) say("voltage.wager-bonus", `The GM allows ${bonusNames(allowed)} after all.`);
  if (ante !== state.ante)
    say("voltage.ante", ante ? `The GM sets an Ante of ${ante}.` : "The GM drops the Ante.");
  Object.assign(state, { bonuses, ante, sealed: {}, revision: state.revision + 1 });
}

function apply(state: WagerState, command: WagerCommand, step: WagerStep): Refusal | void {
  const endWith = (rule: string, text: string): void => {
    tell(state, step, rule, text);
    close(state, step);
  };
  switch (command.type) {
    case "stake":
      if (!state.sealed[PLAYER])
        step.emit({ type: "note", rules: ["table.sealed"], text: `${state.trainer} stakes again.` });
      return seal(state, PLAYER, PLAYER, command.stake);
    case "terms":
      return setTerms(state, command.strike, command.ante, step);
    case "answer":
      return reveal(state, command.stake, step);
    case "withdraw":
      return endWith("voltage.ante", "Withdrawn.");
    case "decline":
      return endWith("voltage.stockpile", `Declined: ${command.reason}`);
    case "pay":
    case "collect":
      return payInVoltage(state, step);
    case "sacrifice":
    case "harm":
      return harm(state, command.what, step);
    case "spare":
      return endWith("voltage.wager", "No harm is done.");
    case "catch":
      return (
        confirmCatch(state, must(state.quarry), command, step) ??
        endWith("voltage.capture", `${state.quarry?.name} is caught.`)
      );
    case "release":
      return endWith("voltage.capture", `${state.quarry?.name} isn't caught after all.`);
  }
}

function holds({ stage, sealed, ante, trainerId, practice }: WagerState): Hold[] {
  if (practice) return [];
  const hold = { currency: VOLTAGE, account: sheetAccount(trainerId) };
  const stake = sealed[PLAYER]?.value;
  if (stage === "payment") return [{ ...hold, amount: 1 }];
  return typeof stake === "number" ? [{ ...hold, amount: stake + ante, secret: true }] : [];
}

function describe(event: WagerEvent): Line {
  if (event.type === "note") return { text: event.text };
  const { trainer, stake, bonus, gmStake, verdict, bonuses } = event;
  return {
    text: `${trainer} has ${stake + bonus} against the GM's ${gmStake}. ${VERDICT_NAMES[verdict]}.`,
    detail: [
      `Stake: ${stake}`,
      ...bonuses.map(({ name, value, struck }) => `${name}: ${struck ? "struck" : `+${value}`}`),
      `Total: ${stake + bonus}`,
      `The GM's stake: ${gmStake}`,
    ],
  };
}

function brief({ plot, bonuses, ante, ownStake, reveal, stockpile }: WagerView): string[] {
  const counted = bonuses.filter(({ struck }) => !struck);
  const bonus = counted.length > 0 ? `Bonus ${bonusTotal(bonuses)}: ${bonusNames(counted)}.` : "No bonus.";
  const lines = [plot ? "A plot wager: no bonus and no sacrifice." : bonus];
  if (ante > 0) lines.push(`Ante: ${ante}.`);
  if (ownStake !== null) lines.push(`Your secret stake: ${ownStake}.`);
  if (!reveal) return [...lines, `The stockpile holds ${stockpile}.`];
  return [
    ...lines,
    `${VERDICT_NAMES[reveal.verdict]}: ${reveal.stake + reveal.bonus} against ${reveal.gmStake}.`,
  ];
}

export const wager: Procedure<WagerInput, WagerState, WagerView, WagerCommand, WagerEvent> & { id: "wager" } =
  {
    id: WAGER,
    label: "Wager",
    version: 1,
    ids: { state: idsIn<WagerState>("trainerId", "battle", "quarry.battleId") },
    setup: wagerInput,
    commands: wagerCommands,
    start(setup, { world, emit }) {
      const state = proposeWager(setup, world);
      if (isRefusal(state)) return state;
      const claim = state.bonuses.length > 0 ? `, claiming ${bonusNames(state.bonuses)}` : "";
      const rules = [state.plot ? "voltage.plot-wager" : "voltage.wager"];
      emit({ type: "note", rules, text: `${state.trainer} stakes in secret on “${state.attempt}”${claim}.` });
      return state;
    },
    title: ({ trainer, attempt, practice }) => `${trainer}'s ${practice ? "practice " : ""}wager: ${attempt}`,
    status: (state) =>
      state.stage === "closed" ? { outcome: outcomeOf(state) } : { waitingOn: [pendingIn(state)] },
    view: (state, viewer, facts) => ({
      viewer,
      trainerId: state.trainerId,
      trainer: state.trainer,
      attempt: state.attempt,
      plot: state.plot,
      practice: state.practice ?? false,
      bonuses: state.bonuses,
      ante: state.ante,
      stage: state.stage,
      reveal: state.reveal,
      aftermath: state.aftermath,
      decision: pendingIn(state).id,
      staked: PLAYER in state.sealed,
      ownStake: ownSealed<number>(state, PLAYER, viewer),
      voltage: Math.max(0, facts.balance(VOLTAGE, sheetAccount(state.trainerId))),
      stockpile: Math.max(0, facts.balance(VOLTAGE, GM_ACCOUNT)),
      intact: state.stage === "payment" || state.stage === "harm" ? intactAssets(state, facts) : [],
      ...(state.quarry && { quarry: state.quarry }),
      ...(state.quarry &&
        state.stage === "catch" &&
        viewer.gm && { prospect: prospectOf(state.quarry, facts) }),
    }),
    choices: wagerChoices,
    apply(state, actor, command, step) {
      const refusal = apply(state, command, step);
      if (actor.kind !== "seat") notifyPlayer(state, step);
      return refusal;
    },
    timeout(state, _decisions, step) {
      if (state.stage === "payment") payInVoltage(state, step);
      else {
        tell(
          state,
          step,
          "voltage.wager",
          state.stage === "harm" ? "No harm is done." : "Time ran out, so it lapses.",
        );
        close(state, step);
      }
      notifyPlayer(state, step);
    },
    describe,
    brief,
    holds,
    engages: ({ trainerId }) => [trainerId],
  };

import { changeData, pay, type Link } from "../../core/effect";
import { must } from "../../core/json";
import { GM_ACCOUNT, sheetAccount } from "../../core/ledger";
import { refuse, type Refusal } from "../../core/refusal";
import { asKind } from "../../core/sheet";
import type { Facts } from "../../core/world";
import { downtimeOf } from "../campaign/downtime";
import { TRAINER } from "../sheets/trainer-data";
import { VERDICT_NAMES, VOLTAGE, type Verdict } from "../vocabulary";
import { bonusTotal, harmed, ownAssets, type Asset } from "./bonuses";
import { PLAYER, type WagerState, type WagerStep } from "./types";
import { dropSpentWins, winRecord } from "./wins";

export function intactAssets(state: WagerState, facts: Facts): Asset[] {
  const sheet = asKind(TRAINER, facts.sheet(state.trainerId));
  return sheet ? ownAssets(sheet.data).filter(({ spent }) => !spent) : [];
}

export function tell(state: WagerState, step: WagerStep, rule: string, text: string): void {
  state.aftermath.push(text);
  step.emit({ type: "note", rules: [rule], text });
}

export function outcomeOf({ reveal, aftermath }: WagerState): string {
  if (!reveal) return aftermath.join(" ");
  const { verdict, stake, bonus, gmStake } = reveal;
  return [
    `${VERDICT_NAMES[verdict]}: ${stake}${bonus ? ` + ${bonus}` : ""} against ${gmStake}.`,
    ...aftermath,
  ].join(" ");
}

function news(state: WagerState, step: WagerStep): { text: string; link: Link } {
  const text = `${state.trainer}'s wager “${state.attempt}”. ${outcomeOf(state)}`;
  return { text, link: { procedure: step.procedureId } };
}

export function close(state: WagerState, step: WagerStep): void {
  const won = state.reveal !== null && state.reveal.verdict !== "failure";
  if (state.quarry && won && state.stage !== "catch") return void (state.stage = "catch");
  if (state.practice && state.reveal)
    tell(state, step, "voltage.plot-wager", "It was practice, so none of this lasts.");
  state.stage = "closed";
  state.sealed = {};
  step.effect({ type: "announce", ...news(state, step) });
}

/** For an end that the player had no hand in. */
export function notifyPlayer(state: WagerState, step: WagerStep): void {
  const people = state.seats.flatMap(({ holder }) => holder ?? []);
  if (state.stage === "closed") step.effect({ type: "notify", people, ...news(state, step) });
}

/** Voltage only ever passes between the two, so a wager neither makes nor destroys any. */
function transfer(state: WagerState, step: WagerStep, amount: number, rule: string, what: string): void {
  const trainer = sheetAccount(state.trainerId);
  const [from, to] = amount > 0 ? [trainer, GM_ACCOUNT] : [GM_ACCOUNT, trainer];
  const reason = `${what}: ${state.attempt}`;
  if (amount !== 0 && !state.practice)
    step.effect(pay({ currency: VOLTAGE, from, to, amount: Math.abs(amount), reason, rule }));
}

function verdictOf(total: number, gmStake: number): Verdict {
  return total > gmStake ? "success" : total === gmStake ? "cost" : "failure";
}

/** voltage.wager */
export function reveal(state: WagerState, gmStake: number, step: WagerStep): void {
  const { trainer, ante, bonuses } = state;
  const stake = must(state.sealed[PLAYER], "The stake").value as number;
  const bonus = bonusTotal(bonuses);
  const verdict = verdictOf(stake + bonus, gmStake);
  const harmable = intactAssets(state, step.world).length > 0;
  state.sealed = {};
  state.reveal = { stake, bonus, gmStake, verdict };
  const rules = [state.plot ? "voltage.plot-wager" : "voltage.wager-bonus", "voltage.wager"];
  step.emit({ type: "reveal", rules, trainer, bonuses, ...state.reveal });
  if (verdict === "failure") {
    transfer(state, step, -1, "voltage.wager", "Lost wager");
    tell(state, step, "voltage.wager", `The GM pays ${trainer} 1 Voltage.`);
    state.stage = "harm";
    return harmable ? undefined : close(state, step);
  }
  keepWin(state, step);
  transfer(state, step, ante, "voltage.ante", "Ante");
  if (ante > 0) tell(state, step, "voltage.ante", `${trainer} pays the Ante of ${ante}.`);
  if (stake === 0) tell(state, step, "voltage.wager", "With nothing staked, there is no stake to pay for.");
  else if (verdict === "cost") {
    transfer(state, step, stake, "voltage.wager", "Tied wager");
    tell(state, step, "voltage.wager", `${trainer} pays the whole stake of ${stake}.`);
  } else if (!state.plot && harmable) {
    state.stage = "payment";
    return;
  } else return payInVoltage(state, step);
  close(state, step);
}

/** Written at every win, even one that nothing will call on, so that no reveal can be undone and replayed. */
function keepWin({ trainerId, trainer, attempt, battle, practice }: WagerState, step: WagerStep): void {
  const { open, number } = downtimeOf(step.world);
  const win = { trainerId, trainer, attempt, battle, downtime: open && !practice ? number : null };
  const id = step.procedureId;
  if (!open) dropSpentWins(step.world).forEach(step.effect);
  step.effect(battle || open ? winRecord.put(id, win) : winRecord.remove(id));
}

export function payInVoltage(state: WagerState, step: WagerStep): void {
  transfer(state, step, 1, "voltage.wager", "Won wager");
  tell(state, step, "voltage.wager", `${state.trainer} pays the GM 1 Voltage.`);
  close(state, step);
}

/** A sacrifice, or the GM's damage after a failure. */
export function harm(state: WagerState, what: string, step: WagerStep): Refusal | void {
  const sheet = asKind(TRAINER, step.world.sheet(state.trainerId));
  const result = sheet && harmed(sheet.data, what);
  if (!result) return refuse("voltage.sacrifice", "That is no longer intact.");
  if (!state.practice)
    step.effect(changeData(sheet, result.data, `${result.text}, in the wager “${state.attempt}”`));
  if (state.stage === "harm") tell(state, step, "voltage.wager", `${result.text}.`);
  else tell(state, step, "voltage.sacrifice", `${result.text}, in place of 1 Voltage.`);
  close(state, step);
}

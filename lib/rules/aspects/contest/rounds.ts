import { standingSides, startRound } from "../../core/battle/helpers";
import { must } from "../../core/json";
import { seal, type Decision } from "../../core/procedure";
import { sum } from "../../core/words";
import type { Contestant, Declaration, Judgement, RingView, State, Turn } from "./types";

/** The victim of an action that attacks no one. */
export const NOBODY = "nobody";

export const HOLDS_BACK: Declaration = { action: "Holds back", intent: "", harm: false };
const SAID_ALOUD: Declaration = { action: "Said aloud", intent: "", harm: false, aloud: true };

/** aspects.endurance */
export function canGoOn(mon: Contestant): boolean {
  return !mon.gone && mon.hits < mon.endurance;
}

export function asksHarm({ hits, figures }: RingView): boolean {
  return hits && figures.some(({ declaration }) => declaration?.aloud);
}

export function declareDecision(round: number, id: string): string {
  return `declare:${round}:${id}`;
}

export function judgementsNow(state: State): Judgement[] {
  return state.board.judgements.filter(({ round }) => round === state.round);
}

export function incomingFor(state: State, id: string): number {
  return sum(judgementsNow(state).map(({ blow }) => (blow?.on === id ? blow.hits : 0)));
}

export function undeclared(state: State): Contestant[] {
  return state.combatants.filter((mon) => canGoOn(mon) && !state.sealed[mon.id]);
}

export function waitingOn(state: State): Decision[] {
  if (state.board.declared) {
    return [
      { id: `judge:${state.round}:${judgementsNow(state).length}`, seat: null, prompt: "Judge the round" },
    ];
  }
  return undeclared(state).map(({ id, seat, name }) => ({
    id: declareDecision(state.round, id),
    seat,
    prompt: `Declare for ${name}`,
  }));
}

export function openRound(state: State, step: Turn): void {
  state.board.judgements = judgementsNow(state);
  state.board.declared = null;
  startRound(state, step, "aspects.declare");
}

/** table.sealed: a change of mind is quiet. */
export function declare(state: State, mon: Contestant, declaration: Declaration, step: Turn): void {
  if (!state.sealed[mon.id]) step.emit({ type: "sealed", rules: ["table.sealed"], name: mon.name });
  seal(state, mon.id, mon.seat, declaration);
  revealIfAllIn(state, step);
}

/** aspects.declare: whoever has typed nothing has said it at the table. */
export function sayAloud(state: State, step: Turn): void {
  const speakers = undeclared(state);
  step.emit({ type: "saidAloud", rules: ["aspects.declare"], names: speakers.map(({ name }) => name) });
  for (const { id, seat } of speakers) seal(state, id, seat, SAID_ALOUD);
  revealIfAllIn(state, step);
}

/** aspects.declare */
export function revealIfAllIn(state: State, step: Turn): void {
  for (const mon of state.combatants) if (!canGoOn(mon)) delete state.sealed[mon.id];
  if (state.board.declared || undeclared(state).length > 0 || standingSides(state, canGoOn).length < 2)
    return;
  const declared: Record<string, Declaration> = {};
  for (const { id, name } of state.combatants.filter(canGoOn)) {
    const declaration = must(state.sealed[id]).value as Declaration;
    declared[id] = declaration;
    if (!declaration.aloud) step.emit({ type: "declared", rules: ["aspects.declare"], name, ...declaration });
  }
  state.board.declared = declared;
  state.sealed = {};
}

/** aspects.hits: a round's hits land together, so both of a pair may go out. */
export function endRound(state: State, step: Turn): void {
  for (const mon of state.combatants.filter(canGoOn)) {
    const hits = incomingFor(state, mon.id);
    if (hits === 0) continue;
    mon.hits = Math.min(mon.endurance, mon.hits + hits);
    const { id, name, endurance } = mon;
    step.emit({
      type: "hit",
      rules: ["aspects.hits", "aspects.endurance"],
      id,
      name,
      hits,
      taken: mon.hits,
      endurance,
    });
  }
  if (standingSides(state, canGoOn).length > 1) openRound(state, step);
}

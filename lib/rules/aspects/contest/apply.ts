import { endBattle, fighterById, overrideEvent, victory } from "../../core/battle/helpers";
import { must } from "../../core/json";
import type { Actor } from "../../core/procedure";
import {
  checkHits,
  opposedHits,
  rollCheck,
  rollOpposed,
  TARGETS,
  tellCheck,
  tellOpposed,
  type Told,
} from "../rolls";
import { declare, endRound, judgementsNow, NOBODY, revealIfAllIn, sayAloud } from "./rounds";
import type { Command, Contestant, Judgement, State, Turn } from "./types";

type Of<Type> = Extract<Command, { type: Type }>;

/** The log keeps them all. */
const STORIES_ON_THE_BOARD = 4;

function blowOn(mon: Contestant | null, hits: number): Judgement["blow"] {
  return mon && hits > 0 ? { on: mon.id, name: mon.name, hits } : null;
}

function pronounce(
  state: State,
  { told, who, blow, rules }: { told: Told; who: string[]; blow: Judgement["blow"]; rules: string[] },
  step: Turn,
): void {
  const { round } = state;
  state.board.judgements.push({
    id: `${round}.${judgementsNow(state).length + 1}`,
    round,
    who,
    blow,
    story: [],
    ...told,
  });
  const names = who.map((id) => fighterById(state, id).name);
  step.emit({ type: "judged", rules: blow ? [...rules, "aspects.hits"] : rules, blow, names, ...told });
}

function judgeAlone(state: State, command: Of<"check">, step: Turn): void {
  const { id, name } = fighterById(state, command.who);
  const victim = command.victim && command.victim !== NOBODY ? fighterById(state, command.victim) : null;
  const difficulty =
    TARGETS.find((target) => String(target) === command.difficulty) ??
    (command.difficulty === "easy" ? "easy" : "impossible");
  // aspects.hits: an unopposed attack always has degrees.
  const check = rollCheck(difficulty, command.degrees || victim !== null, name, step.world.dice);
  const rules = check.degree === null ? ["aspects.check"] : ["aspects.check", "aspects.degrees"];
  pronounce(
    state,
    { told: tellCheck(check, name), who: [id], blow: blowOn(victim, checkHits(check)), rules },
    step,
  );
}

function judgePair(state: State, command: Of<"oppose">, step: Turn): void {
  const [a, b] = [fighterById(state, command.who), fighterById(state, command.other)];
  const roll = rollOpposed(Number(command.middle), a.name, b.name, step.world.dice);
  const [winner, loser] = roll.winner === "a" ? [a, b] : [b, a];
  const declaration = state.board.declared?.[winner.id];
  const harm = declaration?.aloud ? command.harm : declaration?.harm;
  const blow = harm ? blowOn(loser, opposedHits(roll)) : null;
  pronounce(
    state,
    { told: tellOpposed(roll, a.name, b.name), who: [a.id, b.id], blow, rules: ["aspects.opposed"] },
    step,
  );
}

function narrate(state: State, actor: Actor, { judgement: id, text }: Of<"narrate">, step: Turn): void {
  const judgement = must(state.board.judgements.find((each) => each.id === id));
  const by = state.seats.find((seat) => actor.kind === "seat" && seat.id === actor.seat)?.name ?? "GM";
  judgement.story = [...judgement.story, { by, text }].slice(-STORIES_ON_THE_BOARD);
  step.emit({ type: "told", rules: [], by, text });
}

export function apply(state: State, actor: Actor, command: Command, step: Turn): void {
  switch (command.type) {
    case "declare": {
      const { who, action, intent, harm } = command;
      return declare(state, fighterById(state, who), { action, intent, harm }, step);
    }
    case "aloud":
      return sayAloud(state, step);
    case "check":
      return judgeAlone(state, command, step);
    case "oppose":
      return judgePair(state, command, step);
    case "endRound":
      return endRound(state, step);
    case "call":
      return endBattle(
        state,
        victory(state, command.winner === "none" ? null : command.winner),
        step,
        "aspects.endurance",
      );
    case "narrate":
      return narrate(state, actor, command, step);
    case "setHits": {
      const mon = fighterById(state, command.who);
      mon.hits = command.hits;
      step.emit(
        overrideEvent(`${mon.name}'s hits are set to ${mon.hits} of ${mon.endurance}`, command.reason),
      );
      return revealIfAllIn(state, step);
    }
  }
}

import { must } from "../../core/json";
import type { Options } from "../../core/options";
import { isNearDeath, statOf } from "../body";
import type { Move } from "../parts";
import type { Figure, Turn } from "./types";

export function isFighting(figure: Figure): boolean {
  return !figure.gone && figure.fate === null;
}

export function figureById<Who extends Figure>(figures: Who[], id: string): Who {
  return must(
    figures.find((each) => each.id === id),
    "The character",
  );
}

export function enemiesOf<Who extends Figure>(figures: Who[], self: Figure): Who[] {
  return figures.filter((each) => each.side !== self.side && isFighting(each));
}

/** One is one's own ally. */
export function alliesOf<Who extends Figure>(figures: Who[], self: Figure): Who[] {
  return figures.filter((each) => each.side === self.side && isFighting(each));
}

export function targetsOf<Who extends Figure>(figures: Who[], self: Who, move: Move, picked?: string): Who[] {
  switch (move.target) {
    case "self":
      return [self];
    case "one":
      return figures.filter(({ id }) => id === picked);
    case "enemies":
      return enemiesOf(figures, self);
    case "allies":
      return alliesOf(figures, self);
  }
}

/** portal.second-action */
export function surcharge(turn: Turn, options: Options): number {
  return turn.first ? Number(options.secondActionCost) : 0;
}

/** portal.overexertion */
export function techniqueIsFatal(turn: Turn, self: Figure): boolean {
  return turn.first === "technique" && isNearDeath(self);
}

/** portal.disengage: what the d20 must beat, or null if every enemy is willing. */
export function speedToBeat(figures: Figure[], self: Figure): number | null {
  const enemies = enemiesOf(figures, self);
  return enemies.every(({ willing }) => willing)
    ? null
    : Math.max(...enemies.map((each) => statOf(each, "speed")));
}

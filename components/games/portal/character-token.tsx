import {
  Flame,
  Footprints,
  HeartCrack,
  Hourglass,
  Scissors,
  Shield,
  SkipForward,
  Sparkles,
} from "lucide-react";
import type { ReactNode } from "react";
import { Gauge } from "@/components/battle/gauge";
import { marksAmong, type Mark } from "@/components/battle/marks";
import { Token } from "@/components/battle/token";
import { listOf } from "@/lib/rules/core/words";
import type { Figure, View } from "@/lib/rules/portal/battle/types";
import { isNearDeath, statOf } from "@/lib/rules/portal/body";

export function marksOf(figure: Figure): Mark[] {
  const { block, skips, severed, readied, willing, conditions } = figure;
  const named = (burning: boolean): string =>
    listOf([
      ...new Set(conditions.filter(({ part }) => (part.kind === "burn") === burning).map(({ name }) => name)),
    ]);
  return marksAmong([
    [isNearDeath(figure) && "Near Death", HeartCrack, "bad"],
    [block > 0 && `Block ${block}`, Shield, "info"],
    [skips && "Skips a turn", SkipForward, "warn"],
    [named(true), Flame, "bad"],
    [named(false), Sparkles, "accent"],
    [severed.length > 0 && `${listOf(severed)} severed`, Scissors, "bad"],
    [readied && `Readied: ${readied.name}`, Hourglass, "accent"],
    [willing && "Lets them go", Footprints, "good"],
  ]);
}

export function CharacterToken({ view, figure }: { view: View; figure: Figure }): ReactNode {
  return (
    <Token view={view} id={figure.id} marks={marksOf(figure)}>
      <Gauge label="Health" value={figure.health} max={statOf(figure, "health")} />
      <Gauge energy label="Energy" value={figure.energy} max={statOf(figure, "stamina")} />
    </Token>
  );
}

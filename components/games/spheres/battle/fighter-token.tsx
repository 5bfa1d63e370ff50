"use client";

import {
  ChevronsUp,
  Flame,
  Link2,
  Lock,
  ShieldHalf,
  Skull,
  Sparkles,
  TrendingDown,
  TrendingUp,
} from "lucide-react";
import type { ReactNode } from "react";
import { Gauge } from "@/components/battle/gauge";
import { marksAmong, type Mark } from "@/components/battle/marks";
import { Token } from "@/components/battle/token";
import { signed } from "@/lib/rules/core/words";
import { attributeOf, hostOf, hpOf, isUp, stageOf } from "@/lib/rules/spheres/battle/fighter";
import type { Fighter, View } from "@/lib/rules/spheres/battle/types";
import { ATTRIBUTE_NAMES, figure } from "@/lib/rules/spheres/vocabulary";

export function marksOf({ board, phase }: View, fighter: Fighter): Mark[] {
  const { id, stance, huntedBy, burnOut, fusedInto } = fighter;
  const guts = Math.max(...fighter.bodies.map((body) => body.guts));
  const stage = stageOf(fighter);
  const up = isUp(fighter);
  const defense = figure(attributeOf(fighter, "defense", stance));
  const changed = (sign: number): string =>
    (up ? (fighter.modifiers ?? []) : [])
      .filter(({ percent }) => Math.sign(percent) === sign)
      .map(
        ({ attribute, percent, until }) =>
          `${ATTRIBUTE_NAMES[attribute]} ${signed(percent)}%${until > 0 ? ` to round ${until}` : ""}`,
      )
      .join(", ");
  return marksAmong([
    [fusedInto && `Fused with ${hostOf(board.fighters, id).name}`, Link2, "info"],
    [up && phase === "fight" && board.chosen.includes(id) && "Has chosen", Lock, "good"],
    [up && huntedBy.length > 0 && "Marked to die", Skull, "bad"],
    [burnOut && "Burnt out", Flame, "warn"],
    [stage > 0 && `Stage ${stage}`, ChevronsUp, "good"],
    [changed(1), TrendingUp, "good"],
    [changed(-1), TrendingDown, "bad"],
    [guts > 1 && `Guts × ${guts}`, Sparkles, "accent"],
    [
      up && stance !== "Normal" && `${stance}: Defense ${defense}`,
      ShieldHalf,
      stance === "Strong" ? "warn" : "info",
    ],
  ]);
}

export function FighterToken({ view, fighter }: { view: View; fighter: Fighter }): ReactNode {
  const body = hostOf(view.board.fighters, fighter.id);
  return (
    <Token view={view} id={fighter.id} marks={marksOf(view, fighter)}>
      <Gauge label="HP" value={Math.max(0, hpOf(body))} max={attributeOf(body, "hp")} />
    </Token>
  );
}

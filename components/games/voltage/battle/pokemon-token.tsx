"use client";

import { Anchor, ChevronsDown, Fence, Lock, Megaphone, Shield, Zap } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Gauge } from "@/components/battle/gauge";
import { marksAmong, type Mark } from "@/components/battle/marks";
import { Token } from "@/components/battle/token";
import { listOf, signed } from "@/lib/rules/core/words";
import { fieldAt } from "@/lib/rules/voltage/battle/layout";
import type { Seen, View } from "@/lib/rules/voltage/battle/types";
import { STAT_SHORT, STATS } from "@/lib/rules/voltage/vocabulary";

export function marksOf({ board }: View, pokemon: Seen): Mark[] {
  const { trapped, locked, tauntedBy, defending, guarding, readied, moves, stats, max } = pokemon;
  const nameOf = (id: string): string | undefined => board.pokemon.find((each) => each.id === id)?.name;
  const worn = STATS.filter((stat) => stat !== "hp" && stats[stat] < max[stat]);
  return marksAmong([
    [trapped && "Trapped", Anchor, "bad"],
    [locked && `${locked} Locked`, Lock, "bad"],
    [tauntedBy && `Taunted by ${nameOf(tauntedBy)}`, Megaphone, "warn"],
    [defending && `Defends ${nameOf(defending.ward)}`, Shield, "info"],
    [guarding && `Guards to ${fieldAt(board, guarding).name}`, Fence, "info"],
    [readied !== null && `${moves[readied]?.name} readied`, Zap, "accent"],
    [
      listOf(worn.map((stat) => `${signed(stats[stat] - max[stat])} ${STAT_SHORT[stat]}`)),
      ChevronsDown,
      "bad",
    ],
  ]);
}

type Props = { view: View; pokemon: Seen } & Omit<ComponentProps<typeof Token>, "id" | "view">;

export function PokemonToken({ view, pokemon, ...rest }: Props): ReactNode {
  return (
    <Token view={view} id={pokemon.id} marks={marksOf(view, pokemon)} {...rest}>
      <Gauge label="HP" value={pokemon.stats.hp} max={pokemon.max.hp} />
    </Token>
  );
}

"use client";

import clsx from "clsx";
import type { ReactNode } from "react";
import { TokenCard } from "@/components/battle/token";
import { Badge, type Tone } from "@/components/ui/badge";
import { Bar } from "@/components/ui/bar";
import { signed } from "@/lib/rules/core/words";
import { fieldAt } from "@/lib/rules/voltage/battle/layout";
import type { Seen, View } from "@/lib/rules/voltage/battle/types";
import { STAT_NAMES, STAT_SHORT, STATS } from "@/lib/rules/voltage/vocabulary";
import { TypeList } from "../pieces";

function conditionsOf({ board }: View, pokemon: Seen): [string, Tone][] {
  const { trapped, locked, tauntedBy, defending, guarding, readied, moves } = pokemon;
  const nameOf = (id: string): string | undefined => board.pokemon.find((each) => each.id === id)?.name;
  const all: [string | false | null, Tone][] = [
    [trapped && "Trapped", "bad"],
    [locked && `${locked} Locked`, "bad"],
    [tauntedBy && `Taunted by ${nameOf(tauntedBy)}`, "warn"],
    [defending && `Defends ${nameOf(defending.ward)}`, "info"],
    [guarding && `Guards to ${fieldAt(board, guarding).name}`, "info"],
    [readied !== null && `${moves[readied]?.name} readied`, "accent"],
  ];
  return all.flatMap(([text, tone]) => (text ? [[text, tone]] : []));
}

function StatStrip({ stats, max }: Seen): ReactNode {
  return (
    <dl className="grid grid-cols-5 text-center leading-tight">
      {STATS.filter((stat) => stat !== "hp").map((stat) => {
        const change = stats[stat] - max[stat];
        return (
          <div key={stat} title={`${STAT_NAMES[stat]} ${stats[stat]} of ${max[stat]}`}>
            <dt className="text-[0.65rem] text-muted">
              <span aria-hidden>{STAT_SHORT[stat]}</span>
              <span className="sr-only">{STAT_NAMES[stat]}</span>
            </dt>
            <dd
              className={clsx(
                "text-sm font-bold tabular-nums",
                change < 0 && "text-bad",
                change > 0 && "text-good",
              )}
            >
              {stats[stat]}
              {change !== 0 && (
                <span className="block text-[0.65rem] font-semibold"> ({signed(change)})</span>
              )}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

export function PokemonToken({ view, pokemon }: { view: View; pokemon: Seen }): ReactNode {
  const { id, loyalty, stats, max, types } = pokemon;
  const conditions = conditionsOf(view, pokemon);
  return (
    <TokenCard view={view} id={id} size={30}>
      {stats.hp === 0 ? (
        <p className="text-xs text-muted">Fainted</p>
      ) : (
        <>
          <Bar label="HP" value={stats.hp} max={max.hp} />
          <StatStrip {...pokemon} />
          <div className="flex flex-wrap items-center justify-between gap-x-1">
            <TypeList types={types}>{["Types unknown", "and ?", ""][types.length]}</TypeList>{" "}
            <span className="text-xs text-muted">{loyalty}</span>
          </div>
        </>
      )}
      {conditions.length > 0 && (
        <p className="flex flex-wrap gap-1">
          {conditions.map(([text, tone]) => (
            <Badge key={text} tone={tone} className="rounded-lg">
              {text}
            </Badge>
          ))}
        </p>
      )}
    </TokenCard>
  );
}

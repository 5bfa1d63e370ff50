"use client";

import clsx from "clsx";
import type { ReactNode } from "react";
import { MarkList } from "@/components/battle/marks";
import type { CombatantProps } from "@/components/games/screens";
import { Bar } from "@/components/ui/bar";
import { RuleLink } from "@/components/ui/rule-link";
import { signed } from "@/lib/rules/core/words";
import { placeName } from "@/lib/rules/voltage/battle/layout";
import type { BoardView, Secret, Seen } from "@/lib/rules/voltage/battle/types";
import {
  moveLine,
  STAT_NAMES,
  STAT_SHORT,
  STATS,
  TYPE_COLORS,
  type Type,
} from "@/lib/rules/voltage/vocabulary";
import { TypeList } from "../pieces";
import { marksOf } from "./pokemon-token";

function StatStrip({ stats, max }: Seen): ReactNode {
  return (
    <dl className="grid grid-cols-5 gap-1 text-center leading-tight">
      {STATS.filter((stat) => stat !== "hp").map((stat) => {
        const change = stats[stat] - max[stat];
        return (
          <div key={stat} title={STAT_NAMES[stat]} className="rounded-xl bg-sunken py-1">
            <dt className="text-xs text-muted">
              <span aria-hidden>{STAT_SHORT[stat]}</span>
              <span className="sr-only">{STAT_NAMES[stat]}</span>
            </dt>
            <dd
              className={clsx(
                "font-extrabold tabular-nums",
                change < 0 && "text-bad",
                change > 0 && "text-good",
              )}
            >
              {stats[stat]}
              {change !== 0 && <span className="text-xs font-semibold"> ({signed(change)})</span>}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

/** voltage.testing: all that the viewer's side has learned of one Pokémon. */
export default function Dossier({ view, id }: CombatantProps<BoardView>): ReactNode {
  const pokemon = view.board.pokemon.find((each) => each.id === id);
  if (!pokemon) return null;
  const { level, species, loyalty, arena, known, neutral, moves, lastMove, stats, max } = pokemon;
  const rest = (secret: Secret, found: unknown[]): string => {
    if (known.includes(secret)) return found.length > 0 ? "" : "None";
    return found.length > 0 ? "and perhaps more" : "Untested";
  };
  const types = (secret: Secret, list: Type[]): ReactNode => (
    <TypeList types={list}>{rest(secret, list)}</TypeList>
  );
  const moveList = (
    <ul className="space-y-1 text-xs">
      {moves.map((move) => (
        <li key={move.name} className="border-l-4 pl-2" style={{ borderColor: TYPE_COLORS[move.type] }}>
          <strong className="text-sm">{move.name}</strong> {moveLine(move)}
          {!move.active && " (not Active)"}
          {move.name === lastMove && " (used last)"}
        </li>
      ))}
      <li className="text-muted empty:hidden">{rest("moves", moves)}</li>
    </ul>
  );
  const rows: [string, ReactNode][] = [
    ["Types", types("types", pokemon.types)],
    ["Weak", types("weak", pokemon.weak)],
    ["Resists", types("resist", pokemon.resist)],
    ["Neither", neutral.length > 0 && <TypeList types={neutral} />],
    ["Moves", moveList],
  ];
  return (
    <>
      <p className="text-sm text-muted">
        Level {level} {species} · {loyalty} · {arena ? placeName(view.board, arena) : "In reserve"}
      </p>
      <Bar label={stats.hp === 0 ? "HP (fainted)" : "HP"} value={stats.hp} max={max.hp} />
      <StatStrip {...pokemon} />
      <MarkList marks={marksOf(view, pokemon)} />
      <dl className="space-y-2">
        {rows
          .filter(([, value]) => value)
          .map(([label, value]) => (
            <div key={label} className="grid grid-cols-[3.5rem_1fr]">
              <dt className="text-xs text-muted">{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
      {!(["types", "weak", "resist", "moves"] as const).every((secret) => known.includes(secret)) && (
        <p className="text-xs text-muted">
          Watch a foe, or use a Testing Move, to learn more. <RuleLink rule="voltage.testing" />
        </p>
      )}
    </>
  );
}

"use client";

import { Binoculars } from "lucide-react";
import type { ReactNode } from "react";
import { sideColour } from "@/components/battle/token";
import { Spot } from "@/components/procedure/spot";
import { Portrait } from "@/components/ui/portrait";
import { RuleLink } from "@/components/ui/rule-link";
import { tokenSpot } from "@/lib/rules/core/battle/helpers";
import type { Secret, Seen, View } from "@/lib/rules/voltage/battle/types";
import { moveLine, type Type } from "@/lib/rules/voltage/vocabulary";
import { TypeList } from "../pieces";

export function Reserves({ view }: { view: View }): ReactNode {
  const waiting = view.board.pokemon.filter(({ arena }) => arena === null);
  const unseen = view.sides.filter(({ id }) => view.board.unseen[id]);
  if (waiting.length + unseen.length === 0) return null;
  return (
    <div role="group" aria-label="In reserve" className="flex flex-wrap items-center gap-1.5 text-xs">
      <p aria-hidden className="eyebrow">
        In reserve
      </p>
      {waiting.map(({ id, sheetId, name, side, stats, max, readied }) => (
        <Spot
          key={id}
          spot={tokenSpot(id)}
          className="flex items-center gap-1.5 rounded-lg border border-l-4 bg-surface p-1 pr-2"
          style={{ borderLeftColor: sideColour(view, side) }}
        >
          <Portrait sheetId={sheetId} size={22} />
          <strong>{name}</strong>
          <span className="text-muted">
            {view.sides.find((each) => each.id === side)?.name} · {stats.hp} / {max.hp} HP
            {readied !== null && " · Priority readied"}
          </span>
        </Spot>
      ))}
      {unseen.map(({ id, name }) => (
        <p key={id} className="rounded-lg border border-dashed px-2 py-1.5 text-muted">
          {name}: {view.board.unseen[id]} unseen
        </p>
      ))}
    </div>
  );
}

function Dossier({ pokemon }: { pokemon: Seen }): ReactNode {
  const { name, level, species, known, neutral, moves, lastMove } = pokemon;
  const rest = (secret: Secret, found: unknown[]): string => {
    if (known.includes(secret)) return found.length > 0 ? "" : "None";
    return found.length > 0 ? "and perhaps more" : "Untested";
  };
  const types = (secret: Secret, list: Type[]): ReactNode => (
    <TypeList types={list}>{rest(secret, list)}</TypeList>
  );
  const moveList = (
    <ul className="text-xs">
      {moves.map((move) => (
        <li key={move.name}>
          <strong>{move.name}</strong> {moveLine(move)}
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
    <div role="group" aria-label={`What you know of ${name}`} className="space-y-1 rounded-xl border p-2.5">
      <p className="text-sm font-bold">
        {name}{" "}
        <span className="font-normal text-muted">
          Level {level} {species}
        </span>
      </p>
      <dl className="space-y-1">
        {rows
          .filter(([, value]) => value)
          .map(([label, value]) => (
            <div key={label} className="grid grid-cols-[3.5rem_1fr]">
              <dt className="text-xs text-muted">{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
    </div>
  );
}

/** voltage.testing: what the viewer's side has learned, with the least known first. */
export function Dossiers({ view }: { view: View }): ReactNode {
  return (
    <details className="rounded-2xl border bg-surface">
      <summary className="px-3 py-2 text-sm font-semibold">
        <Binoculars size={16} aria-hidden className="mx-1 inline" /> What you know
      </summary>
      <div className="space-y-2 px-3 pb-3">
        <div className="grid gap-2 sm:grid-cols-2">
          {view.board.pokemon
            .toSorted((a, b) => a.known.length - b.known.length)
            .map((pokemon) => (
              <Dossier key={pokemon.id} pokemon={pokemon} />
            ))}
        </div>
        <p className="text-xs text-muted">
          Watch a foe, or use a Testing Move, to learn more. <RuleLink rule="voltage.testing" />
        </p>
      </div>
    </details>
  );
}

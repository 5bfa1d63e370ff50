"use client";

import { useState, type ReactNode } from "react";
import type { View } from "@/lib/rules/voltage/battle/types";
import { PokemonToken } from "./pokemon-token";

/** Those in reserve. Once shown it stays, so that the last one's coming out doesn't reshape the board. */
export function Bench({ view }: { view: View }): ReactNode {
  const waiting = view.board.pokemon.filter(({ arena }) => arena === null);
  const unseen = view.sides.filter(({ id }) => view.board.unseen[id]);
  const empty = waiting.length + unseen.length === 0;
  const [shown, setShown] = useState(!empty);
  if (!empty && !shown) setShown(true);
  if (!shown) return null;
  return (
    <div
      role="group"
      aria-label="In reserve"
      className="relative flex h-11 shrink-0 items-center gap-1 overflow-x-auto overflow-y-hidden px-1 text-xs [scrollbar-width:none]"
    >
      <p
        aria-hidden
        className={waiting.length > 2 ? "board-label shrink-0 max-sm:hidden" : "board-label shrink-0"}
      >
        {empty ? "No reserves left" : "Reserve"}
      </p>
      {waiting.map((pokemon) => (
        <PokemonToken key={pokemon.id} flat view={view} pokemon={pokemon} />
      ))}
      {unseen.map(({ id, name }) => (
        <p key={id} className="board-label shrink-0 font-medium!">
          {name}: {view.board.unseen[id]} unseen
        </p>
      ))}
    </div>
  );
}

"use client";

import { useDraggable, useDroppable } from "@dnd-kit/core";
import clsx from "clsx";
import { Ban, Shield } from "lucide-react";
import type { ReactNode } from "react";
import { Spot, useSpots } from "@/components/procedure/spot";
import { Badge } from "@/components/ui/badge";
import {
  arenaSpot,
  fieldAt,
  fieldIdOf,
  wayId,
  type Arena,
  type BoardField,
} from "@/lib/rules/voltage/battle/layout";
import type { Seen, View } from "@/lib/rules/voltage/battle/types";
import { PokemonToken } from "./pokemon-token";

const GROUNDS = [
  "border-emerald-600/30 from-emerald-500/20 to-lime-500/10",
  "border-sky-600/30 from-sky-500/20 to-cyan-500/10",
  "border-amber-600/30 from-amber-500/20 to-orange-500/10",
  "border-violet-600/30 from-violet-500/20 to-fuchsia-500/10",
];

interface Props {
  view: View;
  canDrag(pokemon: Seen): boolean;
}

export function FieldArea({
  field,
  index,
  ...props
}: Props & { field: BoardField; index: number }): ReactNode {
  return (
    <div
      role="group"
      aria-label={`Field: ${field.name}`}
      className={clsx("space-y-1.5 rounded-2xl border bg-linear-to-br p-2", GROUNDS[index % GROUNDS.length])}
    >
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1 px-1">
        <h2 className="text-sm font-extrabold">{field.name}</h2>
        <Ways view={props.view} field={field} />
      </div>
      <div className="flex flex-wrap gap-1.5">
        {field.arenas.map((arena) => (
          <ArenaArea key={arena.id} arena={arena} {...props} />
        ))}
      </div>
    </div>
  );
}

/** The ways out of a Field that are closed or Guarded. */
function Ways({ view: { board }, field }: { view: View; field: BoardField }): ReactNode {
  const closed = board.fields.filter(({ id }) => board.closed.includes(wayId(id, field.id)));
  const guards = board.pokemon.flatMap(({ name, arena, guarding }) => {
    const ends = arena && guarding ? [fieldIdOf(arena), guarding] : [];
    const other = ends.includes(field.id) && ends.find((id) => id !== field.id);
    return other ? [`${name} Guards the way to ${fieldAt(board, other).name}`] : [];
  });
  return (
    <>
      {closed.map(({ id, name }) => (
        <Badge key={id}>
          <Ban size={12} aria-hidden /> No way to {name}
        </Badge>
      ))}
      {guards.map((text) => (
        <Badge key={text} tone="info" className="bg-surface">
          <Shield size={12} aria-hidden /> {text}
        </Badge>
      ))}
    </>
  );
}

function ArenaArea({ arena, view, canDrag }: Props & { arena: Arena }): ReactNode {
  const { setNodeRef, isOver } = useDroppable({ id: arena.id });
  const { label } = useSpots()(arenaSpot(arena.id));
  const here = view.board.pokemon.filter((each) => each.arena === arena.id);
  // An empty Arena shrinks and a crowded one widens, so that the board stays short.
  const width = ["basis-20", "basis-36", "basis-full sm:basis-80"][Math.min(here.length, 2)];
  return (
    <div
      ref={setNodeRef}
      role="group"
      aria-label={`Arena: ${arena.name}`}
      className={clsx("flex grow", width)}
    >
      <Spot
        ground
        spot={arenaSpot(arena.id)}
        className={clsx(
          "min-h-12 flex-1 rounded-xl p-1.5 sm:min-h-16",
          isOver ? "bg-surface" : "bg-surface/55",
        )}
      >
        <p className="min-h-6 px-1 text-xs leading-6 font-semibold">
          {arena.name}
          {label && (
            <span aria-hidden className="hidden font-medium text-accent sm:inline">
              {` · ${label.split(": ")[0]}`}
            </span>
          )}
        </p>
        {here.length === 0 && <span className="sr-only">Empty</span>}
        <div className="grid grid-cols-[repeat(auto-fit,minmax(8.25rem,1fr))] gap-1.5">
          {here.map((pokemon) => (
            <Piece key={pokemon.id} view={view} pokemon={pokemon} draggable={canDrag(pokemon)} />
          ))}
        </div>
      </Spot>
    </div>
  );
}

function Piece({ view, pokemon, draggable }: { view: View; pokemon: Seen; draggable: boolean }): ReactNode {
  const { setNodeRef, listeners, transform } = useDraggable({ id: pokemon.id, disabled: !draggable });
  return (
    <div
      ref={setNodeRef}
      {...listeners}
      data-token={pokemon.id}
      data-arena={pokemon.arena}
      className={clsx(
        "relative max-w-56 scroll-mt-16 scroll-mb-[47dvh]",
        draggable && "cursor-grab touch-manipulation select-none",
        transform ? "z-30 opacity-90" : "z-[2]",
      )}
      style={transform ? { translate: `${transform.x}px ${transform.y}px` } : undefined}
    >
      <PokemonToken view={view} pokemon={pokemon} />
    </div>
  );
}

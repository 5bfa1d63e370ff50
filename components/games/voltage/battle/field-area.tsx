"use client";

import clsx from "clsx";
import { Ban, Shield } from "lucide-react";
import type { ReactNode } from "react";
import { Crowd } from "@/components/battle/crowd";
import { Backdrop } from "@/components/faces/backdrop";
import { Spot } from "@/components/procedure/spot";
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
import { terrainOf } from "./terrain";
import type { Drag } from "./use-drag";

interface Props {
  view: View;
  field: BoardField;
  canDrag(pokemon: Seen): boolean;
  drag: Drag;
}

/** By the number of Arenas. More than four take two rows. */
const COLUMNS = [1, 2, 3, 4, 3, 3, 4, 4];

export const columnsOf = ({ arenas }: BoardField): number => COLUMNS[arenas.length - 1] ?? 4;
export const rowsOf = ({ arenas }: BoardField): number => (arenas.length > 4 ? 2 : 1);

export function FieldArea(props: Props): ReactNode {
  const { view, field } = props;
  return (
    <div
      role="group"
      aria-label={`Field: ${field.name}`}
      data-field
      className="relative flex min-h-0 flex-col gap-0.5 rounded-2xl p-1 pt-0.5 lg:gap-1.5 lg:p-2"
      style={{ background: terrainOf(field.name, ...field.arenas.map(({ name }) => name)).ground }}
    >
      <Backdrop field={field.name} />
      <div className="relative flex items-center gap-1">
        <h2 className="board-label shrink-0 tracking-wider uppercase">{field.name}</h2>
        <Ways view={view} field={field} />
      </div>
      <div
        className="grid min-h-0 flex-1 auto-rows-fr gap-1 lg:gap-2"
        style={{ gridTemplateColumns: `repeat(${columnsOf(field)}, 1fr)` }}
      >
        {field.arenas.map((arena) => (
          <ArenaArea key={arena.id} arena={arena} {...props} />
        ))}
      </div>
    </div>
  );
}

/** The ways out of a Field that are closed or Guarded. */
function Ways({ view: { board }, field }: { view: View; field: BoardField }): ReactNode {
  const closed = board.fields
    .filter(({ id }) => board.closed.includes(wayId(id, field.id)))
    .map(({ name }) => ({ Icon: Ban, text: `No way to ${name}` }));
  const guards = board.pokemon.flatMap(({ name, arena, guarding }) => {
    const ends = arena && guarding ? [fieldIdOf(arena), guarding] : [];
    const other = ends.includes(field.id) && ends.find((id) => id !== field.id);
    return other ? { Icon: Shield, text: `${name} Guards the way to ${fieldAt(board, other).name}` } : [];
  });
  return [...closed, ...guards].map(({ Icon, text }) => (
    <p key={text} title={text} className="board-label font-medium!">
      <Icon size={11} aria-hidden /> <span className="truncate">{text}</span>
    </p>
  ));
}

function ArenaArea({ arena, view, field, canDrag, drag }: Props & { arena: Arena }): ReactNode {
  const isOver = drag.carried?.arena === arena.id;
  const here = view.board.pokemon.filter((each) => each.arena === arena.id);
  const { Icon, ground } = terrainOf(arena.name, field.name);
  return (
    <div
      data-arena={arena.id}
      role="group"
      aria-label={`Arena: ${arena.name}`}
      className="relative grid min-h-0"
    >
      <div
        aria-hidden
        data-scenery
        className={clsx(
          "absolute inset-0 overflow-hidden rounded-xl shadow-[inset_0_0_0_1px_#fff5,0_2px_0_#0003]",
          isOver && "brightness-125",
        )}
        style={{ background: ground }}
      >
        <Icon strokeWidth={1.5} className="absolute top-1 right-1 size-10 text-white/45 lg:size-16" />
      </div>
      <Spot spot={arenaSpot(arena.id)} className="grid min-h-0 grid-rows-[1fr_auto] rounded-xl">
        <Crowd count={here.length} className="pointer-events-none">
          {here.length === 0 && <span className="sr-only">Empty</span>}
          {here.map((pokemon) => (
            <Piece key={pokemon.id} view={view} pokemon={pokemon} drag={canDrag(pokemon) ? drag : null} />
          ))}
        </Crowd>
        <p
          aria-hidden
          className="board-label pointer-events-none relative mb-0.5 block truncate justify-self-center bg-stone-900/75! px-1.5! font-medium!"
        >
          {arena.name}
        </p>
      </Spot>
    </div>
  );
}

function Piece({ view, pokemon, drag }: { view: View; pokemon: Seen; drag: Drag | null }): ReactNode {
  return (
    <PokemonToken
      onPointerDown={(press) => drag?.pickUp(pokemon.id, press)}
      view={view}
      pokemon={pokemon}
      className={clsx(drag && "touch-none *:cursor-grab!", drag?.carried?.id === pokemon.id && "opacity-40")}
    />
  );
}

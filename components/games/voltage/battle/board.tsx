"use client";

import {
  DndContext,
  MouseSensor,
  pointerWithin,
  TouchSensor,
  useSensor,
  useSensors,
  type DragEndEvent,
} from "@dnd-kit/core";
import { useEffect, useId, type ReactNode } from "react";
import type { BoardProps } from "@/components/games/screens";
import { useChoosing } from "@/components/procedure/context";
import { useSpots } from "@/components/procedure/spot";
import { arenaSpot } from "@/lib/rules/voltage/battle/layout";
import type { BoardView, Seen } from "@/lib/rules/voltage/battle/types";
import { Dossiers, Reserves } from "./dossiers";
import { FieldArea } from "./field-area";
import { useGlide } from "./use-glide";

// The keyboard needs no dragging: every lit Arena is a button, and the log announces what happens.
const silent = (): undefined => undefined;
const QUIET = {
  announcements: { onDragStart: silent, onDragOver: silent, onDragEnd: silent, onDragCancel: silent },
  screenReaderInstructions: { draggable: "" },
};

export default function Board({ view }: BoardProps<BoardView>): ReactNode {
  const { offers, selected, select } = useChoosing();
  const spots = useSpots();
  const board = useGlide();
  const sensors = useSensors(
    useSensor(MouseSensor, { activationConstraint: { distance: 6 } }),
    useSensor(TouchSensor, { activationConstraint: { delay: 250, tolerance: 8 } }),
  );
  const mine = offers.some(({ decision }) => decision?.startsWith("turn:"))
    ? view.board.turn?.who
    : undefined;
  // On a phone the choices cover part of the board, and must not hide the Pokémon that they are for.
  useEffect(() => {
    if (
      !mine ||
      matchMedia("(min-width: 64rem)").matches ||
      document.activeElement?.matches("input, textarea")
    )
      return;
    board.current?.querySelector(`[data-token="${mine}"]`)?.scrollIntoView({ block: "nearest" });
  }, [board, mine, view.round]);
  const override = offers.find(({ command }) => command.type === "place");
  const mayShift = (id: string): boolean =>
    !selected && view.board.turn?.who === id && offers.some(({ direct, disabled }) => direct && !disabled);
  const canDrag = ({ id }: Seen): boolean => mayShift(id) || (override !== undefined && !selected);

  /** A drop that the rules allow is that Shift. Any other drop of the GM's opens an override. */
  const drop = ({ active, over }: DragEndEvent): void => {
    const pokemon = view.board.pokemon.find(({ id }) => id === active.id);
    if (!over || !pokemon || pokemon.arena === over.id) return;
    const arena = String(over.id);
    const spot = spots(arenaSpot(arena));
    if (mayShift(pokemon.id) && spot.label) spot.pick();
    else if (override) select(override, { who: pokemon.id, arena });
  };

  return (
    <DndContext
      id={useId()}
      sensors={sensors}
      collisionDetection={pointerWithin}
      accessibility={QUIET}
      onDragEnd={drop}
    >
      <div ref={board} className="space-y-2">
        {view.board.fields.map((field, index) => (
          <FieldArea key={field.id} {...{ view, field, index, canDrag }} />
        ))}
        <Reserves view={view} />
        <Dossiers view={view} />
      </div>
    </DndContext>
  );
}

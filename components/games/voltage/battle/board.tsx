"use client";

import clsx from "clsx";
import type { CSSProperties, ReactNode } from "react";
import { ALWAYS_IN_VIEW } from "@/components/battle/crowd";
import { Face } from "@/components/battle/face";
import { Backdrop } from "@/components/faces/backdrop";
import type { BoardProps } from "@/components/games/screens";
import { useChoosing } from "@/components/procedure/context";
import { useSpots } from "@/components/procedure/spot";
import { arenaSpot, type BoardField } from "@/lib/rules/voltage/battle/layout";
import type { BoardView, Seen } from "@/lib/rules/voltage/battle/types";
import { Bench } from "./bench";
import { columnsOf, FieldArea, rowsOf } from "./field-area";
import { useDrag, type Carried } from "./use-drag";

/** Two Fields share the screen by their rows of Arenas. More keep a height that can be tapped, and pan. */
function heightsOf(fields: BoardField[]): string {
  const rows = fields.map(rowsOf);
  if (fields.length <= 2) return rows.map((count) => `minmax(0, ${count + 1}fr)`).join(" ");
  return `minmax(${3 + 5 * Math.max(...rows)}rem, 1fr)`;
}

/** On a squat board, such as a scene's card, two Fields stand side by side and so keep its whole height. */
const widthsOf = (fields: BoardField[]): string =>
  fields.map((field) => `minmax(0, ${columnsOf(field) + 1}fr)`).join(" ");

function Ghost({ view, carried: { id, x, y } }: BoardProps<BoardView> & { carried: Carried }): ReactNode {
  const token = view.tokens.find((each) => each.id === id);
  return (
    <div aria-hidden style={{ left: x, top: y }} className="pointer-events-none fixed z-50 -translate-1/2">
      {token && <Face view={view} token={token} className="h-16 shadow-xl" />}
    </div>
  );
}

export default function Board({ view }: BoardProps<BoardView>): ReactNode {
  const { offers, selected, select } = useChoosing();
  const spots = useSpots();
  const { fields, turn } = view.board;
  const override = offers.find(({ command }) => command.type === "place");
  const mayShift = (id: string): boolean =>
    !selected && turn?.who === id && offers.some(({ direct, disabled }) => direct && !disabled);
  const canDrag = ({ id }: Seen): boolean => mayShift(id) || (override !== undefined && !selected);

  /** A drop that the rules allow is that Shift. Any other drop of the GM's opens an override. */
  const drag = useDrag((carried, arena) => {
    const pokemon = view.board.pokemon.find(({ id }) => id === carried);
    if (!pokemon || pokemon.arena === arena) return;
    const spot = spots(arenaSpot(arena));
    if (mayShift(pokemon.id) && spot.label) spot.pick(true);
    else if (override) select(override, { who: pokemon.id, arena });
  });

  const crowded = view.tokens.length > 2 * ALWAYS_IN_VIEW;
  return (
    <>
      <div className="relative flex min-h-0 flex-col bg-stone-800 [container:board/size] [--largest-token:5.5rem] lg:[--largest-token:8rem]">
        <Backdrop />
        <div
          tabIndex={fields.length > 2 || crowded ? 0 : undefined}
          style={
            {
              gridAutoRows: crowded ? "minmax(90%, 1fr)" : heightsOf(fields),
              "--widths": widthsOf(fields),
            } as CSSProperties
          }
          className={clsx(
            "relative grid min-h-0 flex-1 gap-1 overflow-y-auto p-1 lg:gap-2 lg:p-2",
            fields.length > 2 && "lg:grid-cols-2",
            fields.length === 2 && !crowded && "squat:grid-cols-(--widths)",
          )}
        >
          {fields.map((field) => (
            <FieldArea key={field.id} {...{ view, field, canDrag, drag }} />
          ))}
        </div>
        <Bench view={view} />
      </div>
      {drag.carried && <Ghost view={view} carried={drag.carried} />}
    </>
  );
}

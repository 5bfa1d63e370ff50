import clsx from "clsx";
import type { ReactNode } from "react";
import type { BattleView, Token } from "@/lib/rules/core/battle/types";
import { sideLook } from "./sides";

/** More sides than this stand three abreast. */
export const MOST_SIDES_IN_PAIRS = 4;

interface Props {
  view: BattleView;
  className?: string;
  /** Draws one side's tokens, in a box that it should fill. */
  children(tokens: Token[]): ReactNode;
}

/** For a board with no places: the sides face each other, each under its banner, and the viewer's on the left. */
export function Ranks({ view, className, children }: Props): ReactNode {
  const mine = (side: string): number =>
    Number(view.tokens.some((token) => token.side === side && view.viewer.seats.includes(token.seat)));
  return (
    <div
      className={clsx(
        "relative grid min-h-0 auto-rows-[minmax(5.5rem,1fr)] overflow-y-auto p-1.5 lg:gap-x-16 lg:p-4",
        view.sides.length > MOST_SIDES_IN_PAIRS ? "grid-cols-3 gap-x-1" : "grid-cols-2 gap-x-3",
        className,
      )}
    >
      {view.sides
        .toSorted((a, b) => mine(b.id) - mine(a.id))
        .map(({ id, name }) => (
          <div key={id} role="group" aria-label={`Side: ${name}`} className="grid grid-rows-[auto_1fr] gap-1">
            <p aria-hidden className="board-label justify-self-center">
              <span style={sideLook(view, id)} className="size-2.5 shrink-0 border-[5px]" />
              <span className="truncate">{name}</span>
            </p>
            {children(view.tokens.filter((token) => token.side === id))}
          </div>
        ))}
    </div>
  );
}

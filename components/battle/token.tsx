"use client";

import clsx from "clsx";
import type { ReactNode } from "react";
import { tokenSpot } from "@/lib/rules/core/battle/helpers";
import type { BattleView } from "@/lib/rules/core/battle/types";
import { Spot } from "../procedure/spot";
import { Portrait } from "../ui/portrait";

const SIDE_COLOURS = ["#2f7fe0", "#e2553f", "#23a06b", "#a85fe0", "#d59a12", "#1aa6b8"];

export function sideColour(view: Pick<BattleView, "sides">, side: string): string | undefined {
  return SIDE_COLOURS[view.sides.findIndex(({ id }) => id === side) % SIDE_COLOURS.length];
}

interface Props {
  view: BattleView;
  id: string;
  /** Of the portrait. */
  size?: number;
  className?: string;
  /** The game's bars and badges. */
  children?: ReactNode;
}

/** A combatant on any game's board: its portrait, name and side, lit when it is a target. */
export function TokenCard({ view, id, size = 36, className, children }: Props): ReactNode {
  const token = view.tokens.find((each) => each.id === id);
  if (!token) return null;
  const acting = view.order.some((entry) => entry.id === id && entry.acting);
  return (
    <Spot
      spot={tokenSpot(id)}
      className={clsx(
        "animate-rise rounded-xl border border-l-4 p-2 shadow-sm",
        token.out ? "border-dashed bg-sunken" : "bg-surface",
        acting && "ring-2 ring-accent",
        className,
      )}
      style={{ borderLeftColor: sideColour(view, token.side) }}
    >
      <div role="group" aria-label={token.name} className="space-y-1.5">
        <div className="flex flex-wrap items-center gap-x-2">
          <Portrait
            sheetId={token.sheetId}
            size={size}
            className={clsx(token.out && "opacity-50 grayscale")}
          />
          <div className="grow basis-16 leading-tight">
            <p className={clsx("text-sm font-bold", token.out && "line-through")}>{token.name}</p>
            <p className="truncate text-xs text-muted">
              {acting && <span className="font-semibold text-accent">Acting · </span>}
              {token.out && "Out · "}
              {view.sides.find((side) => side.id === token.side)?.name}
            </p>
          </div>
        </div>
        {children}
      </div>
    </Spot>
  );
}

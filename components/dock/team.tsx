"use client";

import type { ReactNode } from "react";
import type { BattleView } from "@/lib/rules/core/battle/types";
import { Face } from "../battle/face";
import { useInspect } from "../battle/inspecting";

/** While others choose: the viewer's own combatants, reserves too, to be read. */
export function Team({ view }: { view: BattleView }): ReactNode {
  const inspect = useInspect();
  const mine = view.tokens.filter(({ seat }) => view.viewer.seats.includes(seat));
  if (mine.length === 0) {
    return (
      <p className="grid flex-1 place-items-center rounded-2xl border border-dashed px-4 text-center text-sm text-muted">
        Tap anyone on the board to see what you know of them.
      </p>
    );
  }
  return (
    <div role="group" aria-label="Your team" className="flex min-h-11 flex-1 gap-1.5 overflow-x-auto p-px">
      {mine.map((token) => (
        <button
          key={token.id}
          type="button"
          onClick={() => inspect(token.id)}
          className="flex shrink-0 grow basis-36 items-center justify-center gap-2 rounded-2xl border bg-sunken px-2 text-left leading-tight hover:border-accent"
        >
          <Face
            view={view}
            token={token}
            className={mine.length > 2 ? "h-10" : "h-3/4 max-h-12 sm:max-h-20"}
          />
          <span>
            <span className="block truncate text-sm font-bold">{token.name}</span>{" "}
            <span className="block text-xs text-muted">{token.out ? "Out" : "See details"}</span>
          </span>
        </button>
      ))}
    </div>
  );
}

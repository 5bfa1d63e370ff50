"use client";

import { createContext, use, useState, type ReactNode } from "react";
import { must } from "@/lib/rules/core/json";
import type { BattleView } from "@/lib/rules/core/battle/types";
import { GameSlot } from "../games/game-slot";
import { Drawer } from "../ui/drawer";
import { Face } from "./face";

const InspectContext = createContext<((id: string) => void) | null>(null);

/** A function that opens all that the viewer knows of a combatant. */
export function useInspect(): (id: string) => void {
  return must(use(InspectContext), "<Inspecting>");
}

export function Inspecting({ view, children }: { view: BattleView; children: ReactNode }): ReactNode {
  const [id, setId] = useState<string | null>(null);
  const token = view.tokens.find((each) => each.id === id);
  const title = token && (
    <>
      <Face view={view} token={token} className="h-14" />
      <span>
        {token.name}{" "}
        <span className="block text-sm font-medium text-muted">
          {view.sides.find((side) => side.id === token.side)?.name}
          {token.out && " · Out"}
        </span>
      </span>
    </>
  );
  return (
    <InspectContext value={setId}>
      {children}
      {token && (
        <Drawer title={title} onClose={() => setId(null)}>
          <GameSlot slot="combatant" props={{ view, id: token.id }} />
        </Drawer>
      )}
    </InspectContext>
  );
}

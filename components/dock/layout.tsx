"use client";

import { createContext, use, type ReactNode } from "react";

/** The frame's own buttons, which end the bottom row. */
export const DockButtons = createContext<ReactNode>(null);

/** The main choices over a row of lesser ones. A game's `turn` screen draws one of these. */
export function TurnLayout({ quick, children }: { quick?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <>
      <div className="flex min-h-0 flex-1 flex-col gap-1.5">{children}</div>
      <div className="flex shrink-0 gap-1.5">
        {quick}
        {use(DockButtons)}
      </div>
    </>
  );
}

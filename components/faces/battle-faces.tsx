"use client";

import type { ReactNode } from "react";
import type { BackdropEntry } from "@/lib/server/store/pictures";
import { PortraitBattle } from "../ui/portrait";
import { Backdrops } from "./backdrop";

interface Props {
  id: string;
  /** Changes with any combatant's picture. */
  version: number;
  backdrops: BackdropEntry[];
  children: ReactNode;
}

/** Tells the portraits and backdrops inside it which battle they are of. */
export function BattleFaces({ id, version, backdrops, children }: Props): ReactNode {
  return (
    <PortraitBattle value={{ id, version }}>
      <Backdrops value={{ source: `/api/procedures/${id}/backdrop`, entries: backdrops }}>
        {children}
      </Backdrops>
    </PortraitBattle>
  );
}

"use client";

import { useMemo, type ReactNode } from "react";
import { PortraitBattle } from "../ui/portrait";

/** Tells the pictures inside it which battle they stand in. */
export function BattleFaces({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const battle = useMemo(() => ({ id, version: "0" }), [id]);
  return <PortraitBattle value={battle}>{children}</PortraitBattle>;
}

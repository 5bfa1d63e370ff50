"use client";

import { useState, type ReactNode } from "react";
import type { Snapshot } from "@/lib/server/engine/snapshot";
import { ProcedureCard } from "./procedure-card";

/** Cards that stay once shown, so that one who answers a decision sees what came of it. */
export function ProcedureList({ snapshots }: { snapshots: Snapshot[] }): ReactNode {
  const [shown, setShown] = useState(snapshots);
  const fresh = snapshots.filter(({ id }) => !shown.some((each) => each.id === id));
  if (fresh.length > 0) setShown([...fresh, ...shown]);
  return shown.map((snapshot) => <ProcedureCard key={snapshot.id} id={snapshot.id} initial={snapshot} />);
}

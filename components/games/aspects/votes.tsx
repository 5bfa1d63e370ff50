"use client";

import { useState, type ReactNode } from "react";
import { ProcedureCard } from "@/components/procedure/procedure-card";

/** The open votes. Each stays once it is shown, so that the voters see how it ended. */
export function Votes({ ids }: { ids: string[] }): ReactNode {
  const [shown, setShown] = useState(ids);
  const fresh = ids.filter((id) => !shown.includes(id));
  if (fresh.length > 0) setShown([...fresh, ...shown]);
  return shown.map((id) => <ProcedureCard key={id} id={id} />);
}

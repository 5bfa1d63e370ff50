"use client";

import { Suspense, useState, type ReactNode } from "react";
import { useHydrated } from "./form";

/**
 * Around something with a script of its own, that may appear on a page in use. Without it the whole page stands still
 * until the script has come, and drops what is typed meanwhile. What the server drew needs no stand-in.
 */
export function Late({ meanwhile, children }: { meanwhile?: ReactNode; children: ReactNode }): ReactNode {
  const [late] = useState(useHydrated());
  return late ? <Suspense fallback={meanwhile}>{children}</Suspense> : children;
}

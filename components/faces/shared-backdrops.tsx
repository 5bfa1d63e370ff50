"use client";

import { useEffect, useState, type ReactNode } from "react";
import type { BackdropEntry } from "@/lib/server/store/pictures";
import { Backdrops } from "./backdrop";

const CHECK_MS = 5000;

/** A published page has no stream, so it asks now and then. */
export function SharedBackdrops({ token, children }: { token: string; children: ReactNode }): ReactNode {
  const [entries, setEntries] = useState<BackdropEntry[]>([]);
  useEffect(() => {
    const check = (): void => {
      if (document.hidden) return;
      fetch(`/api/shared/${token}/backdrops`)
        .then(async (response) => response.ok && setEntries((await response.json()) as BackdropEntry[]))
        // The battle's own screen says when the server isn't answering.
        .catch(() => null);
    };
    check();
    const timer = setInterval(check, CHECK_MS);
    return () => clearInterval(timer);
  }, [token]);
  return <Backdrops value={{ source: `/api/shared/${token}/backdrop`, entries }}>{children}</Backdrops>;
}

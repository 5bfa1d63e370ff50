"use client";

import { unstable_rethrow, useRouter } from "next/navigation";
import { useRef, useState } from "react";
import { isRefusal, type Refusal } from "@/lib/rules/core/refusal";
import { unanswered } from "./unanswered";

export interface Action {
  busy: boolean;
  refusal: Refusal | null;
  /** Null if it was refused. `key` names the request, so that the server acts on it once. */
  run<T>(call: (key: string) => Promise<T | Refusal>): Promise<T | null>;
  clear(): void;
}

// `randomUUID` is missing on a plain-HTTP home network.
export const newKey = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(36)).join("");

/** Calls a server action: one call at a time, with its refusal kept for the form to show. */
export function useAction(): Action {
  const router = useRouter();
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const flight = useRef({ running: false, key: "" });
  return {
    busy,
    refusal,
    clear: () => setRefusal(null),
    async run(call) {
      if (flight.current.running) return null;
      flight.current = { running: true, key: flight.current.key || newKey() };
      setBusy(true);
      try {
        const result = await call(flight.current.key);
        // The key outlives a call that got no answer, which may have been carried out all the same.
        flight.current.key = "";
        setRefusal(isRefusal(result) ? result : null);
        // The page has missed a change, and its form needs that to show the clash.
        if (isRefusal(result) && result.code === "stale") router.refresh();
        return isRefusal(result) ? null : result;
      } catch (error) {
        unstable_rethrow(error);
        setRefusal(unanswered(error));
        return null;
      } finally {
        flight.current.running = false;
        setBusy(false);
      }
    },
  };
}

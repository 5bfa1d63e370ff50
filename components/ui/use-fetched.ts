"use client";

import { useEffect, useEffectEvent, useState } from "react";
import type { Refusal } from "@/lib/rules/core/refusal";
import { unanswered } from "./unanswered";

/**
 * Asks the server for something that is too big to send with every page, and asks again when `about` changes.
 * Undefined until it answers, and while `about` is null.
 */
export function useFetched<T>(
  about: string | null,
  call: () => Promise<T | Refusal>,
): T | Refusal | undefined {
  const [answer, setAnswer] = useState<{ about: string; result: T | Refusal }>();
  const ask = useEffectEvent(call);
  useEffect(() => {
    if (about === null) return;
    // A late answer to an earlier question must not take the place of the one that is wanted.
    let wanted = true;
    ask().then(
      (result) => wanted && setAnswer({ about, result }),
      (error: unknown) => wanted && setAnswer({ about, result: unanswered(error) }),
    );
    return () => void (wanted = false);
  }, [about]);
  return answer?.about === about ? answer.result : undefined;
}

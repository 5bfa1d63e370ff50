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
    ask().then(
      (result) => setAnswer({ about, result }),
      (error: unknown) => setAnswer({ about, result: unanswered(error) }),
    );
  }, [about]);
  return answer?.about === about ? answer.result : undefined;
}

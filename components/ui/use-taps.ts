"use client";

import { useState } from "react";
import { isRefusal, type Refusal } from "@/lib/rules/core/refusal";
import { unanswered } from "./unanswered";
import { newKey } from "./use-action";

/** For controls where each tap means something else, so that none may be dropped as `useAction` drops a repeat. */
export function useTaps(): {
  refusal: Refusal | null;
  run(call: (key: string) => Promise<unknown>): Promise<void>;
} {
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  return {
    refusal,
    async run(call) {
      setRefusal(null);
      const result = await call(newKey()).catch(unanswered);
      if (isRefusal(result)) setRefusal(result);
    },
  };
}

"use client";

import { useEffect, useState } from "react";
import { isRefusal, type Refusal } from "@/lib/rules/core/refusal";
import { unanswered } from "../ui/unanswered";

export interface Reading<Value> {
  /** The last answer, which stays while the next is on its way. */
  value: Value | null;
  refusal: Refusal | null;
  /** The answer isn't yet for this input. */
  stale: boolean;
}

/** Calls an action that only reads, and again whenever its input changes. A null input asks nothing. */
export function useReading<Input, Value>(
  read: (input: Input) => Promise<Value | Refusal>,
  input: Input | null,
  delay = 0,
): Reading<Value> {
  const asked = JSON.stringify(input);
  const [answer, setAnswer] = useState<{ to: string; result: Value | Refusal } | null>(null);
  useEffect(() => {
    if (asked === "null") return;
    let current = true;
    const timer = setTimeout(async () => {
      const result = await read(JSON.parse(asked) as Input).catch(unanswered);
      if (current) setAnswer({ to: asked, result });
    }, delay);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [read, asked, delay]);
  const result = input === null ? null : (answer?.result ?? null);
  const stale = input !== null && answer?.to !== asked;
  return isRefusal(result)
    ? { value: null, refusal: result, stale }
    : { value: result, refusal: null, stale };
}

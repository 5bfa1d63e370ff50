"use client";

import { useState } from "react";
import { isRefusal, isServerTrouble, type Refusal } from "@/lib/rules/core/refusal";
import { unanswered } from "./unanswered";
import { newKey } from "./use-action";
import { useKept } from "./use-kept";

export interface Line {
  /** Names the request, so that the server acts on it once however often it is tried. */
  key: string;
  text: string;
  refusal?: Refusal;
}

export interface Lines {
  /** What is in the box. */
  text: string;
  setText(text: string): void;
  /** Sends what is in the box and empties it at once, or sends this text and leaves the box alone. */
  send(text?: string): void;
  sending: string[];
  /** Why the text that is back in the box wasn't taken. */
  refusal: Refusal | null;
  /** Those that failed and couldn't go back, or were on their way when the page was closed. */
  unsent: Line[];
  retry(line: Line): void;
  discard(line: Line): void;
}

const onTheirWay = new Set<string>();

/** A box whose lines are sent one after another, as fast as they are typed. Show `Unsent` under it. */
export function useLines(name: string, call: (text: string, key: string) => Promise<unknown>): Lines {
  const [text, keepText] = useKept<string>(name);
  const [lines, keepLines] = useKept<Line[]>(`${name}:unsent`);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const replace = (key: string, line?: Line): void =>
    keepLines((now) => {
      const next = [...(now ?? []).filter((each) => each.key !== key), ...(line ? [line] : [])];
      return next.length > 0 ? next : null;
    });
  const putBack = (refused: string): boolean => {
    let free = false;
    keepText((now) => {
      free = !now || !refused;
      return now || refused;
    });
    return free;
  };
  // Next sends a page's actions one at a time, so they arrive in this order.
  const dispatch = async ({ key, text }: Line): Promise<void> => {
    onTheirWay.add(key);
    replace(key, { key, text });
    const result = await call(text, key).catch(unanswered);
    onTheirWay.delete(key);
    if (!isRefusal(result)) return replace(key);
    // One that got no answer may have arrived, and has to keep its key.
    if (isServerTrouble(result)) return replace(key, { key, text, refusal: result });
    const back = putBack(text);
    if (back) setRefusal(result);
    replace(key, back ? undefined : { key, text, refusal: result });
  };
  const sending = (lines ?? []).filter(({ key }) => onTheirWay.has(key));
  return {
    text: text ?? "",
    setText: (next) => keepText(() => next || null),
    send(given) {
      const line = given ?? text ?? "";
      if (!line && sending.length > 0) return;
      if (given === undefined) keepText(() => null);
      setRefusal(null);
      void dispatch({ key: newKey(), text: line });
    },
    sending: sending.map((line) => line.text),
    refusal,
    unsent: (lines ?? []).filter((line) => !sending.includes(line)),
    retry: (line) => void dispatch(line),
    discard: ({ key }) => replace(key),
  };
}

"use client";

import { useState } from "react";
import { overlay } from "@/lib/rules/core/edit";
import { sameJson } from "@/lib/rules/core/json";
import { changedSince } from "./typed-since";
import { useKept } from "./use-kept";

export interface Edit<Fields> {
  /** What is stored, with the user's changes laid over it. */
  value: Fields;
  stored: Fields;
  unsaved: boolean;
  /** The fields that someone else has changed too. */
  clashes: (keyof Fields)[];
  set(part: Partial<Fields>): void;
  discard(): void;
  resolve(keep: "mine" | "theirs"): void;
  /** The server gives both to `mergeEdit`, for this page may not have heard of the latest change. */
  send<Done>(work: (edited: Fields, seen: Fields) => Promise<Done | null>): Promise<Done | null>;
}

/** The fields that were changed, and what each held before. */
interface Changes<Fields> {
  typed: Partial<Fields>;
  seen: Partial<Fields>;
}

function only<Fields extends object>(from: Fields, fields: (keyof Fields)[]): Partial<Fields> {
  const picked: Partial<Fields> = {};
  for (const field of fields) picked[field] = from[field];
  return picked;
}

const fieldsOf = <Fields extends object>(part: Partial<Fields> | null): (keyof Fields)[] =>
  Object.keys(part ?? {}) as (keyof Fields)[];

/** The fields of a form that changes a stored thing. Those left alone follow `given`. Show it in an `EditForm`. */
export function useEdit<Fields extends object>(name: string, given: Fields): Edit<Fields> {
  const [changes, keep] = useKept<Changes<Fields>>(name);
  // A save is answered a moment before the page is drawn again.
  const [saved, setSaved] = useState<{ value: Fields; over: Fields } | null>(null);
  if (saved && !sameJson(saved.over, given)) setSaved(null);
  const stored = saved?.value ?? given;
  const { value, clashes } = overlay(changes?.seen ?? {}, { ...stored, ...changes?.typed }, stored);
  const mine = changedSince(stored, value);
  const seen = { ...stored, ...only({ ...stored, ...changes?.seen }, fieldsOf<Fields>(mine)) };
  return {
    value,
    stored,
    unsaved: mine !== null,
    clashes,
    set(part) {
      const typed = { ...mine, ...changedSince(value, part) };
      keep(() => ({ typed, seen: only(seen, fieldsOf<Fields>(typed)) }));
    },
    discard: () => keep(() => null),
    resolve(whose) {
      const fields = fieldsOf<Fields>(mine).filter((field) => whose === "mine" || !clashes.includes(field));
      keep(() => ({ typed: only(value, fields), seen: only(stored, fields) }));
    },
    async send(work) {
      const done = await work(value, seen);
      setSaved(done === null ? null : { value, over: given });
      if (done === null) return null;
      keep((now) => {
        const typed = now && changedSince(value, now.typed);
        return typed && { typed, seen: only(value, fieldsOf<Fields>(typed)) };
      });
      return done;
    },
  };
}

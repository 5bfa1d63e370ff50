"use client";

import {
  createContext,
  use,
  useCallback,
  useEffect,
  useEffectEvent,
  useId,
  useSyncExternalStore,
} from "react";
import { keepDraft, keptDraft } from "./kept-draft";

/** The signed-in user's id, so that those who share a browser don't share drafts. */
export const DraftOwner = createContext("");

/** What this tab shows of each draft that is in use. It holds even where the browser keeps nothing. */
const inUse = new Map<string, { value: unknown; listeners: Set<() => void> }>();

function opened(key: string): { value: unknown; listeners: Set<() => void> } {
  const draft = inUse.get(key) ?? { value: keptDraft(key), listeners: new Set() };
  inUse.set(key, draft);
  return draft;
}

function closeIfUnused(key: string): void {
  if (inUse.get(key)?.listeners.size === 0) inUse.delete(key);
}

/** Changes start from the latest value, so one that comes after an `await` loses nothing typed meanwhile. */
export type Keep<T> = (change: (now: T | null) => T | null) => void;

/**
 * State that outlives a reload, a sign-out and leaving the page, for this user in this browser. It is null while
 * there is none, and until the page's script runs. With no `name` it is never stored, which suits a secret.
 */
export function useKept<T>(name: string | null): [T | null, Keep<T>] {
  const unnamed = useId();
  const key = `${use(DraftOwner)}:${name ?? unnamed}`;
  const subscribe = useCallback(
    (listener: () => void) => {
      const { listeners } = opened(key);
      listeners.add(listener);
      return () => {
        listeners.delete(listener);
        closeIfUnused(key);
      };
    },
    [key],
  );
  // Only `keep` writes under this name.
  const read = (): T | null => opened(key).value as T | null;
  const keep: Keep<T> = (change) => {
    const draft = opened(key);
    draft.value = change(read());
    if (name !== null) keepDraft(key, draft.value);
    for (const listener of draft.listeners) listener();
    closeIfUnused(key);
  };
  return [useSyncExternalStore(subscribe, read, () => null), keep];
}

/** Takes over a draft that 0.1.0 kept under another key. */
export function useFormerDraft<T>(key: string, adopt: (former: T) => void): void {
  const take = useEffectEvent(adopt);
  useEffect(() => {
    const former = keptDraft<T>(key);
    if (former === null) return;
    take(former);
    keepDraft(key, null);
  }, [key]);
}

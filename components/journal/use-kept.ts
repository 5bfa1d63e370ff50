"use client";

import { useState } from "react";
import { useCampaign } from "../campaign/context";
import { useHydrated } from "../ui/form";
import { keepDraft, keptDraft } from "../ui/kept-draft";

/** State that outlives a reload, for this user in this browser. Null means that there is none. */
export function useKept<T>(name: string): [T | null, (value: T | null) => void] {
  const key = `${useCampaign().me.id}:${name}`;
  const hydrated = useHydrated();
  const [state, setState] = useState<{ value: T | null }>();
  if (hydrated && !state) setState({ value: keptDraft<T>(key) });
  const set = (value: T | null): void => {
    keepDraft(key, value);
    setState({ value });
  };
  return [state?.value ?? null, set];
}

"use client";

import { useKept, type Keep } from "../ui/use-kept";

/** Off until it is turned on. */
export function useSound(): [boolean | null, Keep<boolean>] {
  return useKept<boolean>("sound");
}

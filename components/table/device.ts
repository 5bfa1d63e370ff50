"use client";

import { createContext } from "react";
import type { Holder } from "@/lib/server/verbs/table/read";

interface SharedDevice {
  /** The GM first. */
  holders: Holder[];
  /** Covers the screen at once, and hands the device over behind the cover. */
  pass(to: string): void;
}

/** Null unless this is a GM's device, and a seat plays on it. */
export const Device = createContext<SharedDevice | null>(null);

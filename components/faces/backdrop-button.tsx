"use client";

import type { ReactNode } from "react";
import type { Snapshot } from "@/lib/server/engine/snapshot";

export function BackdropButton({}: { snapshot: Snapshot }): ReactNode {
  return null;
}

"use client";

import type { ReactNode } from "react";

/** The GM's picture behind a Field or, with no `field`, the whole board. It fills its positioned parent. */
export function Backdrop({}: { field?: string }): ReactNode {
  return null;
}

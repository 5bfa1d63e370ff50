"use client";

import type { ReactNode } from "react";

export function SoundSwitch(): ReactNode {
  return null;
}

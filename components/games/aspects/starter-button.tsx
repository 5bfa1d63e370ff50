"use client";

import { Sprout } from "lucide-react";
import type { ReactNode } from "react";
import { DeedButton } from "./tools";

export function StarterButton({ tone = "primary" }: { tone?: "primary" | "plain" }): ReactNode {
  return (
    <DeedButton tone={tone} deed="addStarterSet">
      <Sprout size={16} aria-hidden /> Add the starter set
    </DeedButton>
  );
}

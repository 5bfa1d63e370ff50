"use client";

import type { ReactNode } from "react";
import type { PageProps } from "@/components/games/screens";
import type { Quarry } from "@/lib/rules/voltage/wager/types";
import WagerTool from "./wager-tool";

export default function Captures({ data, ...place }: PageProps<Quarry[]>): ReactNode {
  return data.map((quarry) => <WagerTool key={quarry.combatantId} quarry={quarry} {...place} />);
}

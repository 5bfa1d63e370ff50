"use client";

import type { ReactNode } from "react";
import { Panel } from "@/components/ui/card";
import { Portrait } from "@/components/ui/portrait";
import type { Bench } from "@/lib/rules/portal/workshop";
import type { PageProps } from "../screens";
import { ModeRows } from "./mode-rows";

export default function WaitingPage({ data: benches }: PageProps<Bench[]>): ReactNode {
  if (benches.length === 0) return null;
  return (
    <Panel
      title="Techniques to translate"
      note="Nobody can use these until you give them a cost and effects."
    >
      {benches.map((bench) => (
        <div key={bench.id} role="group" aria-label={`${bench.name}'s Techniques`}>
          <p className="flex items-center gap-2 text-sm font-bold">
            <Portrait sheetId={bench.id} size={24} /> {bench.name}
          </p>
          <ModeRows bench={bench} modes={bench.modes.filter(({ move }) => !move)} />
        </div>
      ))}
    </Panel>
  );
}

"use client";

import type { ReactNode } from "react";
import type { Scouting } from "@/lib/rules/encounters";
import type { Atlas } from "@/lib/rules/encounters/areas";
import type { PageProps } from "../games/screens";
import AtlasPage from "./atlas-page";
import ScoutingPanel from "./scouting";

export default function NpcAreas({
  data: { atlas, scouting },
}: PageProps<{ atlas: Atlas; scouting: Scouting }>): ReactNode {
  return (
    <div className="space-y-4">
      {scouting.trails.length > 0 && <ScoutingPanel data={scouting} />}
      <AtlasPage data={atlas} />
    </div>
  );
}

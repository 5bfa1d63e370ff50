"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { Trails } from "@/components/encounters/trails";
import { Empty, Panel } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { Portrait } from "@/components/ui/portrait";
import type { Trailhead } from "@/lib/rules/aspects/pages";
import type { PageProps } from "../screens";
import { StarterButton } from "./starter-button";
import { deed } from "./tools";

export default function TrailheadPanel({ data: { trails, about } }: PageProps<Trailhead>): ReactNode {
  const { href, gm } = useCampaign();
  return (
    <Panel title="Go exploring" note={trails.length > 0 && "Tap an area to see who is there."}>
      {about && (
        <Link
          href={`${href}/g/explore`}
          className="flex items-center gap-3 rounded-2xl border-2 border-accent p-2 text-lg font-extrabold"
        >
          <Portrait {...about.picture} size={72} /> Go to {about.data.name}
        </Link>
      )}
      {trails.length > 0 && (
        <Trails trails={trails} request={(areaId) => deed("rollEncounter", { areaId })} />
      )}
      {gm && trails.length === 0 && (
        <Empty action={<StarterButton />}>
          Begin with twelve mons in three areas. You can change them all.
        </Empty>
      )}
    </Panel>
  );
}

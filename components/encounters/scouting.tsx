"use client";

import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import type { Scouting } from "@/lib/rules/encounters";
import { useCampaign } from "../campaign/context";
import type { PageProps } from "../games/screens";
import { Badge } from "../ui/badge";
import { Panel } from "../ui/card";
import { Portrait } from "../ui/portrait";
import { RuleLink } from "../ui/rule-link";
import { SightingDice, Trails } from "./trails";
import { deed } from "./tools";

export default function ScoutingPanel({ data: { trails, latest }, sceneId }: PageProps<Scouting>): ReactNode {
  const { href } = useCampaign();
  return (
    <Panel title="Roll an encounter" note="Tap an area." aside={<RuleLink rule="table.encounters" />}>
      <Trails trails={trails} request={(areaId) => deed("rollEncounter", { areaId, sceneId })} />
      <div role="status" aria-label="Latest encounter">
        {latest && !sceneId && (
          <div className="flex flex-wrap items-center gap-3 rounded-xl bg-sunken p-3">
            <Portrait sheetId={latest.dwellerId} size={96} />
            <div className="flex-1 basis-48 space-y-2">
              <p>
                <Link
                  href={`${href}/sheets/${latest.dwellerId}`}
                  className="link tappable text-lg font-extrabold"
                >
                  {latest.name}
                </Link>{" "}
                in {latest.area} {latest.hidden && <Badge>Players aren&apos;t told its name</Badge>}
              </p>
              <SightingDice sighting={latest} />
            </div>
          </div>
        )}
      </div>
    </Panel>
  );
}

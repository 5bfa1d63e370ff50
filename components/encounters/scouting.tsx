"use client";

import type { ReactNode } from "react";
import type { Scouting } from "@/lib/rules/encounters";
import type { PageProps } from "../games/screens";
import { Panel } from "../ui/card";
import { RuleLink } from "../ui/rule-link";
import { Trails } from "./trails";
import { deed } from "./tools";

export default function ScoutingPanel({ data: { trails }, sceneId }: PageProps<Scouting>): ReactNode {
  return (
    <Panel title="Roll an encounter" note="Tap an area." aside={<RuleLink rule="table.encounters" />}>
      <Trails trails={trails} request={(areaId) => deed("rollEncounter", { areaId, sceneId })} />
    </Panel>
  );
}

"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { Panel } from "@/components/ui/card";
import { Portrait } from "@/components/ui/portrait";
import { RowLink, Rows } from "@/components/ui/rows";
import type { Infirmary } from "@/lib/rules/soakmod/pages";
import type { PageProps } from "../screens";
import { WoundBoxes } from "./wound-boxes";
import { DeedButton } from "./tools";

export default function WoundsPage({ data: { gm, wounded } }: PageProps<Infirmary>): ReactNode {
  const { href } = useCampaign();
  const sheetIds = wounded.filter(({ inBattle }) => !inBattle).map(({ id }) => id);
  if (wounded.length === 0) return null;
  const rest = (
    <DeedButton small deed="rest" input={{ sheetIds }}>
      Grant a rest
    </DeedButton>
  );
  return (
    <Panel
      title="Wounded Digimon"
      note="Wounds stay until the GM grants a rest."
      aside={gm && sheetIds.length > 0 && rest}
    >
      <Rows>
        {wounded.map(({ id, name, wounds, boxes, inBattle }) => (
          <RowLink
            key={id}
            href={`${href}/sheets/${id}`}
            icon={<Portrait sheetId={id} />}
            title={inBattle ? `${name} (in a battle)` : name}
          >
            <WoundBoxes wounds={wounds} boxes={boxes} />
          </RowLink>
        ))}
      </Rows>
    </Panel>
  );
}

"use client";

import clsx from "clsx";
import { useState, type ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { Trails } from "@/components/encounters/trails";
import { ButtonLink } from "@/components/ui/button";
import { Empty, Panel } from "@/components/ui/card";
import { CheckField } from "@/components/ui/fields";
import type { Exploring } from "@/lib/rules/aspects/pages";
import type { PageProps } from "../screens";
import { DiceTray } from "./dice-tray";
import { MeetingCard } from "./meeting-card";
import { Votes } from "./votes";
import { deed } from "./tools";

function Signpost({ data: { trails }, sceneId }: PageProps<Exploring>): ReactNode {
  const { href } = useCampaign();
  const [hideTrait, setHideTrait] = useState(false);
  return (
    <Panel title="Roll an encounter">
      {trails.length > 0 ? (
        <Trails trails={trails} request={(areaId) => deed("rollEncounter", { areaId, hideTrait, sceneId })}>
          <CheckField label="Keep its trait a secret" value={hideTrait} onChange={setHideTrait} />
        </Trails>
      ) : (
        <Empty action={<ButtonLink href={`${href}/g/areas`}>Make an area</ButtonLink>}>
          There is nowhere to explore yet.
        </Empty>
      )}
    </Panel>
  );
}

/** Encounters and dice: a tab of its own, and the tools under every scene. */
export default function ExplorePage({ data, sceneId }: PageProps<Exploring>): ReactNode {
  const { gm } = useCampaign();
  return (
    <div className={clsx("grid items-start gap-4", !sceneId && "lg:grid-cols-[1fr_26rem]")}>
      <div className="space-y-4 empty:hidden">
        {gm && <Signpost data={data} sceneId={sceneId} />}
        <Votes ids={data.votes} />
        {data.meetings.map((meeting) => (
          <MeetingCard key={meeting.id} {...{ meeting, data, sceneId }} />
        ))}
        {!gm && !sceneId && data.meetings.length === 0 && (
          <Empty>No mon is about. Tell the GM where you go, and whatever you meet appears here.</Empty>
        )}
      </div>
      <DiceTray mons={data.mons} partial={data.partial} roll={data.roll} sceneId={sceneId} />
    </div>
  );
}

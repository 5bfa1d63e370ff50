"use client";

import clsx from "clsx";
import dynamic from "next/dynamic";
import { useState, type ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { Trails } from "@/components/encounters/trails";
import { Empty, Panel } from "@/components/ui/card";
import { CheckField } from "@/components/ui/fields";
import { Late } from "@/components/ui/late";
import type { Exploring } from "@/lib/rules/aspects/pages";
import type { PageProps } from "../screens";
import { DiceTray } from "./dice-tray";
import { StarterButton } from "./starter-button";
import { deed } from "./tools";

// A scene in which nothing has been met does without these.
const MeetingCard = dynamic(async () => (await import("./meeting-card")).MeetingCard);
const AtlasPage = dynamic(() => import("@/components/encounters/atlas-page"));
const Votes = dynamic(async () => (await import("./votes")).Votes);

function Signpost({ data: { trails }, sceneId }: PageProps<Exploring>): ReactNode {
  const [hideTrait, setHideTrait] = useState(false);
  return (
    <Panel title="Roll an encounter">
      {trails.length > 0 ? (
        <Trails trails={trails} request={(areaId) => deed("rollEncounter", { areaId, hideTrait, sceneId })}>
          <CheckField label="Keep its trait a secret" value={hideTrait} onChange={setHideTrait} />
        </Trails>
      ) : (
        <Empty action={<StarterButton />}>
          There is nowhere to explore yet. Begin with twelve mons in three areas, or make your own under
          World.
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
        {!sceneId && (
          <Late>
            <Votes ids={data.votes} />
          </Late>
        )}
        {data.meetings.map((meeting) => (
          <Late key={meeting.id}>
            <MeetingCard {...{ meeting, data, sceneId }} />
          </Late>
        ))}
        {!gm && !sceneId && data.meetings.length === 0 && (
          <Empty>No mon is about. Tell the GM where you go, and whatever you meet appears here.</Empty>
        )}
      </div>
      <DiceTray mons={data.mons} partial={data.partial} roll={data.roll} sceneId={sceneId} />
      {data.atlas && (
        <details className="lg:col-span-2">
          <summary className="py-2 font-bold">Areas: who lives where</summary>
          <Late>
            <AtlasPage data={data.atlas} />
          </Late>
        </details>
      )}
    </div>
  );
}

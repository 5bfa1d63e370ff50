"use client";

import { useEffect, useState, type ReactNode } from "react";
import { readSceneSheetsAction } from "@/app/actions/journal";
import { isRefusal } from "@/lib/rules/core/refusal";
import { useCampaign } from "../campaign/context";
import { GameSlot } from "../games/game-slot";
import { useLive } from "../live/use-live";
import { Empty } from "../ui/card";
import { SelectField } from "../ui/fields";
import { Late } from "../ui/late";
import { Link } from "../ui/link";
import { Loading } from "../ui/loading";
import { RefusalNotice } from "../ui/notice";
import { unanswered } from "../ui/unanswered";
import { useScene } from "./context";

/** A sheet's own panel, for what is bought, learned or healed in the course of a scene. */
export default function SceneSheets(): ReactNode {
  const { id: campaignId, href } = useCampaign();
  const { sceneId } = useScene();
  const [sheetId, pick] = useState<string>();
  const [changes, setChanges] = useState(0);
  // The last answer stays while the next is fetched, so that an open form does too.
  const [answer, setAnswer] = useState<Awaited<ReturnType<typeof readSceneSheetsAction>>>();
  useLive((event) => event.type === "campaign" && event.campaignId === campaignId && setChanges(changes + 1));
  useEffect(
    () => void readSceneSheetsAction({ sceneId, sheetId }).catch(unanswered).then(setAnswer),
    [sceneId, sheetId, changes],
  );
  if (!answer) return <Loading />;
  if (isRefusal(answer)) return <RefusalNotice refusal={answer} />;
  if (!answer.open) return <Empty>Nobody here has an approved sheet to use yet.</Empty>;
  const { sheet, panel, tile } = answer.open;
  return (
    <>
      <SelectField
        label="Sheet"
        hint="What you buy or change here leaves a line in the scene."
        options={answer.list.map(({ id, name }) => ({ value: id, label: name }))}
        value={sheetId ?? sheet.id}
        onChange={pick}
      />
      <Late key={sheet.id} meanwhile={<Loading />}>
        {panel !== null && <GameSlot slot={`panel:${sheet.kind}`} props={{ sheet, data: panel }} />}
      </Late>
      <Link href={`${href}/sheets/${sheet.id}`} className="link tappable">
        {tile.name}&apos;s whole sheet
      </Link>
    </>
  );
}

"use client";

import { ScrollText } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { Answer } from "@/lib/server/verbs/campaigns/pages";
import type { FightView } from "@/lib/server/verbs/world/fights";
import { useCampaign } from "../campaign/context";
import { GamePanels } from "../campaign/game-panels";
import { InScene } from "../campaign/in-scene";
import { Button, ButtonLink } from "../ui/button";
import { Drawer } from "../ui/drawer";
import { useHydrated } from "../ui/form";
import { Late } from "../ui/late";
import { onDemand } from "../ui/on-demand";
import { useScene } from "./context";
import { FightButton } from "./fight-button";

const SceneSheets = onDemand(() => import("./scene-sheets"));
const PreparedFights = onDemand(() => import("../world/scene-fights"));

interface Props {
  panels: Answer[];
  fights: FightView[];
  battleLabel: string;
  /** A deed has been done, and has perhaps left a post. */
  done(): void;
}

/** The game's tools. Whatever is done with them leaves its line in the scene. */
export function SceneTools({ panels, fights, battleLabel, done }: Props): ReactNode {
  const { gm, href } = useCampaign();
  const { sceneId } = useScene();
  const [sheets, setSheets] = useState(false);
  return (
    <InScene value={{ sceneId, done }}>
      <div
        role="group"
        aria-label="Tools"
        className="flex flex-wrap gap-2 *:not-[button]:w-full print:hidden"
      >
        {fights.length > 0 && (
          <Late>
            <PreparedFights fights={fights} />
          </Late>
        )}
        {panels.map((panel) => (
          <Late key={`${panel.id} ${panel.data === null}`}>
            <GamePanels panels={[panel]} sceneId={sceneId} />
          </Late>
        ))}
        <Button disabled={!useHydrated()} onClick={() => setSheets(true)}>
          <ScrollText size={16} aria-hidden /> Use a sheet
        </Button>
        {gm && <FightButton>New {battleLabel.toLowerCase()}</FightButton>}
        {gm && (
          <ButtonLink className="w-auto!" href={`${href}/battles/new?on=${sceneId}`}>
            Prepare a fight
          </ButtonLink>
        )}
        {sheets && (
          <Drawer guarded title="Use a sheet here" onClose={() => setSheets(false)}>
            <SceneSheets />
          </Drawer>
        )}
      </div>
    </InScene>
  );
}

"use client";

import type { ReactNode } from "react";
import type { FightView } from "@/lib/server/verbs/world/fights";
import { useScene } from "../journal/context";
import { Panel } from "../ui/card";
import { FightList } from "./fight-list";

export default function SceneFights({ fights }: { fights: FightView[] }): ReactNode {
  const { sceneId, goTo } = useScene();
  return (
    <Panel title="Prepared fights" note="Only the GMs see these.">
      <FightList fights={fights} here={sceneId} onStarted={() => goTo("battle")} />
    </Panel>
  );
}

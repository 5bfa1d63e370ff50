"use client";

import { Zap } from "lucide-react";
import type { ReactNode } from "react";
import type { PageProps } from "@/components/games/screens";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import type { WagerDesk } from "@/lib/rules/voltage/campaign/pages";
import { WagerForm } from "./wager-form";

interface Props extends PageProps<WagerDesk> {
  onStarted?(id: string): void;
}

/** Opens a wager. In a scene or beside a battle, the page around it then shows the wager. */
export default function WagerTool({ data, sceneId, procedureId, onStarted }: Props): ReactNode {
  if (data.trainers.length === 0) return null;
  const trigger = (
    <Button>
      <Zap size={16} aria-hidden className="fill-current text-accent" /> Make a wager
    </Button>
  );
  return (
    <Dialog title="Make a wager" trigger={trigger}>
      {(close) => (
        <WagerForm
          desk={data}
          sceneId={sceneId}
          battleId={procedureId}
          onStarted={(id) => {
            close();
            onStarted?.(id);
          }}
        />
      )}
    </Dialog>
  );
}

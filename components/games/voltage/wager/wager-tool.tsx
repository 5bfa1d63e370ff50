"use client";

import { Zap } from "lucide-react";
import dynamic from "next/dynamic";
import { Suspense, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Loading } from "@/components/ui/loading";

const WagerForm = dynamic(() => import("./wager-form"));

export interface WagerPlace {
  /** Without one, it is picked in the form. */
  trainerId?: string;
  sceneId?: string;
  /** The battle that it is made in. */
  procedureId?: string;
}

interface Props extends WagerPlace {
  onStarted?(id: string): void;
}

/** Opens a wager. In a scene or beside a battle, the page around it then shows the wager. */
export default function WagerTool({ trainerId, sceneId, procedureId, onStarted }: Props): ReactNode {
  const trigger = (
    <Button>
      <Zap size={16} aria-hidden className="fill-current text-accent" /> Make a wager
    </Button>
  );
  return (
    <Dialog title="Make a wager" trigger={trigger}>
      {(close) => (
        <Suspense fallback={<Loading />}>
          <WagerForm
            place={{ trainerId, sceneId, procedureId }}
            onStarted={(id) => {
              close();
              onStarted?.(id);
            }}
          />
        </Suspense>
      )}
    </Dialog>
  );
}

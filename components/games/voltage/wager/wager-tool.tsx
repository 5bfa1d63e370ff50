"use client";

import { Zap } from "lucide-react";
import dynamic from "next/dynamic";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Drawer } from "@/components/ui/drawer";
import { useHydrated } from "@/components/ui/form";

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
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button disabled={!useHydrated()} onClick={() => setOpen(true)}>
        <Zap size={16} aria-hidden className="fill-current text-accent" /> Make a wager
      </Button>
      {open && (
        <Drawer guarded title="Make a wager" onClose={() => setOpen(false)}>
          <WagerForm
            place={{ trainerId, sceneId, procedureId }}
            onStarted={(id) => {
              setOpen(false);
              onStarted?.(id);
            }}
          />
        </Drawer>
      )}
    </>
  );
}

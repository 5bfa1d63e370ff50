"use client";

import { Zap } from "lucide-react";
import dynamic from "next/dynamic";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Drawer } from "@/components/ui/drawer";
import { useHydrated } from "@/components/ui/form";
import type { Quarry } from "@/lib/rules/voltage/wager/types";

const WagerForm = dynamic(() => import("./wager-form"));

export interface WagerPlace {
  /** Without one, it is picked in the form. */
  trainerId?: string;
  sceneId?: string;
  /** The battle that it is made in. */
  procedureId?: string;
  /** What it is an attempt to catch. */
  quarry?: Quarry;
}

interface Props extends WagerPlace {
  onStarted?(id: string): void;
}

/** Opens a wager. In a scene or beside a battle, the page around it then shows the wager. */
export default function WagerTool({ trainerId, sceneId, procedureId, quarry, onStarted }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const label = quarry ? `Try to catch ${quarry.name}` : "Make a wager";
  return (
    <>
      <Button disabled={!useHydrated()} onClick={() => setOpen(true)}>
        <Zap size={16} aria-hidden className="fill-current text-accent" /> {label}
      </Button>
      {open && (
        <Drawer guarded title={label} onClose={() => setOpen(false)}>
          <WagerForm
            place={{ trainerId, sceneId, procedureId, quarry }}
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

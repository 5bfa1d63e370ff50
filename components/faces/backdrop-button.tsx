"use client";

import { Wallpaper } from "lucide-react";
import { lazy, useState, type ReactNode } from "react";
import type { Snapshot } from "@/lib/server/engine/snapshot";
import { useCampaign } from "../campaign/context";
import { Button } from "../ui/button";
import { Drawer } from "../ui/drawer";

const BackdropPanel = lazy(() => import("./backdrop-panel"));

export function BackdropButton({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const [open, setOpen] = useState(false);
  if (!useCampaign().gm) return null;
  return (
    <>
      <Button small onClick={() => setOpen(true)}>
        <Wallpaper size={14} aria-hidden /> Backdrop
      </Button>
      {open && (
        <Drawer title="Backdrops" onClose={() => setOpen(false)}>
          <BackdropPanel procedureId={snapshot.id} />
        </Drawer>
      )}
    </>
  );
}

"use client";

import { Brush } from "lucide-react";
import { lazy, Suspense, type ReactNode } from "react";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Loading } from "../ui/loading";

const DrawingPanel = lazy(() => import("./drawing-panel"));

/** Draws the picture of a sheet, a seat, or one of the game's records. */
export function DrawButton({
  sheetId,
  name,
  small,
}: {
  sheetId: string;
  name: string;
  small?: boolean;
}): ReactNode {
  const trigger = (
    <Button small={small}>
      <Brush size={16} aria-hidden /> Draw
    </Button>
  );
  return (
    <Dialog title={`Draw ${name}`} trigger={trigger}>
      {(close) => (
        <Suspense fallback={<Loading />}>
          <DrawingPanel sheetId={sheetId} close={close} />
        </Suspense>
      )}
    </Dialog>
  );
}

"use client";

import { ImageUp } from "lucide-react";
import { lazy, Suspense, type ReactNode } from "react";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Loading } from "../ui/loading";

const PortraitPanel = lazy(() => import("../faces/portrait-panel"));

/** Changes the picture of a sheet, or of one of the game's records. */
export function PortraitDialog({
  sheetId,
  label = "Portrait",
}: {
  sheetId: string;
  label?: string;
}): ReactNode {
  const trigger = (
    <Button small>
      <ImageUp size={14} aria-hidden /> {label}
    </Button>
  );
  return (
    <Dialog title={label} trigger={trigger}>
      {(close) => (
        <Suspense fallback={<Loading />}>
          <PortraitPanel sheetId={sheetId} close={close} />
        </Suspense>
      )}
    </Dialog>
  );
}

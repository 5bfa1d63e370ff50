"use client";

import { Copy } from "lucide-react";
import { lazy, Suspense, type ReactNode } from "react";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";

// Loaded when a dialog opens, to keep them out of the battle page's script.
const CopySheet = lazy(() => import("./copy-sheet"));
const CopyLog = lazy(() => import("./copy-log"));

function CopyButton({ children }: { children: ReactNode }): ReactNode {
  return (
    <Dialog
      title="Copy as text"
      trigger={
        <Button small>
          <Copy size={14} aria-hidden /> Copy as text
        </Button>
      }
    >
      {() => <Suspense fallback={<p className="text-sm text-muted">Loading…</p>}>{children}</Suspense>}
    </Dialog>
  );
}

export function CopySheetButton(props: { sheetId: string }): ReactNode {
  return (
    <CopyButton>
      <CopySheet {...props} />
    </CopyButton>
  );
}

export function CopyLogButton(props: { procedureId: string; as: string | null }): ReactNode {
  return (
    <CopyButton>
      <CopyLog {...props} />
    </CopyButton>
  );
}

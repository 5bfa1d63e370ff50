"use client";

import { Link2 } from "lucide-react";
import { lazy, Suspense, type ReactNode } from "react";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";

const PublishPanel = lazy(() => import("./publish-panel"));

export interface Subject {
  kind: "battle" | "sheet";
  subjectId: string;
}

export function PublishButton(subject: Subject): ReactNode {
  return (
    <Dialog
      title={`Publish this ${subject.kind}`}
      trigger={
        <Button small>
          <Link2 size={14} aria-hidden /> Publish
        </Button>
      }
    >
      {() => (
        <Suspense fallback={<p className="text-sm text-muted">Loading…</p>}>
          <PublishPanel {...subject} />
        </Suspense>
      )}
    </Dialog>
  );
}

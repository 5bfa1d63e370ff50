"use client";

import { History } from "lucide-react";
import { useState, type ReactNode } from "react";
import { readPostEditsAction } from "@/app/actions/journal";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { RefusalNotice } from "../ui/notice";
import { LocalTime } from "../ui/time";
import { useAction } from "../ui/use-action";

export function EditHistory({ postId }: { postId: string }): ReactNode {
  const action = useAction();
  const [edits, setEdits] = useState<
    { revision: number; body: string; at: number; by: string | null }[] | null
  >(null);
  const trigger = (
    <Button
      small
      tone="quiet"
      onClick={async () => setEdits(await action.run(() => readPostEditsAction({ postId })))}
    >
      <History size={14} aria-hidden /> Edited
    </Button>
  );
  return (
    <Dialog title="Earlier versions" trigger={trigger}>
      {() => (
        <>
          <RefusalNotice refusal={action.refusal} />
          {action.busy && <p className="text-sm text-muted">Loading…</p>}
          {edits?.map(({ revision, body, at, by }) => (
            <div key={revision} className="space-y-1 text-sm">
              <p className="text-xs text-muted">
                Until {by} changed it, <LocalTime at={at} />
              </p>
              <p className="rounded-lg bg-sunken p-2 whitespace-pre-wrap">{body}</p>
            </div>
          ))}
        </>
      )}
    </Dialog>
  );
}

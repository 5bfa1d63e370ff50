"use client";

import type { ReactNode } from "react";
import { readPostEditsAction } from "@/app/actions/journal";
import { isRefusal } from "@/lib/rules/core/refusal";
import { Loading } from "../ui/loading";
import { RefusalNotice } from "../ui/notice";
import { LocalTime } from "../ui/time";
import { useFetched } from "../ui/use-fetched";

export function EditHistory({ postId }: { postId: string }): ReactNode {
  const edits = useFetched(postId, () => readPostEditsAction({ postId }));
  if (!edits) return <Loading />;
  if (isRefusal(edits)) return <RefusalNotice refusal={edits} />;
  return edits.map(({ revision, body, at, by }) => (
    <div key={revision} className="space-y-1 text-sm">
      <p className="text-xs text-muted">
        Until {by} changed it, <LocalTime at={at} />
      </p>
      <p className="rounded-lg bg-sunken p-2 whitespace-pre-wrap">{body}</p>
    </div>
  ));
}

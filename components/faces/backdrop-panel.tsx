"use client";

import { ImagePlus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { readBackdropFieldsAction, setBackdropAction } from "@/app/actions/faces";
import { decline, isRefusal } from "@/lib/rules/core/refusal";
import { KINDS, MOST_BYTES, MOST_MB, TOO_LARGE } from "@/lib/rules/faces/uploads";
import { Button } from "../ui/button";
import { Loading } from "../ui/loading";
import { RefusalNotice } from "../ui/notice";
import { useAction } from "../ui/use-action";
import { useFetched } from "../ui/use-fetched";
import { useBackdrop } from "./backdrop";
import { DropZone } from "./drop-zone";

function Place({ procedureId, field }: { procedureId: string; field: string }): ReactNode {
  const action = useAction();
  const src = useBackdrop(field);
  const name = field || "The whole battle";
  const set = (file: File | null): Promise<unknown> =>
    action.run(async () =>
      file && file.size > MOST_BYTES
        ? decline("invalid", TOO_LARGE)
        : setBackdropAction({ procedureId, field, file }),
    );
  return (
    <li className={field ? "space-y-1" : "col-span-2 space-y-1"}>
      <div className="relative">
        <DropZone label={`Backdrop: ${name}`} onFiles={([file]) => file && set(file)} className="h-24 px-2">
          {src && <img src={src} alt="" className="absolute inset-0 size-full object-cover" />}
          <span className="relative flex min-w-0 items-center gap-1.5 self-end rounded-t-xl bg-stone-900 px-3 py-1 text-white">
            <ImagePlus size={16} aria-hidden className="shrink-0" />
            <span className="truncate">{action.busy ? "Saving…" : name}</span>
          </span>
        </DropZone>
        {src && (
          <Button
            aria-label={`Remove: ${name}`}
            onClick={() => set(null)}
            className="absolute top-1 right-1 size-11 px-0!"
          >
            <Trash2 size={16} />
          </Button>
        )}
      </div>
      <RefusalNotice refusal={action.refusal} />
    </li>
  );
}

export default function BackdropPanel({ procedureId }: { procedureId: string }): ReactNode {
  const answer = useFetched(procedureId, () => readBackdropFieldsAction({ procedureId }));
  if (!answer) return <Loading />;
  if (isRefusal(answer)) return <RefusalNotice refusal={answer} />;
  return (
    <>
      <p className="text-sm text-muted">
        Tap a place, or drop a picture on it, and everyone sees it at once. {KINDS}, up to {MOST_MB} MB.
      </p>
      <ul className="grid grid-cols-2 gap-2">
        {["", ...answer.fields].map((field) => (
          <Place key={field} procedureId={procedureId} field={field} />
        ))}
      </ul>
    </>
  );
}

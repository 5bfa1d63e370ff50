"use client";

import { ImagePlus } from "lucide-react";
import { useRef, type ReactNode } from "react";
import { setPagePictureAction } from "@/app/actions/world";
import { refuse } from "@/lib/rules/core/refusal";
import { ACCEPTED, MOST_BYTES, TOO_LARGE } from "@/lib/rules/faces/uploads";
import { Button } from "../ui/button";
import { useHydrated } from "../ui/form";
import { RefusalNotice } from "../ui/notice";
import { useAction } from "../ui/use-action";

export function PictureButton({
  pageId,
  label,
  primary,
}: {
  pageId: string;
  label: string;
  primary?: boolean;
}): ReactNode {
  const action = useAction();
  const chooser = useRef<HTMLInputElement>(null);
  const hydrated = useHydrated();
  const send = (file: File): Promise<unknown> =>
    action.run(async () =>
      file.size > MOST_BYTES ? refuse(null, TOO_LARGE) : setPagePictureAction({ pageId, file }),
    );
  return (
    <>
      <Button
        small
        tone={primary ? "primary" : "plain"}
        disabled={!hydrated}
        aria-busy={action.busy}
        onClick={() => chooser.current?.click()}
      >
        <ImagePlus size={14} aria-hidden /> {action.busy ? "Uploading…" : label}
      </Button>
      <input
        ref={chooser}
        hidden
        type="file"
        accept={ACCEPTED}
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) void send(file);
          // Or choosing the same file again would do nothing.
          target.value = "";
        }}
      />
      {action.refusal && (
        <div className="w-full">
          <RefusalNotice refusal={action.refusal} />
        </div>
      )}
    </>
  );
}

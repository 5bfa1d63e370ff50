"use client";

import { X } from "lucide-react";
import { Suspense, useEffect, useId, useRef, type ReactNode } from "react";
import { Button } from "./button";
import { Contained } from "./contained";
import { Loading } from "./loading";

interface Props {
  title: ReactNode;
  /** A tap beside it leaves it open, since what is typed in it would be lost. */
  guarded?: boolean;
  onClose(): void;
  children: ReactNode;
}

/**
 * Something over the page, open for as long as it is drawn. It is the browser's own dialog, so it adds next to
 * no script.
 */
export function Drawer({ title, guarded, onClose, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    // The browser gives the focus back only when it closes the dialog itself.
    return () =>
      void (opener instanceof HTMLElement && document.activeElement === document.body && opener.focus());
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onClose={onClose}
      onClick={({ target, currentTarget }) => !guarded && target === currentTarget && currentTarget.close()}
      // It steps aside for a dialog that is opened from it.
      className="has-[[role=dialog]]:invisible has-[[role=dialog]]:backdrop:bg-transparent [&_:has(>[role=dialog])]:visible mx-auto mt-auto max-h-[88dvh] w-full max-w-lg animate-rise rounded-t-3xl border bg-surface text-left text-ink shadow-xl backdrop:bg-black/50 sm:mb-auto sm:rounded-3xl"
    >
      <div className="space-y-3 px-4 pb-4">
        <div className="sticky top-0 z-10 -mr-2 flex items-center justify-between gap-2 bg-surface pt-2">
          <h2 id={titleId} className="flex items-center gap-3 text-lg leading-tight font-extrabold">
            {title}
          </h2>
          <Button
            tone="quiet"
            aria-label="Close"
            className="size-11 px-0!"
            onClick={() => dialog.current?.close()}
          >
            <X size={20} />
          </Button>
        </div>
        <Contained what="part of the page">
          <Suspense fallback={<Loading />}>{children}</Suspense>
        </Contained>
      </div>
    </dialog>
  );
}

"use client";

import clsx from "clsx";
import { useEffect, useEffectEvent, type ReactNode } from "react";

interface Props {
  /** On a phone it stays within the dock, since the board is needed to answer. */
  low?: boolean;
  /** On a wide screen it reaches over the board too, so that a long list needs no scrolling. */
  broad?: boolean;
  close(): void;
  children: ReactNode;
}

/** Takes the dock's place, and rises over the board as far as it must. */
export function Tray({ low, broad, close, children }: Props): ReactNode {
  const escape = useEffectEvent(({ key, target }: KeyboardEvent) => {
    if (
      key === "Escape" &&
      target instanceof Element &&
      target.matches("body, [data-choices], [data-choices] *")
    )
      close();
  });
  useEffect(() => {
    document.addEventListener("keydown", escape);
    return () => document.removeEventListener("keydown", escape);
  }, []);
  return (
    <div
      className={clsx(
        "absolute inset-x-0 bottom-0 flex max-h-[var(--tray-height,85dvh)] min-h-full flex-col border-t bg-surface p-2",
        broad &&
          "lg:left-auto lg:w-[min(64rem,var(--tray-width,100vw))] lg:rounded-tl-2xl lg:border-l lg:px-4",
        low ? "max-lg:max-h-full" : "shadow-[0_-8px_24px_#0003]",
        "[&>form]:flex [&>form]:min-h-0 [&>form]:flex-1 [&>form]:flex-col [&>form]:gap-1.5",
      )}
    >
      {children}
    </div>
  );
}

/** For a `Form` in a tray: its buttons stay in view, whatever scrolls above them. */
export const TRAY_FORM = "contents *:mb-0! *:last:*:min-h-11 [&_[type=submit]]:flex-1";
export const TRAY_BODY = "-mx-1 min-h-0 flex-1 space-y-1.5 overflow-y-auto px-1 py-0.5";

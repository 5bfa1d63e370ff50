"use client";

import clsx from "clsx";
import { X } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";
import { Log } from "../procedure/log";
import { Narrate } from "../procedure/narrate";
import { UndoButton } from "../procedure/table-talk";
import type { LiveProcedure } from "../procedure/use-snapshot";
import { Button } from "../ui/button";

/** What a phone has opened it for. */
export type Opened = "log" | "chat" | null;

interface Props {
  live: LiveProcedure;
  opened: Opened;
  close(): void;
  children: ReactNode;
}

/** The log, the chat and the game's tools: beside the board on a wide screen, and over it on a phone. */
export function Sideline({ live, opened, close, children }: Props): ReactNode {
  const box = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!opened) return;
    const opener = document.querySelector<HTMLElement>(
      opened === "chat" ? "[data-say]" : "[data-last-action]",
    );
    box.current?.querySelector<HTMLElement>(opened === "chat" ? "input" : "[role=log]")?.focus();
    return () => void requestAnimationFrame(() => opener?.closest("button")?.focus());
  }, [opened]);
  return (
    <aside
      ref={box}
      aria-label="Log and chat"
      onKeyDown={(event) => event.key === "Escape" && !document.querySelector("dialog[open]") && close()}
      className={clsx(
        "flex-col gap-2 overflow-y-auto bg-page p-2 max-lg:fixed max-lg:inset-0 max-lg:z-30 lg:col-start-2 lg:row-start-1 lg:flex lg:border-l",
        opened ? "flex" : "hidden",
      )}
    >
      <Log
        live={live}
        fills
        aside={
          <>
            <UndoButton snapshot={live.snapshot} />
            <Button
              tone="quiet"
              aria-label="Close the log"
              className="size-11 px-0! lg:hidden"
              onClick={close}
            >
              <X size={20} />
            </Button>
          </>
        }
      />
      <Narrate snapshot={live.snapshot} />
      {children}
    </aside>
  );
}

"use client";

import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import { useState, type ReactNode } from "react";
import { Button } from "./button";
import { useHydrated } from "./form";

interface Props {
  title: string;
  /** The button that opens it. */
  trigger: ReactNode;
  children(close: () => void): ReactNode;
}

/** Not put in a portal, so that it keeps its game's accent. */
export function Dialog({ title, trigger, children }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <Radix.Root open={open} onOpenChange={setOpen}>
      <Radix.Trigger asChild disabled={!useHydrated()}>
        {trigger}
      </Radix.Trigger>
      <Radix.Overlay className="fixed inset-0 z-40 m-0! grid items-end overflow-y-auto bg-black/50 p-2 sm:place-items-center">
        <Radix.Content
          aria-describedby={undefined}
          // A stray tap must not throw away what was typed.
          onInteractOutside={(event) => event.preventDefault()}
          className="w-full animate-rise space-y-4 rounded-2xl border bg-surface p-4 text-left text-base font-normal text-ink shadow-xl sm:max-w-lg"
        >
          <div className="flex items-center justify-between gap-2">
            <Radix.Title className="text-lg font-bold">{title}</Radix.Title>
            <Radix.Close asChild>
              <Button tone="quiet" small aria-label="Close">
                <X size={18} />
              </Button>
            </Radix.Close>
          </div>
          {open && children(() => setOpen(false))}
        </Radix.Content>
      </Radix.Overlay>
    </Radix.Root>
  );
}

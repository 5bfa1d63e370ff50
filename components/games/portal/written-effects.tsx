"use client";

import { ScrollText } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useChoosing } from "@/components/procedure/context";
import { Button } from "@/components/ui/button";
import { Drawer } from "@/components/ui/drawer";

/** For the GM: effects that are only text, which the rules can't apply. */
export function WrittenEffects({ notes }: { notes: string[] }): ReactNode {
  const { offers, send } = useChoosing();
  const [open, setOpen] = useState(false);
  const done = offers.find(({ command }) => command.type === "noted");
  return (
    <>
      <button
        type="button"
        aria-label={`Written effects for you to apply: ${notes.length}`}
        onClick={() => setOpen(true)}
        className="absolute right-0 bottom-0 z-10 flex size-11 items-center justify-center gap-0.5 rounded-tl-2xl bg-amber-300 font-extrabold text-black"
      >
        <ScrollText size={18} aria-hidden /> {notes.length}
      </button>
      {open && (
        <Drawer title="Written effects for you to apply" onClose={() => setOpen(false)}>
          <ul className="list-disc pl-4">
            {notes.map((note, index) => (
              <li key={index}>{note}</li>
            ))}
          </ul>
          {done && (
            <Button tone="primary" onClick={() => send(done)}>
              {done.label}
            </Button>
          )}
        </Drawer>
      )}
    </>
  );
}

"use client";

import { Hand } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useChoosing } from "@/components/procedure/context";
import { Button } from "@/components/ui/button";
import { toggled } from "@/components/ui/chips";
import { Portrait } from "@/components/ui/portrait";
import type { VoteView } from "@/lib/rules/aspects/vote";

/** aspects.catch: the GM taps each hand that is up. Until then it shows the votes that were cast. */
export function ShowOfHands({ voters }: Pick<VoteView, "voters">): ReactNode {
  const { offers, send, busy } = useChoosing();
  const [tapped, setTapped] = useState<string[] | null>(null);
  const offer = offers.find(({ command }) => command.type === "hands");
  if (!offer) return null;
  // A page gets a choice that is aside without its fields, so the answer goes in the command.
  const count = (up: string[]): unknown => send({ ...offer, command: { ...offer.command, up } });
  const up = tapped ?? voters.flatMap(({ id, vote }) => (vote ? id : []));
  return (
    <div role="group" aria-label="Show of hands" className="space-y-2 rounded-2xl bg-sunken p-2">
      <p className="text-sm font-bold">Whose hand is up?</p>
      <div className="flex flex-wrap gap-1.5">
        {voters.map(({ id, name, keeperId }) => (
          <button
            key={id}
            type="button"
            aria-pressed={up.includes(id)}
            onClick={() => setTapped(toggled(up, id))}
            className="group flex min-h-11 items-center gap-2 rounded-2xl border bg-surface p-1.5 font-bold aria-pressed:bg-accent aria-pressed:text-on-accent"
          >
            {keeperId && <Portrait sheetId={keeperId} size={48} />}
            {name}
            <Hand
              size={24}
              aria-hidden
              className="translate-y-1 opacity-25 transition group-aria-pressed:-translate-y-1 group-aria-pressed:opacity-100"
            />
          </button>
        ))}
      </div>
      <Button tone="primary" aria-busy={busy} onClick={() => busy || count(up)}>
        Count {up.length} of {voters.length} hands
      </Button>
    </div>
  );
}

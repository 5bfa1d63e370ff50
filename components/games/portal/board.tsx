"use client";

import { Package } from "lucide-react";
import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { useChoosing } from "@/components/procedure/context";
import { Notice } from "@/components/ui/notice";
import type { Scene, Thing } from "@/lib/rules/portal/battle/types";
import type { BoardProps } from "../screens";
import { CharacterToken } from "./character-token";

// Only a GM who is asked for a ruling needs the workshop's editors.
const RulingForm = dynamic(() => import("./ruling-form").then((module) => module.RulingForm), {
  loading: () => <Notice>Loading the form…</Notice>,
});

function Area({ things }: { things: Thing[] }): ReactNode {
  return (
    <div
      role="group"
      aria-label="In the area"
      className="flex flex-wrap items-center gap-1.5 border-t bg-surface px-3 py-2 text-sm"
    >
      <p className="eyebrow">In the area</p>
      {things.length === 0 && (
        <p className="text-xs text-muted">Nothing is listed. Use Grab to ask the GM for something.</p>
      )}
      {things.map(({ name, description }, index) => (
        <p key={index} className="rounded-lg border px-2 py-0.5">
          <Package size={14} aria-hidden className="mr-1 inline" />
          <b>{name}</b> <span className="text-xs text-muted">{description}</span>
        </p>
      ))}
    </div>
  );
}

export default function Board({ view }: BoardProps<Scene>): ReactNode {
  const { fighters, turn, things, notes } = view.board;
  const [decision] = view.waitingOn;
  const grant = useChoosing().offers.find(({ command }) => command.type === "grant");
  return (
    <div className="space-y-3">
      <div className="overflow-hidden rounded-2xl border">
        <div className="grid grid-cols-2 gap-2 bg-radial from-accent/20 to-sunken to-70% p-2 pt-3 sm:gap-x-10 sm:p-4">
          {view.sides.map((side) => (
            <div
              key={side.id}
              role="group"
              aria-label={`Side: ${side.name}`}
              className="flex flex-col justify-center gap-2"
            >
              {fighters
                .filter((each) => each.side === side.id)
                .map((figure) => (
                  <CharacterToken key={figure.id} view={view} figure={figure} />
                ))}
            </div>
          ))}
        </div>
        <Area things={things} />
      </div>
      {notes.length > 0 && (
        <Notice tone="warn">
          <p className="font-semibold">Written effects for you to apply</p>
          <ul className="list-disc pl-4">
            {notes.map((note, index) => (
              <li key={index}>{note}</li>
            ))}
          </ul>
        </Notice>
      )}
      {turn?.ask && grant && decision && (
        <RulingForm key={decision.id} ask={turn.ask} prompt={decision.prompt} offer={grant} />
      )}
    </div>
  );
}

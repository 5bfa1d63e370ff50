"use client";

import type { ReactNode } from "react";
import type { BattleView } from "@/lib/rules/core/battle/types";
import type { Snapshot } from "@/lib/server/engine/snapshot";
import { useHydrated } from "../ui/form";
import { useKept } from "../ui/use-kept";

export const narrationName = ({ id }: Pick<Snapshot, "id">): string => `narration:${id}`;

/** A line of story, which goes with the viewer's next choice. */
export function Narrate({ snapshot, className }: { snapshot: Snapshot; className?: string }): ReactNode {
  const [text, keep] = useKept<string>(narrationName(snapshot));
  const hydrated = useHydrated();
  if (
    snapshot.outcome !== null ||
    (snapshot.view as BattleView).result ||
    !(snapshot.referee || snapshot.seats.some(({ mine }) => mine))
  )
    return null;
  return (
    <div data-narrate className={className}>
      <input
        className="input italic"
        aria-label="Narration"
        placeholder="Narrate, then pick your action"
        enterKeyHint="done"
        disabled={!hydrated}
        value={text ?? ""}
        onChange={({ target }) => keep(() => target.value || null)}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
      />
    </div>
  );
}

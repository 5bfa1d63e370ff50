"use client";

import type { ReactNode } from "react";
import { MarkList } from "@/components/battle/marks";
import type { RingView } from "@/lib/rules/aspects/contest/types";
import type { CombatantProps } from "../screens";
import { marksOf } from "./contestant";
import { Pips } from "./pips";
import { Results } from "./results";
import { Words } from "./words";

export default function MonDetails({ view, id }: CombatantProps<RingView>): ReactNode {
  const { figures, judgements, hits } = view.board;
  const mon = figures.find((each) => each.id === id);
  if (!mon) return null;
  return (
    <>
      {hits && <Pips {...mon} />}
      <Words label="Aspects" kind="aspect" words={mon.aspects} />
      {mon.declaration && (
        <div className="rounded-2xl rounded-tl-sm border p-2">
          <p className="font-semibold">{mon.declaration.action}</p>
          {mon.declaration.intent && (
            <p className="text-sm text-muted">Hoping for: {mon.declaration.intent}</p>
          )}
        </div>
      )}
      <MarkList marks={marksOf(view, mon)} />
      <Results judgements={judgements.filter(({ who }) => who.includes(id))} />
    </>
  );
}

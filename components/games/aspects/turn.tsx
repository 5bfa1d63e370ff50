"use client";

import { useState, type ReactNode } from "react";
import { Face } from "@/components/battle/face";
import { TurnLayout } from "@/components/dock/layout";
import { PlainTiles, QUICK } from "@/components/dock/tiles";
import { useChoosing } from "@/components/procedure/context";
import type { RingView, View } from "@/lib/rules/aspects/contest/types";
import type { Offer, PickOption } from "@/lib/rules/core/choice";
import type { TurnProps } from "../screens";

/** From one mon's large advantage to the other's. */
const MARKS = ["‹‹‹", "‹‹", "‹", "=", "›", "››", "›››"];

function optionsOf({ fields }: Offer, name: string): PickOption[] {
  const field = fields.find((each) => each.name === name);
  return field?.kind === "pick" ? field.options : [];
}

/** Two mons, whose one roll is made by tapping the advantage. */
function Scales({ view, offer }: { view: View; offer: Offer }): ReactNode {
  const { send, busy } = useChoosing();
  const [harm, setHarm] = useState(true);
  const [a, b] = [offer.command.who, optionsOf(offer, "other")[0]?.value].map((id) =>
    view.tokens.find((token) => token.id === id),
  );
  const toggle = offer.fields.some(({ name }) => name === "harm") && (
    <button type="button" aria-pressed={harm} className={QUICK} onClick={() => setHarm(!harm)}>
      {harm ? "Loser is hit" : "No hits"}
    </button>
  );
  return (
    <TurnLayout quick={toggle}>
      <div className="flex h-10 shrink-0 items-center justify-between gap-2 text-center text-sm font-bold">
        {a && <Face view={view} token={a} className="h-full" />}
        Who has the advantage?
        {b && <Face view={view} token={b} className="h-full" />}
      </div>
      <div className="grid flex-1 grid-cols-7 gap-1">
        {optionsOf(offer, "middle").map(({ value, label, detail }, index) => (
          <button
            key={value}
            type="button"
            data-pick
            data-main
            aria-label={label}
            aria-disabled={busy}
            title={`${label}. ${detail}`}
            onClick={() => busy || send(offer, { middle: value, harm })}
            className="rounded-xl border border-b-4 border-black/25 bg-accent text-2xl font-extrabold whitespace-nowrap text-on-accent"
          >
            {MARKS[index]}
          </button>
        ))}
      </div>
    </TurnLayout>
  );
}

export default function Turn({ view, offers }: TurnProps<RingView>): ReactNode {
  const inPlay = view.board.figures.filter(({ out }) => !out);
  const spoken =
    inPlay.length === 2 &&
    inPlay.every(({ judged }) => !judged) &&
    inPlay.some(({ declaration }) => declaration?.aloud);
  const pair = spoken && offers.find(({ command, later }) => command.type === "oppose" && !later);
  if (pair) return <Scales view={view} offer={pair} />;
  return (
    <TurnLayout>
      <PlainTiles offers={offers} />
    </TurnLayout>
  );
}

"use client";

import type { ReactNode } from "react";
import { useChoosing } from "@/components/procedure/context";
import type { Values } from "@/lib/rules/core/answers";
import type { Offer } from "@/lib/rules/core/choice";
import { stanceTable, type Exchange } from "@/lib/rules/spheres/battle/preview";
import type { Fighter, View } from "@/lib/rules/spheres/battle/types";
import { figure, STANCES } from "@/lib/rules/spheres/vocabulary";

const ROW = "grid min-h-11 flex-1 grid-cols-4 items-center rounded-xl text-center text-white tabular-nums";
const PRESSED = "border-b-4 border-black/25 transition hover:brightness-110 active:translate-y-px";

function Outcome({ deals, takes }: Exchange): ReactNode {
  return (
    <span className="whitespace-nowrap">
      <span className="sr-only">deal </span>
      <strong className="text-base font-extrabold">{figure(deals)}</strong>{" "}
      <span className="text-xs font-medium">
        / <span className="sr-only">take </span>
        {figure(takes)}
      </span>
    </span>
  );
}

interface Props {
  view: View;
  me: Fighter;
  foe: Fighter;
  offers: Offer[];
}

/** What each of my stances would deal and take against each of theirs, from public numbers alone. A tap chooses it. */
export function StanceTable({ view, me, foe, offers }: Props): ReactNode {
  const { select, send, busy } = useChoosing();
  const rows = stanceTable(view.options, me, foe);
  const counter = offers.find(({ command }) => command.type === "counter");
  const choose = (offer: Offer, values: Values): void => {
    const [first] = offer.fields;
    // An attack that can be spread over several must still be asked how.
    const spreads = first?.name === "target" && "options" in first && first.options.some(({ spot }) => !spot);
    if (busy) return;
    if (spreads || offer.later) select(offer, values);
    else void send(offer, values);
  };
  return (
    <div
      role="group"
      aria-label={`${me.name} against ${foe.name}`}
      className="flex min-h-0 flex-1 flex-col gap-0.5"
    >
      <p
        aria-hidden
        className="grid grid-cols-4 text-center text-[0.6875rem] leading-4 font-semibold text-muted"
      >
        <span>Deal / take</span>
        {STANCES.map((theirs) => (
          <span key={theirs}>if {theirs}</span>
        ))}
      </p>
      {STANCES.map((stance, row) => {
        const offer = offers.find(({ command }) => command.type === "attack" && command.stance === stance);
        return (
          offer && (
            <button
              key={stance}
              type="button"
              data-pick
              data-main
              aria-disabled={busy}
              onClick={() => choose(offer, { target: foe.id })}
              style={{ backgroundColor: offer.tint }}
              className={`${ROW} ${PRESSED}`}
            >
              <span className="text-[0.9375rem] font-extrabold">{stance}</span>{" "}
              {rows[row]?.cells.map((cell, column) => (
                <span key={column} className="border-l border-white/30">
                  <span className="sr-only">. If they are {STANCES[column]}, </span>
                  <Outcome {...cell} />
                </span>
              ))}
            </button>
          )
        );
      })}
      {counter && (
        <div className={`${ROW} items-stretch gap-0.5`}>
          <p aria-hidden className="self-center text-[0.9375rem] leading-none font-extrabold text-ink">
            Counter <span className="block text-[0.625rem] font-medium text-muted">if you guess right</span>
          </p>
          {STANCES.map((guess, column) => {
            const cell = rows[STANCES.length + column]?.cells[column];
            return (
              <button
                key={guess}
                type="button"
                data-pick
                data-main
                aria-disabled={busy}
                onClick={() => select(counter, { target: foe.id, guess })}
                style={{ backgroundColor: counter.tint }}
                className={`rounded-xl ${PRESSED}`}
              >
                <span className="sr-only">Counter {guess}. If you guess right, </span>
                {cell && <Outcome {...cell} />}
              </button>
            );
          })}
        </div>
      )}
    </div>
  );
}

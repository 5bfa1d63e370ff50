"use client";

import clsx from "clsx";
import { useState, type ReactNode } from "react";
import { Crowd } from "@/components/battle/crowd";
import { MOST_SIDES_IN_PAIRS, Ranks } from "@/components/battle/ranks";
import { Backdrop } from "@/components/faces/backdrop";
import { Drawer } from "@/components/ui/drawer";
import { PipDice } from "@/components/ui/pip-dice";
import type { Figure, Judgement, RingView, View } from "@/lib/rules/aspects/contest/types";
import type { BoardProps } from "../screens";
import { bubbleOf, Contestant } from "./contestant";
import { Results } from "./results";

/** A picture book's page: the sun, or the moon, over paper hills. */
const PAGE = [
  "radial-gradient(70% 38% at 15% 100%, light-dark(#6fc276, #1f5040) 98%, transparent)",
  "radial-gradient(80% 52% at 88% 100%, light-dark(#a3dc7f, #2c6148) 98%, transparent)",
  "radial-gradient(90% 64% at 30% 100%, light-dark(#d2ee9b, #3a6a5a) 98%, transparent)",
  "radial-gradient(circle at 50% 20%, light-dark(#ffd54a, #f5f0d0) 1.6rem, light-dark(#ffd54a55, #f5f0d022) 1.65rem 2.3rem, transparent 2.35rem)",
  "linear-gradient(light-dark(#ffd9c0, #221a4a), light-dark(#fff3d1, #56397a))",
].join();

/** More than this on a side leaves no room for what they say. */
function mostBubbles(sides: number): number {
  if (sides > MOST_SIDES_IN_PAIRS) return 0;
  return sides > 2 ? 1 : 3;
}

function Team({ view, mons }: { view: View; mons: Figure[] }): ReactNode {
  if (mons.length > mostBubbles(view.sides.length)) {
    return (
      <Crowd count={mons.length}>
        {mons.map((mon) => (
          <Contestant key={mon.id} view={view} mon={mon} />
        ))}
      </Crowd>
    );
  }
  const alone = mons.length === 1 && view.sides.length <= 2;
  return (
    <div className="grid min-h-0 auto-rows-fr">
      {mons.map((mon) => {
        const bubble = bubbleOf(view, mon);
        return (
          <div
            key={mon.id}
            className={clsx(
              "grid min-h-0 gap-1",
              alone
                ? "grid-rows-[minmax(0,calc(var(--largest-token)*1.25))_3.25rem] content-center low:grid-rows-[minmax(0,1fr)_1.5rem]"
                : "grid-cols-[2fr_3fr]",
            )}
          >
            <Crowd count={1}>
              <Contestant view={view} mon={mon} />
            </Crowd>
            {bubble && (
              <p
                className={clsx(
                  "max-w-full self-center rounded-2xl bg-white px-2 py-1 text-xs leading-tight shadow lg:text-sm",
                  alone ? "self-start! justify-self-center" : "justify-self-start rounded-bl-sm",
                  mon.declaration ? "font-bold text-stone-900" : "text-stone-600",
                )}
              >
                <span className={alone ? "line-clamp-2 low:line-clamp-1" : "line-clamp-3"}>{bubble}</span>
              </p>
            )}
          </div>
        );
      })}
    </div>
  );
}

/** The last roll. A tap opens this round's and the one before's. */
function LastResult({ judgements }: { judgements: Judgement[] }): ReactNode {
  const [open, setOpen] = useState(false);
  const last = judgements.at(-1);
  return (
    <div className="relative grid h-11 justify-center px-1 low:empty:h-1">
      {last && (
        <button
          key={last.id}
          type="button"
          onClick={() => setOpen(true)}
          className="flex animate-rise items-center gap-2 rounded-t-2xl bg-surface px-3 text-sm font-extrabold shadow"
        >
          <span className="sr-only">Results. </span>
          <span className="flex shrink-0 gap-1">
            {last.dice.map(({ label, faces, hitOn }) => (
              <PipDice key={label} faces={faces} hitOn={hitOn} className="size-9 animate-pop" />
            ))}
          </span>
          <span className="truncate">{last.verdict}</span>
        </button>
      )}
      {open && (
        <Drawer title="Results" onClose={() => setOpen(false)}>
          <Results judgements={judgements} />
        </Drawer>
      )}
    </div>
  );
}

export default function Board({ view }: BoardProps<RingView>): ReactNode {
  const { figures, judgements } = view.board;
  return (
    <div
      className="relative grid min-h-0 grid-rows-[1fr_auto] overflow-hidden [container:board/size] md:[--largest-token:16rem]"
      style={{ background: PAGE }}
    >
      <Backdrop />
      <Ranks view={view} className="pb-0!">
        {(tokens) => (
          <Team view={view} mons={figures.filter((mon) => tokens.some(({ id }) => id === mon.id))} />
        )}
      </Ranks>
      <LastResult judgements={judgements} />
    </div>
  );
}

"use client";

import clsx from "clsx";
import { Lock, Zap } from "lucide-react";
import { useLayoutEffect, useRef, type ReactNode, type RefObject } from "react";
import { Badge } from "@/components/ui/badge";
import { VERDICT_NAMES } from "@/lib/rules/voltage/vocabulary";
import type { Reveal, WagerView } from "@/lib/rules/voltage/wager/types";

const FACE = "col-start-1 row-start-1 grid place-items-center rounded-xl border-2 backface-hidden";

interface StakeProps {
  who: string;
  /** Null while it lies face down. */
  amount: number | null;
  placed: boolean;
  note: string;
  /** The GM's card turns after the player's. */
  late?: boolean;
}

function StakeCard({ who, amount, placed, note, late }: StakeProps): ReactNode {
  return (
    <div className="flex flex-1 flex-col items-center gap-1 text-center perspective-normal">
      <p className="w-full truncate text-sm font-bold">{who}</p>
      <div
        className={clsx(
          "grid h-24 w-20 transition-transform duration-500 transform-3d",
          amount !== null && "rotate-y-180 starting:rotate-y-0",
          late && "motion-safe:delay-700",
        )}
      >
        <span
          aria-hidden
          className={clsx(
            FACE,
            placed ? "border-accent bg-accent text-on-accent shadow-md" : "border-dashed text-muted",
          )}
        >
          {placed ? <Zap size={32} className="fill-current" /> : <Lock size={20} />}
        </span>
        <span
          className={clsx(FACE, "rotate-y-180 border-accent bg-surface text-4xl font-extrabold shadow-md")}
        >
          {amount}
        </span>
      </div>
      <p className="text-xs text-muted">{note}</p>
    </div>
  );
}

const VERDICT_LOOKS = {
  success: "border-good/40 bg-good/10 text-good",
  cost: "border-warn/40 bg-warn/10 text-warn",
  failure: "border-bad/40 bg-bad/10 text-bad",
};

function VerdictBanner({ stake, bonus, gmStake, verdict }: Reveal): ReactNode {
  const compared = { success: "beats", cost: "ties", failure: "falls short of" }[verdict];
  return (
    <div
      role="status"
      className={clsx(
        "rounded-xl border p-2 text-center transition duration-300 motion-safe:delay-[1300ms] starting:scale-125 starting:opacity-0",
        VERDICT_LOOKS[verdict],
      )}
    >
      <p className="text-xl font-extrabold">{VERDICT_NAMES[verdict]}</p>
      <p className="text-sm text-ink">
        {stake} + {bonus} = <strong>{stake + bonus}</strong> {compared} <strong>{gmStake}</strong>
      </p>
    </div>
  );
}

/** What follows the cards says how it ended, so it waits until both have turned. */
function useSuspense(revealed: boolean): RefObject<HTMLDivElement | null> {
  const table = useRef<HTMLDivElement>(null);
  const seen = useRef(revealed);
  useLayoutEffect(() => {
    if (revealed === seen.current || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    seen.current = revealed;
    for (let next = table.current?.nextElementSibling; next; next = next.nextElementSibling) {
      next.animate({ opacity: [0, 1] }, { delay: 1400, duration: 300, fill: "backwards" });
    }
  }, [revealed]);
  return table;
}

export default function WagerTable({ view }: { view: WagerView }): ReactNode {
  const { trainer, bonuses, ante, plot, reveal, staked, ownStake, stage } = view;
  const sealed = ownStake === null ? "Sealed" : `Sealed: you staked ${ownStake}`;
  const table = useSuspense(reveal !== null);
  return (
    <>
      <div ref={table} className="space-y-3">
        {(reveal || stage === "stakes") && (
          <div className="mx-auto flex max-w-sm items-center">
            <StakeCard
              who={trainer}
              amount={reveal?.stake ?? null}
              placed={staked || reveal !== null}
              note={
                reveal
                  ? reveal.bonus
                    ? `and a bonus of ${reveal.bonus}`
                    : "with no bonus"
                  : staked
                    ? sealed
                    : "Yet to stake"
              }
            />
            <span className="eyebrow shrink-0">against</span>
            <StakeCard
              late
              who="The GM"
              amount={reveal?.gmStake ?? null}
              placed={reveal !== null}
              note={reveal ? "from the stockpile" : `Can stake up to ${view.stockpile}`}
            />
          </div>
        )}
        <p className="flex flex-wrap justify-center gap-1 empty:hidden">
          {view.practice && <Badge>Practice: nothing here lasts</Badge>}
          {plot && <Badge tone="info">Plot wager</Badge>}
          {bonuses.map(({ id, name, value, struck }) => (
            <Badge key={id} tone={struck ? "plain" : "accent"}>
              <span className={clsx(struck && "line-through")}>
                {name} +{value}
              </span>{" "}
              {struck && "struck"}
            </Badge>
          ))}
          {ante > 0 && <Badge tone="warn">Ante {ante}</Badge>}
        </p>
        {reveal && <VerdictBanner {...reveal} />}
      </div>
      {stage !== "closed" && view.aftermath.length > 0 && (
        <p className="text-center text-sm">{view.aftermath.join(" ")}</p>
      )}
    </>
  );
}

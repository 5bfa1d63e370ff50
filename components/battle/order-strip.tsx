import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import type { BattleView } from "@/lib/rules/core/battle/types";
import { Portrait } from "../ui/portrait";
import { Seats } from "./seats";
import { sideColour } from "./sides";

/** In words: who is ready, the round's turn order, or the result. */
export function OrderStrip({ view }: { view: BattleView }): ReactNode {
  if (view.phase === "lobby") return <Seats view={view} />;
  if (view.result) {
    return (
      <div className="animate-rise rounded-2xl bg-accent px-4 py-3 text-center text-on-accent">
        <p className="text-lg font-extrabold">{view.result.text}</p>
        {view.settlement.map((line, index) => (
          <p key={index} className="text-sm">
            {line}
          </p>
        ))}
      </div>
    );
  }
  return (
    <ol aria-label="Turn order" className="flex flex-wrap items-center gap-1">
      <li className="eyebrow mr-1">Round {view.round}</li>
      {view.order.map(({ id, acting, note }, index) => {
        const token = view.tokens.find((each) => each.id === id);
        if (!token) return null;
        return (
          <li
            key={`${id}-${index}`}
            aria-current={acting ? "step" : undefined}
            style={{ borderBottomColor: sideColour(view, token.side) }}
            className={clsx(
              "flex items-center gap-1 rounded-lg border border-b-[3px] py-0.5 pr-2 pl-1 text-xs font-semibold transition",
              acting ? "bg-accent text-on-accent" : "bg-surface",
              token.out && "text-muted line-through",
            )}
          >
            {acting && <ChevronRight size={12} aria-hidden />}
            <Portrait sheetId={token.sheetId} form={token.form} size={20} />
            <span className="max-w-28 truncate">{token.name}</span>
            {note && <span className="font-normal">· {note}</span>}
          </li>
        );
      })}
    </ol>
  );
}

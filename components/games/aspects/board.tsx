"use client";

import { Check, Lock, Swords } from "lucide-react";
import type { ReactNode } from "react";
import { TokenCard } from "@/components/battle/token";
import { Badge } from "@/components/ui/badge";
import { blowText } from "@/lib/rules/aspects/contest/describe";
import type { Figure, Judgement, RingView, View } from "@/lib/rules/aspects/contest/types";
import type { BoardProps } from "../screens";
import { Pips } from "./pips";
import { ToldRoll } from "./told-roll";
import { Words } from "./words";

function Bubble({
  mon: { declaration, hasDeclared, judged },
  judging,
}: {
  mon: Figure;
  judging: boolean;
}): ReactNode {
  const sealed = !judging && hasDeclared && (
    <Badge tone="info">
      <Lock size={12} aria-hidden /> Sealed
    </Badge>
  );
  if (!declaration)
    return sealed || <p className="text-sm text-muted">{judging ? "Declares next round" : "Thinking…"}</p>;
  return (
    <div className="space-y-1 rounded-2xl rounded-tl-sm border p-2">
      <p className="font-semibold">{declaration.action}</p>
      {declaration.intent && <p className="text-sm text-muted">Hoping for: {declaration.intent}</p>}
      <div className="flex flex-wrap gap-1 empty:hidden">
        {sealed}
        {declaration.harm && (
          <Badge tone="bad">
            <Swords size={12} aria-hidden /> Means harm
          </Badge>
        )}
        {judged && (
          <Badge tone="good">
            <Check size={12} aria-hidden /> Judged
          </Badge>
        )}
      </div>
    </div>
  );
}

function Contestant({ view, mon }: { view: View; mon: Figure }): ReactNode {
  return (
    <TokenCard view={view} id={mon.id} size={88}>
      {view.board.hits && <Pips {...mon} />}
      <Words label="Aspects" kind="aspect" words={mon.aspects} />
      {view.phase === "fight" && !mon.out && <Bubble mon={mon} judging={view.board.judging} />}
    </TokenCard>
  );
}

function Result({ judgement }: { judgement: Judgement }): ReactNode {
  const { round, title, blow, story } = judgement;
  return (
    <ToldRoll told={{ ...judgement, title: `Round ${round}: ${title}` }}>
      {blow && <p className="font-bold">{blowText(blow)}</p>}
      {story.map(({ by, text }, index) => (
        <p key={index} className="w-full border-l-2 border-accent pl-2 text-sm whitespace-pre-line">
          <strong>{by}:</strong> {text}
        </p>
      ))}
    </ToldRoll>
  );
}

export default function Board({ view }: BoardProps<RingView>): ReactNode {
  const { figures, judgements } = view.board;
  return (
    <div className="space-y-3">
      <div className="grid items-start gap-3 sm:grid-cols-2">
        {view.sides.map((side) => (
          <div key={side.id} className="space-y-2">
            {figures
              .filter((mon) => mon.side === side.id)
              .map((mon) => (
                <Contestant key={mon.id} view={view} mon={mon} />
              ))}
          </div>
        ))}
      </div>
      {judgements.toReversed().map((judgement) => (
        <Result key={judgement.id} judgement={judgement} />
      ))}
    </div>
  );
}

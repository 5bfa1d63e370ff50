import { ArrowDownToLine, Crown } from "lucide-react";
import type { ReactNode } from "react";
import { TokenCard } from "@/components/battle/token";
import { Badge } from "@/components/ui/badge";
import { signed } from "@/lib/rules/core/words";
import { clashOf, fallOf, figureById, isOut } from "@/lib/rules/soakmod/battle/scene";
import type { Fall, Figure, View } from "@/lib/rules/soakmod/battle/types";
import { defensePool } from "@/lib/rules/soakmod/pools";
import type { Size } from "@/lib/rules/soakmod/vocabulary";
import { WoundBoxes } from "./wound-boxes";

const PORTRAITS: Record<Size, number> = { Tiny: 22, Small: 32, Medium: 42, Large: 54, Huge: 68 };

function Falling({ view, fall }: { view: View; fall: Fall }): ReactNode {
  const name = (id: string): string => figureById(view.board.fighters, id).name;
  return (
    <p className="flex gap-1 rounded-lg bg-bad/10 px-1.5 py-1 text-xs font-semibold text-bad">
      <ArrowDownToLine size={14} aria-hidden />
      <span>
        Falling: lands in round {fall.round}, on {name(fall.at)}&apos;s turn
        {fall.onto && `, on top of ${name(fall.onto)}`}
      </span>
    </p>
  );
}

function Conditions({ view, figure }: { view: View; figure: Figure }): ReactNode {
  const clash = clashOf(view.board, figure);
  return (
    <div className="flex flex-wrap gap-1 empty:hidden">
      {clash?.controller === figure.id && (
        <Badge tone="accent">
          <Crown size={12} aria-hidden /> In control
        </Badge>
      )}
      {clash?.held === figure.id && <Badge tone="warn">{clash.pinnedIn === null ? "Held" : "Pinned"}</Badge>}
      {figure.struggle > 0 && <Badge>Struggling {signed(figure.struggle)}</Badge>}
      {figure.statuses.map((status) => (
        <Badge key={status} tone="bad">
          {status}
        </Badge>
      ))}
      {figure.stunImmune && <Badge>Immune to Stun</Badge>}
      {figure.guard === "firm" && <Badge tone="good">Standing firm</Badge>}
      {figure.guard === "open" && <Badge tone="warn">Open after All-out</Badge>}
      {figure.holding && <Badge tone="info">Holding back</Badge>}
      {figure.winded && <Badge tone="warn">Loses this turn</Badge>}
    </div>
  );
}

export function DigimonToken({ view, figure }: { view: View; figure: Figure }): ReactNode {
  const { form } = figure;
  const fall = fallOf(view.board, figure);
  const defense = defensePool(form.defense, figure.guard, figure.statuses, false).dice;
  return (
    <TokenCard view={view} id={figure.id} size={PORTRAITS[form.size]} className="w-36 grow sm:w-48 sm:grow-0">
      <p className="text-xs leading-tight text-muted">
        {form.name} · {form.size}
        {form.flyer && " · Flyer"}
        <br />
        Attack <b className="text-ink">{form.attack}</b> · Defense <b className="text-ink">{defense}</b>
      </p>
      <WoundBoxes wounds={figure.wounds} boxes={figure.boxes} />
      {!isOut(figure) && <Conditions view={view} figure={figure} />}
      {fall && <Falling view={view} fall={fall} />}
    </TokenCard>
  );
}

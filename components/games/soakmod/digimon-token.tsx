import {
  ArrowDownToLine,
  BicepsFlexed,
  Crown,
  Hourglass,
  Link2,
  Shield,
  ShieldCheck,
  ShieldOff,
  SkipForward,
  Zap,
} from "lucide-react";
import type { ReactNode } from "react";
import { Gauge } from "@/components/battle/gauge";
import { marksAmong, type Mark } from "@/components/battle/marks";
import { Token } from "@/components/battle/token";
import { listOf, signed } from "@/lib/rules/core/words";
import { clashOf, fallOf, figureById } from "@/lib/rules/soakmod/battle/scene";
import type { Figure, View } from "@/lib/rules/soakmod/battle/types";
import type { Size } from "@/lib/rules/soakmod/vocabulary";

const SCALES: Record<Size, number> = { Tiny: 0.62, Small: 0.74, Medium: 0.86, Large: 0.94, Huge: 1 };

export function marksOf({ board }: View, figure: Figure): Mark[] {
  const name = (id: string): string => figureById(board.fighters, id).name;
  const clash = clashOf(board, figure);
  const fall = fallOf(board, figure);
  const onto = fall?.onto ? `, on top of ${name(fall.onto)}` : "";
  return marksAmong([
    [
      fall && `Falling: lands in round ${fall.round}, on ${name(fall.at)}'s turn${onto}`,
      ArrowDownToLine,
      "bad",
    ],
    [clash?.controller === figure.id && `In control of ${name(clash.held)}`, Crown, "accent"],
    [
      clash?.held === figure.id &&
        `${clash.pinnedIn === null ? "Held" : "Pinned"} by ${name(clash.controller)}`,
      Link2,
      "warn",
    ],
    [listOf(figure.statuses), Zap, "bad"],
    [figure.winded && "Loses this turn", SkipForward, "warn"],
    [figure.guard === "firm" && "Standing firm", Shield, "good"],
    [figure.guard === "open" && "Open after All-out", ShieldOff, "warn"],
    [figure.holding && "Holding back", Hourglass, "info"],
    [figure.struggle > 0 && `Struggling ${signed(figure.struggle)}`, BicepsFlexed, "plain"],
    [figure.stunImmune && "Immune to Stun", ShieldCheck, "plain"],
  ]);
}

export function DigimonToken({ view, figure }: { view: View; figure: Figure }): ReactNode {
  const { id, form, wounds, boxes } = figure;
  return (
    <Token view={view} id={id} marks={marksOf(view, figure)} scale={SCALES[form.size]}>
      <Gauge label="Wound boxes left" value={Math.max(0, boxes - wounds)} max={boxes} />
    </Token>
  );
}

"use client";

import { Flame, Lock, Skull } from "lucide-react";
import type { ReactNode } from "react";
import { TokenCard } from "@/components/battle/token";
import { Badge } from "@/components/ui/badge";
import { Bar } from "@/components/ui/bar";
import { actionText } from "@/lib/rules/spheres/battle/action-text";
import { attributeOf, hostOf, hpOf, isUp, stageOf } from "@/lib/rules/spheres/battle/fighter";
import { floorOf } from "@/lib/rules/spheres/battle/harm";
import { asPlanned } from "@/lib/rules/spheres/battle/preview";
import type { Fighter, View } from "@/lib/rules/spheres/battle/types";
import { ATTRIBUTE_NAMES, figure } from "@/lib/rules/spheres/vocabulary";

const FATES = {
  fighting: null,
  removed: null,
  fainted: "Fainted",
  killed: "Killed",
  forfeited: "Automatic loss",
};

interface Props {
  view: View;
  fighter: Fighter;
}

export function FighterCard({ view, fighter }: Props): ReactNode {
  if (fighter.fusedInto) {
    return (
      <TokenCard view={view} id={fighter.id}>
        <Badge tone="info">Fused with {hostOf(view.board.fighters, fighter.id).name}</Badge>
      </TokenCard>
    );
  }
  const max = attributeOf(fighter, "hp");
  const floor = floorOf(fighter);
  const hp = Math.max(floor, hpOf(fighter));
  return (
    <TokenCard view={view} id={fighter.id} size={44}>
      <Bar label="HP" value={hp} max={max} text={`${figure(hp)} / ${figure(max)}`} />
      {floor < 0 && (
        <Bar label="To death" value={Math.min(max, hp - floor)} max={max} text={figure(hp - floor)} />
      )}
      <dl className="flex flex-wrap gap-x-2 text-xs sm:gap-x-6">
        {(["attack", "defense", "speed"] as const).map((attribute) => (
          <div key={attribute}>
            <dt className="text-[0.65rem] text-muted">{ATTRIBUTE_NAMES[attribute]}</dt>
            <dd className="font-bold tabular-nums">{figure(attributeOf(fighter, attribute))}</dd>
          </div>
        ))}
      </dl>
      <Conditions view={view} fighter={fighter} />
      {fighter.powers.length > 0 && (
        <p className="text-xs text-muted">
          {fighter.powers
            .map(({ name, level, offUntil }) => `${name} ${level}${offUntil > 0 ? " (Disabled)" : ""}`)
            .join(", ")}
        </p>
      )}
      {view.phase === "fight" && isUp(fighter) && <Plan view={view} fighter={fighter} />}
    </TokenCard>
  );
}

function Conditions({ fighter }: Props): ReactNode {
  const { stance, fate, huntedBy, burnOut, dealt } = fighter;
  const guts = Math.max(...fighter.bodies.map((body) => body.guts));
  const stage = stageOf(fighter);
  const up = isUp(fighter);
  return (
    <div className="flex flex-wrap gap-1 empty:hidden">
      {FATES[fate] && <Badge tone="bad">{FATES[fate]}</Badge>}
      {guts > 1 && <Badge tone="accent">Guts × {guts}</Badge>}
      {stage > 0 && <Badge tone="good">Stage {stage}</Badge>}
      {up && stance !== "Normal" && (
        <Badge tone={stance === "Strong" ? "warn" : "info"}>
          {stance}: Defense {figure(attributeOf(fighter, "defense", stance))}
        </Badge>
      )}
      {burnOut && (
        <Badge tone="warn">
          <Flame size={12} aria-hidden /> Burnt out
        </Badge>
      )}
      {up && huntedBy.length > 0 && (
        <Badge tone="bad">
          <Skull size={12} aria-hidden /> Marked to die
        </Badge>
      )}
      {dealt > 0 && <Badge>Dealt {figure(dealt)}</Badge>}
    </div>
  );
}

/** Everyone sees who has chosen. Only its own player sees what. */
function Plan({ view: { board }, fighter }: Props): ReactNode {
  const action = board.actions[fighter.id];
  const burn = board.catalogue.find(({ id }) => id === board.burns[fighter.id]);
  const chosen = board.chosen.includes(fighter.id);
  return (
    <p className="flex items-start gap-1 border-t pt-1 text-xs font-medium">
      {chosen && <Lock size={12} aria-hidden className="mt-0.5" />}
      <span>
        {action
          ? actionText(board.fighters, asPlanned(board, fighter), action)
          : chosen
            ? "Has chosen"
            : "Choosing…"}
        {burn && ` (with Burn-Out: ${burn.name})`}
      </span>
    </p>
  );
}

"use client";

import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { MarkList } from "@/components/battle/marks";
import type { CombatantProps } from "@/components/games/screens";
import { Badge } from "@/components/ui/badge";
import { Bar } from "@/components/ui/bar";
import { actionText } from "@/lib/rules/spheres/battle/action-text";
import { attributeOf, hpOf } from "@/lib/rules/spheres/battle/fighter";
import { floorOf } from "@/lib/rules/spheres/battle/harm";
import { asPlanned } from "@/lib/rules/spheres/battle/preview";
import type { BoardView } from "@/lib/rules/spheres/battle/types";
import { effectText } from "@/lib/rules/spheres/abilities/workings";
import { ATTRIBUTE_NAMES, figure } from "@/lib/rules/spheres/vocabulary";
import { marksOf } from "./fighter-token";

const FATES = {
  fighting: null,
  removed: null,
  fainted: "Fainted",
  killed: "Killed",
  forfeited: "Automatic loss",
};

export default function FighterDetails({ view, id }: CombatantProps<BoardView>): ReactNode {
  const { board } = view;
  const fighter = board.fighters.find((each) => each.id === id);
  if (!fighter) return null;
  const marks = <MarkList marks={marksOf(view, fighter)} />;
  if (fighter.fusedInto) return marks;
  const max = attributeOf(fighter, "hp");
  const floor = floorOf(fighter);
  const hp = Math.max(floor, hpOf(fighter));
  // Everyone sees who has chosen. Only its own player sees what.
  const action = board.actions[id];
  const burn = board.catalogue.find((ability) => ability.id === board.burns[id]);
  return (
    <>
      {FATES[fighter.fate] && <Badge tone="bad">{FATES[fighter.fate]}</Badge>}
      <Bar label="HP" value={hp} max={max} text={`${figure(hp)} / ${figure(max)}`} />
      {floor < 0 && (
        <Bar label="To death" value={Math.min(max, hp - floor)} max={max} text={figure(hp - floor)} />
      )}
      <dl className="grid grid-cols-4 gap-1 text-center leading-tight">
        {[
          ...(["attack", "defense", "speed"] as const).map((attribute) => ({
            name: ATTRIBUTE_NAMES[attribute],
            value: attributeOf(fighter, attribute),
          })),
          { name: "Dealt", value: fighter.dealt },
        ].map(({ name, value }) => (
          <div key={name} className="rounded-xl bg-sunken py-1">
            <dt className="text-xs text-muted">{name}</dt>
            <dd className="font-extrabold tabular-nums">{figure(value)}</dd>
          </div>
        ))}
      </dl>
      {marks}
      <ul className="space-y-1 text-sm empty:hidden">
        {[...fighter.powers, ...(fighter.penalties ?? [])].map((power) => (
          <li key={power.id}>
            <strong>
              {power.name} {power.level}
            </strong>
            {power.offUntil > 0 && " (Disabled)"}{" "}
            <span className="text-muted">{effectText(power, power.level)}</span>
          </li>
        ))}
      </ul>
      {(action || burn) && (
        <p className="flex items-center gap-1.5 text-sm font-medium">
          <Lock size={14} aria-hidden />
          {action ? actionText(board.fighters, asPlanned(board, fighter), action) : "Choosing…"}
          {burn && ` (with Burn-Out: ${burn.name})`}
        </p>
      )}
    </>
  );
}

"use client";

import { MapPin } from "lucide-react";
import type { ReactNode } from "react";
import { MarkList } from "@/components/battle/marks";
import { Badge } from "@/components/ui/badge";
import { Bar } from "@/components/ui/bar";
import { plural, signed } from "@/lib/rules/core/words";
import type { Scene } from "@/lib/rules/portal/battle/types";
import { severableOf, statOf, type Condition } from "@/lib/rules/portal/body";
import { itemLines, MODIFIED_NAMES, passiveLines } from "@/lib/rules/portal/wording";
import type { CombatantProps } from "../screens";
import { marksOf } from "./character-token";
import { TechniqueList } from "./technique-list";

const FATES = { dead: "Dead", dropped: "Dropped", fled: "Disengaged" };

function conditionText({ part, turnsLeft }: Condition): string {
  const what =
    part.kind === "burn"
      ? `${part.dice} damage each turn`
      : `${signed(part.amount)} ${MODIFIED_NAMES[part.what]}`;
  return turnsLeft === null ? what : `${what}, ${plural(turnsLeft, "turn")} left`;
}

export default function CharacterDetails({ view, id }: CombatantProps<Scene>): ReactNode {
  const figure = view.board.fighters.find((each) => each.id === id);
  if (!figure) return null;
  const { fate, position, conditions, passives, modes, inventory } = figure;
  const parts = severableOf(figure).map(({ name }) => name);
  const lines = [
    ...conditions.map((condition) => [condition.name, conditionText(condition)]),
    ...passives
      .filter((passive) => passive.parts.length > 0)
      .map((passive) => [passive.name, passiveLines({ ...passive, severable: [] }).join(" ")]),
    ...(parts.length > 0 ? [["Can be severed", parts.join(", ")]] : []),
    ...inventory.map((item) => [`Carries ${item.name}`, itemLines(item).join(" ")]),
  ];
  return (
    <>
      {fate && <Badge>{FATES[fate]}</Badge>}
      <Bar label="Health" value={figure.health} max={statOf(figure, "health")} />
      <Bar label="Energy" tone="info" value={figure.energy} max={statOf(figure, "stamina")} />
      <MarkList marks={marksOf(figure)} />
      <ul className="space-y-1 text-sm text-muted">
        <li>Speed {statOf(figure, "speed")}</li>
        {position && (
          <li className="flex items-center gap-1">
            <MapPin size={14} aria-hidden /> {position}
          </li>
        )}
        {lines.map(([name, text], index) => (
          <li key={index}>
            <b className="text-ink">
              {name}
              {text && ":"}
            </b>{" "}
            {text}
          </li>
        ))}
      </ul>
      <TechniqueList modes={modes} inPlay />
    </>
  );
}

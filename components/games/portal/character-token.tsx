import { HeartCrack, MapPin, Scissors, Shield, SkipForward } from "lucide-react";
import type { ReactNode } from "react";
import { TokenCard } from "@/components/battle/token";
import { Badge } from "@/components/ui/badge";
import { Bar } from "@/components/ui/bar";
import { plural, signed } from "@/lib/rules/core/words";
import type { Figure, View } from "@/lib/rules/portal/battle/types";
import { isNearDeath, severableOf, statOf, type Condition } from "@/lib/rules/portal/body";
import { MODIFIED_NAMES, passiveLines } from "@/lib/rules/portal/wording";

const FATES = { dead: "Dead", dropped: "Dropped", fled: "Disengaged" };

function conditionText({ part, turnsLeft }: Condition): string {
  const what =
    part.kind === "burn"
      ? `${part.dice} damage each turn`
      : `${signed(part.amount)} ${MODIFIED_NAMES[part.what]}`;
  return turnsLeft === null ? what : `${what}, ${plural(turnsLeft, "turn")} left`;
}

function Marks({ figure }: { figure: Figure }): ReactNode {
  return (
    <div className="flex flex-wrap gap-1 empty:hidden">
      {isNearDeath(figure) && (
        <Badge tone="bad">
          <HeartCrack size={12} aria-hidden /> Near Death
        </Badge>
      )}
      {figure.block > 0 && (
        <Badge tone="info">
          <Shield size={12} aria-hidden /> Block {figure.block}
        </Badge>
      )}
      {figure.skips && (
        <Badge tone="warn">
          <SkipForward size={12} aria-hidden /> Skips a turn
        </Badge>
      )}
      {figure.severed.map((part) => (
        <Badge key={part} tone="bad">
          <Scissors size={12} aria-hidden /> {part} severed
        </Badge>
      ))}
      {figure.readied && <Badge tone="accent">Readied: {figure.readied.name}</Badge>}
      {figure.willing && <Badge tone="good">Lets them go</Badge>}
    </div>
  );
}

export function CharacterToken({ view, figure }: { view: View; figure: Figure }): ReactNode {
  const { fate, position, conditions, passives } = figure;
  const parts = severableOf(figure).map(({ name }) => name);
  return (
    <TokenCard view={view} id={figure.id} size={40}>
      <Bar label="Health" value={figure.health} max={statOf(figure, "health")} />
      {fate ? (
        <Badge>{FATES[fate]}</Badge>
      ) : (
        <>
          <Bar label="Energy" tone="info" value={figure.energy} max={statOf(figure, "stamina")} />
          <Marks figure={figure} />
          <ul className="space-y-0.5 text-xs text-muted">
            <li>Speed {statOf(figure, "speed")}</li>
            {position && (
              <li className="flex gap-1">
                <MapPin size={12} aria-hidden className="mt-0.5" /> {position}
              </li>
            )}
            {conditions.map((condition, index) => (
              <li key={index}>
                <b className="text-ink">{condition.name}:</b> {conditionText(condition)}
              </li>
            ))}
            {passives
              .filter((passive) => passive.parts.length > 0)
              .map((passive, index) => (
                <li key={index}>
                  <b className="text-ink">{passive.name}:</b>{" "}
                  {passiveLines({ ...passive, severable: [] }).join(" ")}
                </li>
              ))}
            {parts.length > 0 && <li>Can be severed: {parts.join(", ")}</li>}
          </ul>
        </>
      )}
    </TokenCard>
  );
}

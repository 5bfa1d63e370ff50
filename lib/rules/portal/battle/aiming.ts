import { tokenOption } from "../../core/battle/helpers";
import { pick, type Field, type PickOption } from "../../core/choice";
import { percent } from "../../core/words";
import { isNearDeath, severableOf } from "../body";
import { diceOf, forecast } from "../damage";
import type { Move } from "../parts";
import { partsText } from "../wording";
import { alliesOf, enemiesOf, targetsOf } from "./scene";
import type { Figure } from "./types";

export function isHarmful({ parts }: Move): boolean {
  return parts.some((part) => {
    if ("onUser" in part && part.onUser) return false;
    if (part.kind === "modifier") return part.amount < 0 !== (part.what === "taken");
    return part.kind === "damage" || part.kind === "drain" || part.kind === "burn";
  });
}

/** The likely result on one target. */
function outlook(move: Move, self: Figure, target: Figure): string | undefined {
  const hit = forecast(move.parts, self, target);
  if (!hit)
    return isNearDeath(target) && diceOf(move.parts, "heal").length > 0
      ? "Near Death: fails half the time"
      : undefined;
  const range = hit.low === hit.high ? `${hit.low} damage` : `${hit.low} to ${hit.high} damage`;
  const fate = isNearDeath(target) ? "kill" : target.frail ? "drop them" : "leave them Near Death";
  return hit.floors > 0 ? `${range} · ${percent(hit.floors)} to ${fate}` : range;
}

/** portal.sever: asks for a part, if the move severs and these targets have any left. */
function aimFields(move: Move, self: Figure, targets: Figure[]): Field[] {
  if (!move.parts.some(({ kind }) => kind === "sever")) return [];
  const options = new Map<string, PickOption>();
  for (const target of targets) {
    const chance = percent(forecast(move.parts, self, target)?.maximum ?? 0);
    for (const { name, parts } of severableOf(target)) {
      options.set(name, {
        value: name,
        label: name,
        detail: `${chance} to sever. ${partsText(parts)}`.trim(),
      });
    }
  }
  return options.size > 0 ? [pick("aim", "Part to sever", [...options.values()])] : [];
}

export function targetOption(self: Figure, target: Figure): PickOption {
  const note = target.id === self.id ? " (self)" : target.side === self.side ? " (ally)" : "";
  return { ...tokenOption(target), label: `${target.name}${note}` };
}

export function moveTargetFields(figures: Figure[], self: Figure, move: Move): Field[] {
  if (move.target !== "one") return aimFields(move, self, targetsOf(figures, self, move));
  const [enemies, allies] = [enemiesOf(figures, self), alliesOf(figures, self)];
  const options = (isHarmful(move) ? [...enemies, ...allies] : [...allies, ...enemies]).map((target) => ({
    detail: outlook(move, self, target),
    next: aimFields(move, self, [target]),
    ...targetOption(self, target),
  }));
  return [pick("target", "Target", options)];
}

import { tokenOption } from "../../core/battle/helpers";
import { pick, type Choice, type PickOption } from "../../core/choice";
import { percent } from "../../core/words";
import { attackTags } from "../form";
import { poolText } from "../pools";
import { STYLE_NAMES, type Style } from "../vocabulary";
import { attackBar, barredAll, styleBar, targetBar } from "./limits";
import { COSTS, oddsOf, poolsFor, type Pools } from "./outlook";
import { clashOf, othersOf } from "./scene";
import type { Figure, View } from "./types";

/** A choice of the Digimon whose turn it is, less the seat and decision that all of them share. */
export type TurnChoice = Omit<Choice, "seat" | "decision">;

function labelOf(self: Figure, target: Figure): string {
  return target.side === self.side ? `${target.name} (ally)` : target.name;
}

export function targetOption(self: Figure, target: Figure): PickOption {
  return { ...tokenOption(target), label: labelOf(self, target) };
}

function preview(view: View, pools: Pools): string {
  const { chance, average } = oddsOf(view, pools);
  const against = pools.defense ? `against ${poolText(pools.defense)}` : "with Crash";
  return `${poolText(pools.offense)} ${against} · ${percent(chance)} to damage, ${average.toFixed(1)} on average`;
}

function aimAt(view: View, self: Figure, style: Style, target: Figure): PickOption {
  const disabled = targetBar(view.board, self, style, target);
  if (disabled) return { disabled, ...targetOption(self, target) };
  const options = self.form.attacks.map((attack, index): PickOption => {
    const option = { value: String(index), label: `${attack.name} (${attackTags(attack)})` };
    const bar = attackBar(view.board, self, style, target, attack);
    if (bar) return { disabled: bar, ...option };
    return { detail: preview(view, poolsFor(view.board, self, target, style, attack.range)), ...option };
  });
  const first = options.find((option) => !option.disabled);
  return {
    detail: first?.detail,
    next: [{ kind: "pick", name: "attack", label: "Attack", options, initial: first?.value }],
    ...targetOption(self, target),
  };
}

/** The button previews the first attack that it allows, on the first in reach: foes come before allies. */
function headline(view: View, self: Figure, style: Style, targets: Figure[]): string | undefined {
  for (const target of targets) {
    const attack = self.form.attacks.find((each) => !attackBar(view.board, self, style, target, each));
    if (!attack) continue;
    const pools = poolsFor(view.board, self, target, style, attack.range);
    const odds = `${percent(oddsOf(view, pools).chance)} to damage ${labelOf(self, target)}`;
    return `${poolText(pools.offense)} · ${odds}${COSTS[style] ? ` · ${COSTS[style]}` : ""}`;
  }
}

export function attackChoice(view: View, self: Figure, style: Style): TurnChoice {
  const held = clashOf(view.board, self)?.held;
  const targets = othersOf(view.board, self).sort((a, b) => Number(b.id === held) - Number(a.id === held));
  const disabled =
    styleBar(view.board, self, style) ??
    barredAll(targets, (target) => targetBar(view.board, self, style, target));
  return {
    command: { type: "attack", style },
    label: STYLE_NAMES[style],
    group: "Attack",
    disabled,
    direct: style === "standard",
    detail: disabled ? undefined : headline(view, self, style, targets),
    fields: () => [
      pick(
        "target",
        "Target",
        targets.map((target) => aimAt(view, self, style, target)),
      ),
    ],
  };
}

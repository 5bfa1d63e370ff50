import { refuse, type Refusal } from "../../core/refusal";
import type { Attack } from "../form";
import { STYLE_NAMES, STYLE_RULES, type Range, type Style } from "../vocabulary";
import { clashOf, fallOf, isClose, othersOf } from "./scene";
import type { Figure, Scene } from "./types";

/** Why an action is forbidden, or nothing if it is allowed. */
export type Bar = Refusal | undefined;

const ONLY: Partial<Record<Style, Range>> = { charge: "Melee", fallback: "Ranged", "point-blank": "Ranged" };

export function inClash(scene: Scene, self: Figure, rule = "soakmod.clash"): Bar {
  return clashOf(scene, self) && refuse(rule, `${self.name} can't do this in a Clash.`);
}

export function notInControl(scene: Scene, self: Figure, rule: string): Bar {
  if (clashOf(scene, self)?.controller !== self.id)
    return refuse(rule, `${self.name} must be in control of a Clash.`);
}

export function afterHolding(scene: Scene): Bar {
  if (scene.turn?.held) return refuse("soakmod.hold-back", "A held action is a Standard Attack or a Shift.");
}

export function cantMove(scene: Scene, self: Figure): Bar {
  if (self.statuses.includes("Paralysis"))
    return refuse("soakmod.status", `${self.name} is paralysed, and can't move.`);
  return inClash(scene, self);
}

export function nobodyClose(scene: Scene, self: Figure, rule: string): Bar {
  if (!othersOf(scene, self).some((other) => isClose(self, other))) return refuse(rule, "Nobody is Close.");
}

export function cantApproach(self: Figure, target: Figure, rule: string): Bar {
  if (isClose(self, target)) return refuse(rule, `${target.name} is already Close.`);
  if (target.inAir && !self.inAir) {
    return refuse("soakmod.fly", `${target.name} is in the air, out of reach from the ground.`);
  }
}

export function cantClashWith(scene: Scene, self: Figure, target: Figure): Bar {
  if (!isClose(self, target)) return refuse("soakmod.clash", `${target.name} is Far. A Clash needs Close.`);
  if (clashOf(scene, target)) return refuse("soakmod.clash", `${target.name} is already in a Clash.`);
  if (fallOf(scene, target)) return refuse("soakmod.status-fall", `${target.name} is falling.`);
}

export function cantTossAt(scene: Scene, self: Figure, target: Figure): Bar {
  if (isClose(self, target))
    return refuse("soakmod.toss", `${target.name} is Close. Toss at one that is Far.`);
  if (target.inAir && !self.inAir)
    return refuse("soakmod.toss", "Only a tosser in the air can aim at a flier.");
  if (fallOf(scene, target)) return refuse("soakmod.toss", `${target.name} is already falling.`);
}

export function styleBar(scene: Scene, self: Figure, style: Style): Bar {
  const clash = clashOf(scene, self);
  if (clash?.held === self.id)
    return refuse("soakmod.clash", `Without control, ${self.name} can only struggle.`);
  switch (style) {
    case "standard":
      return undefined;
    case "all-out":
      return afterHolding(scene);
    case "charge":
      return cantMove(scene, self);
    case "fallback":
      return cantMove(scene, self) ?? nobodyClose(scene, self, "soakmod.fallback");
    case "point-blank":
      return notInControl(scene, self, "soakmod.point-blank");
  }
}

/** Why this attack can't be made in this style, on this target. */
export function attackBar(scene: Scene, self: Figure, style: Style, target: Figure, attack: Attack): Bar {
  const only = ONLY[style];
  if (only && attack.range !== only)
    return refuse(STYLE_RULES[style], `${STYLE_NAMES[style]} needs a ${only} attack.`);
  if (style === "charge") return cantApproach(self, target, "soakmod.charge");
  const clash = clashOf(scene, self);
  if (clash && clash.held !== target.id) {
    return refuse("soakmod.clash", `${self.name} can attack only the one that it holds.`);
  }
  if (clash && !only && attack.range === "Ranged") {
    return refuse("soakmod.clash-attack", "In a Clash, a Ranged attack is a Point Blank Blast.");
  }
  if (attack.range === "Melee" && !isClose(self, target)) {
    return refuse("soakmod.range", `${target.name} is Far, and Melee needs Close.`);
  }
}

/** The first reason, if every one of these has a reason. */
export function barredAll<Item>(items: readonly Item[], barOf: (item: Item) => Bar): Bar {
  let first: Bar;
  for (const item of items) {
    const bar = barOf(item);
    if (!bar) return undefined;
    first ??= bar;
  }
  return first;
}

/** Of the attacks that fit the style, if there are any: their reason is the more useful one. */
export function targetBar(scene: Scene, self: Figure, style: Style, target: Figure): Bar {
  const fitting = self.form.attacks.filter(({ range }) => range === (ONLY[style] ?? range));
  const attacks = fitting.length > 0 ? fitting : self.form.attacks;
  if (attacks.length === 0) return refuse("soakmod.sheet", `${self.form.name} has no attacks.`);
  return barredAll(attacks, (attack) => attackBar(scene, self, style, target, attack));
}

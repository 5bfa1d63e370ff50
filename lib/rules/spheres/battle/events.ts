import { tokenSpot } from "../../core/battle/helpers";
import { ROUTINE, type Cue, type GameEvent, type Line } from "../../core/procedure";
import { listOf } from "../../core/words";
import { figure, STANCE_TINTS } from "../vocabulary";
import type { Working } from "./fighter";

export interface HitEvent extends GameEvent {
  type: "hit";
  attackers: { name: string; attack: Working; split: number }[];
  target: { id: string; name: string };
  /** Null if it was ignored. */
  defense: Working | null;
  how: "attack" | "reflected" | "counterattack";
  damage: number;
  before: number;
  after: number;
}

export interface SaidEvent extends GameEvent {
  type: "said";
  text: string;
  detail?: string[];
  /** The HP that a part took from the one whom `pop` is over. */
  damage?: number;
  pop?: { id: string; text: string; tone: "harm" | "help" | "plain" };
}

export type SpheresEvent = HitEvent | SaidEvent;

export function said(text: string, rule: string, pop?: SaidEvent["pop"]): SaidEvent {
  return pop ? { type: "said", rules: [rule], text, pop } : { type: "said", rules: [rule], text };
}

const STANCE_FACTORS = {
  Attack: { Strong: " × 2 (Strong)", Normal: "", Weak: " ÷ 2 (Weak)" },
  Defense: { Strong: " ÷ 2 (Strong)", Normal: "", Weak: " × 2 (Weak)" },
};

function arithmetic(name: string, label: "Attack" | "Defense", { value, parts, stance }: Working): string {
  const terms = parts.map(
    ({ base, stage, guts, percent }) =>
      figure(base) +
      (stage > 0 ? ` × ${stage + 1} (stage ${stage})` : "") +
      (guts > 1 ? ` × ${guts} (Guts)` : "") +
      (percent === 0 ? "" : ` × ${(100 + percent) / 100} (${percent > 0 ? "powered up" : "weakened"})`),
  );
  const product = (terms.length > 1 ? `(${terms.join(" + ")})` : terms[0]) + STANCE_FACTORS[label][stance];
  return `${name}'s ${label}: ${product}${product === figure(value) ? "" : ` = ${figure(value)}`}`;
}

function headline({ attackers, target, how, damage }: HitEvent): string {
  const names = listOf(attackers.map(({ name }) => name));
  const harm = damage === 0 ? "no damage" : `${figure(damage)} damage`;
  if (how === "reflected") return `${target.name} takes its own attack: ${harm}.`;
  if (how === "counterattack") return `${names} strikes back at ${target.name}: ${harm}.`;
  if (attackers.length > 1) return `${names} hit ${target.name} as a team: ${harm}.`;
  return `${names} hits ${target.name} with a ${attackers[0]?.attack.stance} attack: ${harm}.`;
}

function describeHit(event: HitEvent): Line {
  const { attackers, target, defense, damage } = event;
  const shares = attackers.map(({ attack, split }) => figure(Math.floor(attack.value / split)));
  return {
    text: headline(event),
    cue: {
      kind: "attack",
      by: attackers.map(({ name }) => name),
      on: [target.name],
      tint: STANCE_TINTS[attackers[0]?.attack.stance ?? "Normal"],
    },
    detail: [
      ...attackers.map(
        ({ name, attack, split }, index) =>
          arithmetic(name, "Attack", attack) + (split > 1 ? `, split ${split} ways: ${shares[index]}` : ""),
      ),
      defense ? arithmetic(target.name, "Defense", defense) : `${target.name}'s Defense doesn't count`,
      `Damage: ${shares.join(" + ")} − ${figure(defense?.value ?? 0)}${damage === 0 ? ", at least" : " ="} ${figure(damage)}`,
      `${target.name}'s HP: ${figure(event.before)} → ${figure(event.after)}`,
    ],
    pops: [
      { spot: tokenSpot(target.id), text: damage ? figure(-damage) : "0", tone: damage ? "harm" : "plain" },
    ],
  };
}

/** These events are stored as words. Only a round's reveal has detail. */
function cueOf({ rules, detail, pop }: SaidEvent): Cue | undefined {
  if (detail) return { kind: "reveal" };
  if (rules.includes("table.sealed")) return ROUTINE;
  return pop?.text === "Fainted" || pop?.text === "Killed" ? { kind: "fall" } : undefined;
}

export function describe(event: SpheresEvent): Line {
  if (event.type === "hit") return describeHit(event);
  const { text, detail, pop } = event;
  return {
    text,
    detail,
    cue: cueOf(event),
    pops: pop && [{ spot: tokenSpot(pop.id), text: pop.text, tone: pop.tone }],
  };
}

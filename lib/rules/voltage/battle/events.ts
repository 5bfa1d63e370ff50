import { tokenSpot } from "../../core/battle/helpers";
import { ROUTINE, type Cue, type GameEvent, type Line } from "../../core/procedure";
import { listOf, signed } from "../../core/words";
import { STAT_NAMES, STAT_SHORT, STATS, TYPE_COLORS, type Stat, type Stats, type Type } from "../vocabulary";
import type { Change, Matchup, Stage, StageName } from "./damage";

const NOTES = {
  shift: (who, arena) => `${who} Shifts to ${arena}.`,
  disengage: (who, arena) => `${who} Disengages to ${arena}.`,
  cross: (who, place) => `${who} crosses to ${place}.`,
  stopped: (who, guard, place) => `${guard} Guards the way, so ${who} ends up in ${place}.`,
  moved: (who, arena) => `${who} is driven to ${arena}.`,
  use: (who, move) => `${who} uses ${move}.`,
  useOn: (who, move, target) => `${who} uses ${move} on ${target}.`,
  covered: (who, ward) => `${who} takes it in place of ${ward}.`,
  locked: (who, move) => `${who} can't use ${move} on its next turn.`,
  nothingToLock: (who) => `${who} has used no Move yet, so nothing is Locked.`,
  trapped: (who) => `${who} is Trapped for its next turn.`,
  taunted: (who, by) => `${who} must aim its next attack at ${by}.`,
  defending: (who, ward) => `${who} defends ${ward} until its next turn.`,
  guarding: (who, field) => `${who} Guards the way to ${field} until its next turn.`,
  tested: (who, target, secret) => `${who} learns ${target}'s types and ${secret}.`,
  faint: (who) => `${who} faints!`,
  swap: (who, next, arena) => `${who} is called back, and ${next} enters ${arena}.`,
  sendOut: (who, arena) => `${who} enters ${arena}.`,
  readied: (who) => `${who} has a Priority Move ready.`,
  wait: (who) => `${who} waits for its usual place.`,
  pass: (who) => `${who} ends its turn.`,
} satisfies Record<string, (...names: string[]) => string>;
export type Note = keyof typeof NOTES;

interface Changed {
  id: string;
  name: string;
  changes: Change[];
}

interface Hit extends Changed {
  type: "hit";
  moveType: Type;
  matchup: Matchup;
  attack: { stat: Stat; value: number };
  defense: { stat: Stat; value: number };
  stages: Stage[];
}

export type BattleEvent = GameEvent &
  (
    | { type: "note"; note: Note; names: string[] }
    | Hit
    | (Changed & { type: "heal" })
    | { type: "learned"; name: string; lists: { label: string; items: string[] }[] }
  );

export function note(rule: string, kind: Note, ...names: string[]): BattleEvent {
  return { type: "note", rules: [rule], note: kind, names };
}

/** "2 HP and 1 Df". */
export function amountsText(amounts: Stats): string {
  return listOf(STATS.flatMap((stat) => (amounts[stat] ? `${amounts[stat]} ${STAT_SHORT[stat]}` : [])));
}

export function changesText(changes: Change[]): string {
  return listOf(changes.map(({ stat, from, to }) => `${Math.abs(to - from)} ${STAT_SHORT[stat]}`));
}

function stageText({ moveType, attack, defense }: Hit, name: StageName): string {
  const texts: Record<StageName, string> = {
    base: `${STAT_NAMES[attack.stat]} ${attack.value} against ${STAT_NAMES[defense.stat]} ${defense.value}`,
    harass: "Harassing",
    stabBonus: `STAB (${moveType}) adds 1 HP`,
    stabMinimum: `STAB (${moveType}) makes it at least 1 HP`,
    weak: `Weakness to ${moveType} adds 1`,
    extra: "Bonus damage adds 1",
    redirect: "The defense damage is redirected",
    resist: `Resistance to ${moveType} takes 1 from each`,
    finisher: "Finisher turns the defense damage into HP",
  };
  return texts[name];
}

function changeLines({ id, changes }: Changed): Required<Pick<Line, "detail" | "pops">> {
  return {
    detail: changes.map(({ stat, from, to }) => `${STAT_NAMES[stat]}: ${from} → ${to}`),
    pops: changes.map(({ stat, from, to }) => ({
      spot: tokenSpot(id),
      text: `${signed(to - from)} ${STAT_SHORT[stat]}`,
      tone: to < from ? "harm" : "help",
    })),
  };
}

function describeHit(hit: Hit): Line {
  const { detail, pops } = changeLines(hit);
  const loss = hit.changes.length > 0 ? `loses ${changesText(hit.changes)}` : "loses nothing";
  const matchup = {
    weak: `is Weak to ${hit.moveType}, and `,
    resist: `Resists ${hit.moveType}, and `,
    neutral: "",
  };
  const working = hit.stages.map(
    ({ name, damage }) => `${stageText(hit, name)}: ${amountsText(damage) || "nothing"}`,
  );
  const shout = { weak: `Weak to ${hit.moveType}`, resist: `Resists ${hit.moveType}`, neutral: undefined }[
    hit.matchup
  ];
  const harm = pops.map(({ text }) => text).join(", ") || "no damage";
  return {
    text: `${hit.name} ${matchup[hit.matchup]}${loss}.`,
    cue: {
      kind: "result",
      on: [hit.name],
      short: shout ? `${harm} (${shout})` : harm,
      shout,
      tint: TYPE_COLORS[hit.moveType],
    },
    detail: [...working, ...detail],
    pops: pops.length > 0 ? pops : [{ spot: tokenSpot(hit.id), text: "No damage", tone: "plain" }],
  };
}

function describeHeal(heal: Changed): Line {
  const on = [heal.name];
  if (heal.changes.length === 0)
    return {
      text: `${heal.name} has nothing to restore.`,
      cue: { kind: "result", on, short: "nothing to restore" },
    };
  const lines = changeLines(heal);
  return {
    text: `${heal.name} gains ${changesText(heal.changes)}.`,
    ...lines,
    cue: { kind: "result", on, short: lines.pops.map(({ text }) => text).join(", ") },
  };
}

function cueOf(kind: Note, names: string[]): Cue | undefined {
  const who = names.slice(0, 1);
  switch (kind) {
    case "useOn":
      return { kind: "attack", by: who, on: names.slice(2) };
    case "use":
    case "guarding":
      return { kind: "act", by: who };
    case "defending":
      return { kind: "act", by: who, on: names.slice(1) };
    case "covered":
    case "locked":
    case "nothingToLock":
    case "trapped":
    case "taunted":
    case "moved":
    case "tested":
      return { kind: "result" };
    case "faint":
      return { kind: "fall", on: who };
    case "readied":
      return { kind: "reveal" };
    case "wait":
    case "pass":
      return ROUTINE;
  }
}

export function describe(event: BattleEvent): Line {
  switch (event.type) {
    case "note": {
      const word: (...names: string[]) => string = NOTES[event.note];
      return { text: word(...event.names), cue: cueOf(event.note, event.names) };
    }
    case "hit":
      return describeHit(event);
    case "heal":
      return describeHeal(event);
    case "learned": {
      const lists = event.lists.map(({ label, items }) => `${label}: ${listOf(items) || "none"}`);
      return { text: `${event.name}'s ${lists.join(". Its ")}.`, cue: { kind: "reveal" } };
    }
  }
}

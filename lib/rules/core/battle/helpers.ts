import { spotOf, type Choice, type Field, type PickOption, type RawCommand } from "../choice";
import { must, sameJson } from "../json";
import { ROUTINE, type Line, type Step } from "../procedure";
import { asKind, type Sheet, type SheetData, type SheetKind } from "../sheet";
import type { BattleResult, BattleState, Combatant, FrameEvent } from "./types";

export const REASON_FIELD: Field = { kind: "text", name: "reason", label: "Reason", maxLength: 300 };

export function fighterById<Fighter extends Combatant>(
  state: { combatants: Fighter[] },
  id: string,
): Fighter {
  return must(
    state.combatants.find((fighter) => fighter.id === id),
    "The combatant",
  );
}

export function tokenSpot(id: string): string {
  return spotOf("token", id);
}

export function tokenOption({ id, name }: { id: string; name: string }): PickOption {
  return { value: id, label: name, spot: tokenSpot(id) };
}

/** Highest first; table.ties settles the rest. */
export function inTurnOrder<Fighter extends Combatant>(
  fighters: Fighter[],
  speedOf: (fighter: Fighter) => number,
): Fighter[] {
  return fighters.toSorted((a, b) => speedOf(b) - speedOf(a) || b.tiebreak - a.tiebreak);
}

export function frameEvent(text: string, ...rules: string[]): FrameEvent {
  return { type: "frame", rules, text };
}

/** These events are stored as words, so their words are all that tells the routine ones apart. */
export function describeFrame({ text, heading, rules }: FrameEvent): Line {
  const routine = (rules.length === 0 && text.endsWith(" is ready.")) || text === "The result is confirmed.";
  return routine ? { text, cue: ROUTINE } : { text, heading };
}

export function startRound(state: BattleState, step: Step<FrameEvent>, rule: string): void {
  state.round += 1;
  step.emit({ heading: true, ...frameEvent(`Round ${state.round}`, rule) });
}

/** table.override: a choice of the GM's that may be made at any time, and asks for its `reason`. */
export function overrideChoice(command: RawCommand, label: string, fields: () => Field[]): Choice {
  return {
    command,
    label,
    seat: null,
    decision: null,
    group: "Override",
    aside: true,
    fields: () => [...fields(), REASON_FIELD],
  };
}

/** `what` reads on from "Override: ", as in "Wick's HP is set to 4". */
export function overrideEvent(what: string, reason: string): FrameEvent {
  return frameEvent(`Override: ${what}. Reason: ${reason}`, "table.override");
}

/** Ends the fight now. A game calls it for an end of its own, such as a forfeit or a truce. */
export function endBattle(
  state: BattleState,
  result: BattleResult,
  step: Step<FrameEvent>,
  rule: string,
): void {
  state.phase = "over";
  state.result = result;
  state.endings += 1;
  state.sealed = {};
  step.emit({ ...frameEvent(result.text, rule), heading: true });
}

export function victory(state: BattleState, winner: string | null): BattleResult {
  const side = state.sides.find((each) => each.id === winner);
  if (!side) return { winner, text: "Nobody wins" };
  // "The party" is a description, and "The Rockets" a name.
  return { winner, text: `Victory for ${side.name.replace(/^The(?= \p{Ll})/u, "the")}` };
}

/** The sides that can still fight. A game's turn loop stops once there are fewer than two. */
export function standingSides<Fighter extends Combatant>(
  state: { combatants: Fighter[] },
  canFight: (fighter: Fighter) => boolean,
): string[] {
  const sides: string[] = [];
  for (const fighter of state.combatants) {
    if (!fighter.gone && !sides.includes(fighter.side) && canFight(fighter)) sides.push(fighter.side);
  }
  return sides;
}

/** Those whose state is written to a sheet: no copies, and of one who left and came back, the later entry. */
export function lasting<F extends Combatant>({ combatants }: { combatants: F[] }): F[] {
  const own = combatants.filter((fighter) => !fighter.copy);
  return own.filter((fighter) => own.findLast(({ sheetId }) => sheetId === fighter.sheetId) === fighter);
}

/** For `overwrites`: the names of those parts of a kind's data that an edit changes. */
export function changedParts<Data extends SheetData>(
  kind: Pick<SheetKind<Data>, "id" | "schema">,
  parts: Record<string, (data: Data) => unknown>,
): (before: Sheet, after: Sheet) => string[] {
  return (before, after) => {
    const [old, edited] = [asKind(kind, before), asKind(kind, after)];
    if (!old || !edited) return [];
    return Object.entries(parts).flatMap(([name, partOf]) =>
      sameJson(partOf(old.data), partOf(edited.data)) ? [] : name,
    );
  };
}

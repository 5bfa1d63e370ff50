import type { Choice, Field } from "../../core/choice";
import { must } from "../../core/json";
import { isRefusal, type Refusal } from "../../core/refusal";
import { happening } from "../events";
import { BEARER_KINDS, ITEM_KINDS, LIMITS, PART_KINDS, type Part } from "../parts";
import { affect } from "../resolve";
import { pickUp, ready, takeAction, useMove, useUp } from "./actions";
import { moveFields, moveFrom, partFields, partsFrom } from "./part-fields";
import { figureById } from "./scene";
import { tableOf } from "./turns";
import type { Ask, Figure, Ruling, State, Step, View } from "./types";

export function askPrompt(ask: Ask, asker: Figure): string {
  switch (ask.kind) {
    case "grab":
      return `Say whether ${asker.name} can grab ${ask.words}`;
    case "reposition":
      return `Say whether ${asker.name}'s new position (${ask.words}) gives a bonus`;
    case "item":
      return `Say what ${asker.name}'s ${asker.inventory[ask.item]?.name} does`;
    case "prepare":
      return `Translate ${asker.name}'s one-time Technique, ${ask.words}`;
  }
}

export function rulingChoices({ waitingOn }: View, ask: Ask): Choice[] {
  const answer = (type: Ruling["type"], label: string, fields?: () => Field[]): Choice => ({
    command: { type },
    seat: null,
    decision: must(waitingOn[0]).id,
    group: "The GM's word",
    label,
    fields,
  });
  const usedUp: Field = { kind: "flag", name: "usedUp", label: "The item is used up" };
  const deny = answer("deny", "Say no", () => [
    { kind: "text", name: "words", label: "Why", maxLength: LIMITS.text, optional: true },
  ]);
  switch (ask.kind) {
    case "grab":
      return [answer("allow", "Allow it"), deny];
    case "reposition":
      return [
        answer("allow", "No bonus"),
        answer("grant", "Grant a bonus", () => partFields(BEARER_KINDS)),
        deny,
      ];
    case "item":
      return [answer("grant", "Give it an effect", () => [...partFields(ITEM_KINDS, true), usedUp]), deny];
    case "prepare":
      return [answer("grant", "Translate it", () => moveFields(PART_KINDS)), deny];
  }
}

/** A request that is turned down costs nothing. */
export function applyRuling(state: State, ruling: Ruling, step: Step): Refusal | void {
  const turn = must(state.board.turn);
  const ask = must(turn.ask, "The request");
  const fighter = figureById(state.combatants, turn.who);
  const tactic = (work: () => void): void => takeAction(state, "tactic", 0, step, work);
  if (ruling.type === "deny") {
    turn.ask = null;
    state.board.decisions += 1;
    return step.emit(happening("denied", fighter, ruling.words));
  }
  if (ask.kind === "prepare") {
    const move = moveFrom(ruling);
    return isRefusal(move) ? move : tactic(() => ready(fighter, ask.item, { name: ask.words, move }, step));
  }
  const parts: Part[] | Refusal = ruling.type === "grant" ? partsFrom(ruling) : [];
  if (isRefusal(parts)) return parts;
  tactic(() => {
    if (ask.kind === "item") {
      const { name } = must(fighter.inventory[ask.item], "The item");
      useMove(
        state,
        fighter,
        { name, move: { cost: 0, target: "one", parts }, as: "item", target: ask.target },
        step,
      );
      if (ruling.usedUp) useUp(fighter, ask.item, step);
    } else if (ask.kind === "grab") pickUp(fighter, ask.words, "", step);
    else {
      fighter.position = ask.words;
      step.emit(happening("reposition", fighter, ask.words));
      affect(tableOf(state, step), fighter, "Position", parts, true);
    }
  });
}

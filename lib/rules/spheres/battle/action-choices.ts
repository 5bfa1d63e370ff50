import { tokenOption } from "../../core/battle/helpers";
import { pick, type Choice, type Field, type PickOption } from "../../core/choice";
import { gather } from "../../core/json";
import { EVERYONE, SEVERAL, figure, STANCE_TINTS, STANCES, type Stance } from "../vocabulary";
import { burnChoices } from "./burn-choices";
import { alliesOf, attributeOf, foesOf, levelIn } from "./fighter";
import { decisionId } from "./flow";
import { powerChoice } from "./power-choices";
import { asPlanned } from "./preview";
import { outpaces } from "./round";
import type { Fighter, View } from "./types";

const STANCE_OPTIONS = STANCES.map((stance) => ({ value: stance, label: stance }));

export type Draft = Omit<Choice, "seat" | "decision" | "group">;

/** One fighter's actions. Once one is sealed they move aside, and still change it. */
export function actionChoices(view: View, actual: Fighter): Choice[] {
  const { board } = view;
  const me = asPlanned(board, actual);
  const foes = foesOf(board.fighters, me);
  const allies = alliesOf(board.fighters, me);
  const aside = board.chosen.includes(me.id);
  const decision = decisionId(view.round, me);
  const group = aside ? `Change ${me.name}'s action` : me.name;
  const drafts = [
    ...STANCES.map((stance) => attack(me, foes, stance)),
    counter(view, me, foes),
    ...(allies.length > 0 ? [protect(me, allies, foes)] : []),
    ...gather(me.powers, (power) => powerChoice(view, me, power, allies, foes)),
    ...burnChoices(view, actual),
  ];
  // Spelt out, since spreading drafts of so many shapes took a quarter of a simulation's time.
  return drafts.map(({ command, label, detail, tint, disabled, fields, aside: tucked }) => ({
    command,
    label,
    detail,
    tint,
    disabled,
    fields,
    decision,
    group,
    seat: me.seat,
    aside: aside || tucked,
  }));
}

/** Against a lone foe the target is part of the choice, which is then made in one tap. */
function attack(me: Fighter, foes: Fighter[], stance: Stance): Draft {
  const force = attributeOf(me, "attack", stance);
  const only = foes.length === 1 ? foes[0] : undefined;
  return {
    command: only
      ? { type: "attack", who: me.id, stance, target: only.id }
      : { type: "attack", who: me.id, stance },
    label: stance,
    detail: `Attack\u00a0${figure(force)}, Defense\u00a0${figure(attributeOf(me, "defense", stance))}`,
    tint: STANCE_TINTS[stance],
    fields: only ? undefined : () => [pick("target", "Target", targetOptions(me, foes, force))],
  };
}

function targetOptions(me: Fighter, foes: Fighter[], force: number): PickOption[] {
  const options = foes.map((foe) => ({
    detail: `${figure(Math.max(0, force - attributeOf(foe, "defense")))} damage at Normal Defense`,
    ...tokenOption(foe),
  }));
  const most = Math.min(foes.length, levelIn(me, "divided") + 1);
  const several: Field = {
    kind: "many",
    name: "targets",
    label: "Targets",
    options: foes.map(tokenOption),
    min: 2,
    max: most,
  };
  return [
    ...options,
    ...(levelIn(me, "area") > 0 ? [{ value: EVERYONE, label: "Every enemy", detail: "Each in full" }] : []),
    ...(most > 1
      ? [{ value: SEVERAL, label: "Divide it", detail: `Over up to ${most}`, next: [several] }]
      : []),
  ];
}

function guessField(foe: Fighter): Field {
  const options = STANCES.map((stance) => ({
    value: stance,
    label: stance,
    detail: `${figure(attributeOf(foe, "attack", stance))} comes back if you are right`,
  }));
  return pick("guess", `${foe.name}'s stance`, options);
}

function opponentField(foes: Fighter[]): Field {
  return pick(
    "target",
    "Opponent",
    foes.map((foe) => ({ next: [guessField(foe)], ...tokenOption(foe) })),
  );
}

function counter(view: View, me: Fighter, foes: Fighter[]): Draft {
  const only = foes.length === 1 ? foes[0] : undefined;
  return {
    command: only ? { type: "counter", who: me.id, target: only.id } : { type: "counter", who: me.id },
    label: "Counter",
    detail: view.options.counterAttacks === "no" ? "Guess their stance" : "Guess their stance, then strike",
    tint: "#9333ea",
    fields: () => [only ? guessField(only) : opponentField(foes)],
  };
}

function protect(me: Fighter, allies: Fighter[], foes: Fighter[]): Draft {
  const against = (foe: Fighter): PickOption => ({
    detail: outpaces(me, foe) ? "You are faster: you also attack it" : "You are no faster: you only block",
    ...tokenOption(foe),
  });
  return {
    command: { type: "protect", who: me.id },
    label: "Protect",
    detail: "Take a hit for an ally",
    tint: "#16a34a",
    fields: () => [
      pick("ally", "Ally", allies.map(tokenOption)),
      pick("target", "Against", foes.map(against)),
      {
        kind: "pick",
        name: "stance",
        label: "Stance, if you are faster",
        options: STANCE_OPTIONS,
        initial: "Normal",
      },
    ],
  };
}

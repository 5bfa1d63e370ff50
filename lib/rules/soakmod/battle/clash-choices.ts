import { pick, type PickOption } from "../../core/choice";
import { formulaText } from "../../core/notation";
import { refuse } from "../../core/refusal";
import { percent, signed } from "../../core/words";
import { controlChance, flatOdds } from "../odds";
import { diceOption, sizeModifier, tossDice } from "../options";
import { slamDamage } from "../slam";
import { targetOption, type TurnChoice } from "./attack-choices";
import { afterHolding, barredAll, cantClashWith, cantTossAt, nobodyClose, notInControl } from "./limits";
import { clashOf, figureById, othersOf } from "./scene";
import { NOBODY, type Clash, type Figure, type View } from "./types";

const group = "Clash";

export function chanceOfControl(view: View, self: Figure, other: Figure): number {
  const [mine, theirs] = [self.statuses.length > 0, other.statuses.length > 0];
  if (mine !== theirs) return mine ? 0 : 1;
  const lead = sizeModifier(view.options, self.form.size) - sizeModifier(view.options, other.form.size);
  return controlChance(diceOption(view.options, "clashDice"), lead);
}

function startChoice(view: View, self: Figure): TurnChoice {
  const targets = othersOf(view.board, self);
  const option = (target: Figure): PickOption => {
    const disabled = cantClashWith(view.board, self, target);
    const detail = disabled ? undefined : `${percent(chanceOfControl(view, self, target))} to take control`;
    return { ...targetOption(self, target), disabled, detail };
  };
  return {
    command: { type: "clash" },
    label: "Start a Clash",
    group,
    detail: `${view.options.clashDice} ${signed(sizeModifier(view.options, self.form.size))} for control`,
    disabled:
      afterHolding(view.board) ??
      nobodyClose(view.board, self, "soakmod.clash") ??
      barredAll(targets, (target) => cantClashWith(view.board, self, target)),
    fields: () => [pick("target", "With", targets.map(option))],
  };
}

function tossChoice(view: View, self: Figure, clash: Clash): TurnChoice {
  const held = figureById(view.board.fighters, clash.held);
  const choice = { command: { type: "toss" }, label: "Toss", group };
  const disabled = notInControl(view.board, self, "soakmod.toss");
  if (disabled) return { ...choice, disabled };
  const { formula, size } = tossDice(view.options, self.form.size);
  const dice = `${formulaText(formula)}${size === 0 ? "" : ` ${signed(size)} for size`}`;
  const option = (target: Figure): PickOption => ({
    ...targetOption(self, target),
    disabled: cantTossAt(view.board, self, target),
    detail: `Takes ${slamDamage(view.options, held.form.size, target.form.size)} Slam damage`,
  });
  return {
    ...choice,
    detail: `${dice} · ${percent(flatOdds(formula, size).chance)} to damage ${held.name}`,
    fields: () => [
      pick("target", "Toss at", [
        ...othersOf(view.board, self)
          .filter(({ id }) => id !== held.id)
          .map(option),
        { value: NOBODY, label: "Nobody", detail: `${held.name} ends up alone` },
      ]),
    ],
  };
}

export function clashChoices(view: View, self: Figure): TurnChoice[] {
  const clash = clashOf(view.board, self);
  if (!clash) return [startChoice(view, self)];
  const powerless = notInControl(view.board, self, "soakmod.clash");
  const twice = clash.pinnedIn === view.round - 1;
  return [
    {
      command: { type: "struggle" },
      label: "Struggle",
      group,
      detail: `${signed(Number(view.options.struggleBonus))} on your next Clash roll`,
      disabled: powerless ? undefined : refuse("soakmod.clash", `${self.name} already has control.`),
    },
    {
      command: { type: "pin" },
      label: "Pin",
      group,
      detail: self.inAir
        ? "You both fall, lose next round's turns and take fall damage"
        : "Keep control next round without a roll",
      disabled:
        powerless ?? (twice ? refuse("soakmod.clash", "You can't pin two rounds running.") : undefined),
    },
    tossChoice(view, self, clash),
    {
      command: { type: "let-go" },
      label: "Let go",
      group,
      detail: "End the Clash and stay Close",
      disabled: powerless,
    },
  ];
}

import { changedParts, lasting } from "../../core/battle/helpers";
import type { Combatant, ComebackRules, Spoil } from "../../core/battle/types";
import { changeData } from "../../core/effect";
import { copy } from "../../core/json";
import { refuse, type Refusal } from "../../core/refusal";
import { asKind, type Sheet } from "../../core/sheet";
import { plural } from "../../core/words";
import { woundBoxes } from "../form";
import { currentForm, digimonKind, type Digimon } from "../sheets";
import { joinGroup, standAlone } from "./movement";
import { isOut } from "./scene";
import type { Fighter, Placement, State, Step, Types } from "./types";

export function enlist(state: State, base: Combatant, sheet: Sheet, placement: Placement): Fighter | Refusal {
  const data = copy(sheet.data as Digimon);
  const form = currentForm(data);
  const fighter: Fighter = {
    ...base,
    form: { ...form },
    current: data.forms.indexOf(form),
    forms: data.forms,
    wounds: state.practice ? 0 : data.wounds,
    boxes: woundBoxes(form, state.options),
    initiative: 0,
    group: placement.group,
    inAir: false,
    statuses: [],
    stunImmune: false,
    guard: null,
    holding: false,
    struggle: 0,
    winded: false,
  };
  if (isOut(fighter)) {
    return refuse(
      "soakmod.roll",
      `${fighter.name} has no wound boxes left. Give it a rest on its sheet first.`,
    );
  }
  const near = state.combatants.find(({ id, inAir }) => id === placement.near && !inAir);
  if (near) joinGroup(fighter, near);
  else if (placement.group === 0) standAlone(state, fighter, false);
  return fighter;
}

/** These forms, locked as the fighter's of the same name are. */
function withLocksOf(fighter: Fighter, forms: Digimon["forms"]): Digimon["forms"] {
  return forms.map((form) => ({
    ...form,
    locked: (fighter.forms.find(({ name }) => name === form.name) ?? form).locked,
  }));
}

export const comeback: ComebackRules<Types> = {
  bar: ({ name, wounds, boxes }) =>
    wounds >= boxes ? refuse("soakmod.roll", `${name} has no wound boxes left in this battle.`) : undefined,
  carryOver(fighter, earlier) {
    const forms = withLocksOf(earlier, fighter.forms);
    const { form, wounds, boxes } = copy(earlier);
    const current = Math.max(
      0,
      forms.findIndex(({ name }) => name === form.name),
    );
    Object.assign(fighter, { forms, form, current, wounds, boxes });
  },
};

const changedState = changedParts(digimonKind, {
  "its wounds": ({ wounds }) => wounds,
  "its current form": (data) => currentForm(data).name,
});

/** The battle knows forms by name, so one may be added but none renamed, removed or locked. */
export function overwrites(before: Sheet, after: Sheet): string[] {
  const formsOf = (sheet: Sheet): Digimon["forms"] => asKind(digimonKind, sheet)?.data.forms ?? [];
  const kept = formsOf(before).every(({ name, locked }) =>
    formsOf(after).some((form) => form.name === name && form.locked === locked),
  );
  return [...changedState(before, after), ...(kept ? [] : ["its forms' names and locks"])];
}

export function settlement(state: State): string[] {
  return lasting(state).map(
    ({ name, form, wounds }) => `${name} stays ${form.name}, with ${plural(wounds, "wound")}.`,
  );
}

export function spoils(state: State): Spoil[] {
  return lasting(state).flatMap(({ id: who, form, wounds, boxes }): Spoil[] => [
    wounds > 0
      ? { who, tone: "loss", text: `${wounds} of ${plural(boxes, "wound box", "wound boxes")} filled` }
      : { who, tone: "plain", text: "No wounds" },
    { who, tone: "plain", text: `Stays ${form.name}` },
  ]);
}

/** soakmod.digivolve: wounds stay. Forms are matched by name, since the GM may have edited the sheet meanwhile. */
export function settle(state: State, step: Step): void {
  for (const fighter of lasting(state)) {
    const sheet = asKind(digimonKind, step.world.sheet(fighter.sheetId));
    if (!sheet) continue;
    const forms = withLocksOf(fighter, sheet.data.forms);
    const found = forms.findIndex(({ name }) => name === fighter.form.name);
    const data = {
      ...sheet.data,
      forms,
      current: found < 0 ? sheet.data.current : found,
      wounds: fighter.wounds,
    };
    step.effect(changeData(sheet, data, `After “${state.title}”: ${plural(fighter.wounds, "wound")}`));
  }
}

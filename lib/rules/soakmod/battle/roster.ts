import { lasting } from "../../core/battle/helpers";
import type { Combatant } from "../../core/battle/types";
import { changeData } from "../../core/effect";
import { copy } from "../../core/json";
import { refuse, type Refusal } from "../../core/refusal";
import { asKind, type Sheet } from "../../core/sheet";
import { plural } from "../../core/words";
import { woundBoxes } from "../form";
import { currentForm, digimonKind, type Digimon } from "../sheets";
import { joinGroup, standAlone } from "./movement";
import { isOut } from "./scene";
import type { Fighter, Placement, State, Step } from "./types";

export function enlist(state: State, base: Combatant, sheet: Sheet, placement: Placement): Fighter | Refusal {
  const data = copy(sheet.data as Digimon);
  const earlier = base.copy ? undefined : state.combatants.findLast(({ sheetId }) => sheetId === sheet.id);
  const form = currentForm(data);
  const fighter: Fighter = {
    ...base,
    form: { ...form },
    current: data.forms.indexOf(form),
    forms: data.forms,
    wounds: state.practice ? 0 : (earlier?.wounds ?? data.wounds),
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

export function settlement(state: State): string[] {
  return lasting(state).map(
    ({ name, form, wounds }) => `${name} stays ${form.name}, with ${plural(wounds, "wound")}.`,
  );
}

/** soakmod.digivolve: wounds stay. Forms are matched by name, since the GM may have edited the sheet meanwhile. */
export function settle(state: State, step: Step): void {
  for (const fighter of lasting(state)) {
    const sheet = asKind(digimonKind, step.world.sheet(fighter.sheetId));
    if (!sheet) continue;
    const forms = sheet.data.forms.map((form) => ({
      ...form,
      locked: (fighter.forms.find(({ name }) => name === form.name) ?? form).locked,
    }));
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

import { pick, type PickOption } from "../../core/choice";
import { refuse, type Refusal } from "../../core/refusal";
import { effectText } from "../abilities/workings";
import type { Ability } from "../catalogue";
import { EVERYONE, SEVERAL, points } from "../vocabulary";
import type { Draft } from "./action-choices";
import { stageOf } from "./fighter";
import type { Fighter, View } from "./types";

function burnProblem(view: View, me: Fighter): Refusal | undefined {
  if (me.nature !== "player") {
    return refuse("spheres.burn-out", `${me.nature === "tamer" ? "A Tamer" : "An NPC"} can't burn out.`);
  }
  if (me.burnOut) return refuse("spheres.burn-out", "It has burnt out once in this battle.");
  const any = view.board.catalogue.some((ability) => burnable(me, ability));
  return any ? undefined : refuse("spheres.burn-out", "It has nothing left to gain.");
}

function burnable(me: Fighter, ability: Ability): boolean {
  const level = me.powers.find(({ id }) => id === ability.id)?.level ?? 0;
  return !ability.passive && !ability.withdrawn && level < ability.topLevel;
}

/** spheres.burn-out: sealed beside the action, so that the action can use what it brings. */
export function burnChoices(view: View, me: Fighter): Draft[] {
  const { catalogue, burns, actions } = view.board;
  const declared = catalogue.find(({ id }) => id === burns[me.id]);
  if (declared) {
    const action = actions[me.id];
    const spread = action?.type === "attack" && (action.target === EVERYONE || action.target === SEVERAL);
    const relies = spread || (action?.type === "use" && action.power === declared.id);
    const disabled = relies
      ? refuse("spheres.burn-out", "Its action may need it. Change that first.")
      : undefined;
    return [
      { command: { type: "coolDown", who: me.id }, label: "Take back the Burn-Out", aside: true, disabled },
    ];
  }
  const options = (): PickOption[] =>
    catalogue
      .filter(({ withdrawn }) => !withdrawn)
      .map((ability) => {
        const level = (me.powers.find(({ id }) => id === ability.id)?.level ?? 0) + 1;
        if (burnable(me, ability))
          return { value: ability.id, label: `${ability.name} ${level}`, detail: effectText(ability, level) };
        const why = ability.passive ? "It is passive." : "It is at its top level.";
        return { value: ability.id, label: ability.name, disabled: refuse("spheres.burn-out", why) };
      });
  return [
    {
      command: { type: "burnOut", who: me.id },
      label: "Burn-Out",
      detail: `Gain a level, and ${points(stageOf(me) + 1, "Sphere Mark")}; then choose an action`,
      tint: "#ea580c",
      aside: me.nature !== "player",
      disabled: burnProblem(view, me),
      fields: () => [pick("ability", "Ability", options())],
    },
  ];
}

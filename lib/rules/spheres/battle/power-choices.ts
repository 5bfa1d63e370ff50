import { tokenOption } from "../../core/battle/helpers";
import { pick, type Field } from "../../core/choice";
import { refuse } from "../../core/refusal";
import { signed } from "../../core/words";
import { isPowerUp, type Part } from "../abilities/parts";
import { hasChange, partsOf } from "../abilities/workings";
import { ATTRIBUTE_NAMES, ATTRIBUTES, figure, points, type Attribute } from "../vocabulary";
import type { Draft } from "./action-choices";
import { levelIn, percentOf } from "./fighter";
import type { Fighter, Power, View } from "./types";

/** Short enough for a button. */
function gistOf(part: Part, level: number): string {
  const amount = part.amount * level;
  switch (part.change) {
    case "evolution":
      return "Go up a stage";
    case "heal":
      return `Restore ${figure(amount)} HP`;
    case "damage":
      return `${part.whom === "self" ? "Lose" : "Take away"} ${figure(amount)} HP`;
    case "disable":
      return `Stop an ability for ${points(amount, "round")}`;
    case "fusion":
      return "Become one with an ally";
    default:
      return `${part.attribute === "chosen" ? "One attribute" : ATTRIBUTE_NAMES[part.attribute]} ${signed(percentOf(part, level))}%`;
  }
}

function attributesLeft(me: Fighter, parts: Part[]): Attribute[] {
  if (!parts.some(isPowerUp)) return [...ATTRIBUTES];
  return ATTRIBUTES.filter((each) =>
    me.bodies.some(({ boosts }) => boosts.every((boost) => boost.attribute !== each)),
  );
}

function whyNot(
  me: Fighter,
  power: Power,
  parts: Part[],
  allies: Fighter[],
  foes: Fighter[],
): string | undefined {
  if (power.offUntil > 0) return `It is Disabled until the end of round ${power.offUntil}.`;
  if (hasChange(power, "evolution") && me.bodies.every(({ stage }) => stage >= power.level))
    return `Stage ${power.level} is its last.`;
  if (attributesLeft(me, parts).length === 0) return "Every attribute is powered up.";
  if (hasChange(power, "disable") && foes.every(({ powers }) => powers.length === 0))
    return "No enemy has an ability to stop.";
  // An ally who lacks it may be about to gain it by Burn-Out, which is sealed.
  if (hasChange(power, "fusion") && allies.length === 0) return "It takes an ally.";
}

function targetField(
  me: Fighter,
  power: Power,
  parts: Part[],
  allies: Fighter[],
  foes: Fighter[],
): Field | undefined {
  if (hasChange(power, "fusion")) {
    const detail = (ally: Fighter): string =>
      levelIn(ally, "fusion") > 0 ? "It must choose this too" : "It lacks the ability";
    return pick(
      "target",
      "With",
      allies.map((ally) => ({ ...tokenOption(ally), detail: detail(ally) })),
    );
  }
  if (hasChange(power, "disable")) {
    const which = ({ powers }: Fighter): Field =>
      pick(
        "which",
        "Ability",
        powers.map(({ id, name }) => ({ value: id, label: name })),
      );
    const able = foes.filter(({ powers }) => powers.length > 0);
    return pick(
      "target",
      "Target",
      able.map((foe) => ({ ...tokenOption(foe), next: [which(foe)] })),
    );
  }
  if (parts.some(({ whom }) => whom === "enemy")) return pick("target", "Target", foes.map(tokenOption));
  if (parts.some(({ whom }) => whom === "ally"))
    return pick(
      "target",
      "Whom",
      [me, ...allies].map((each) => ({ ...tokenOption(each), detail: `${figure(each.damage)} HP down` })),
    );
}

/** spheres.special: an ability is an action if a part of it is, or if it is only text and not passive. */
export function powerChoice(
  view: View,
  me: Fighter,
  power: Power,
  allies: Fighter[],
  foes: Fighter[],
): Draft[] {
  const parts = partsOf(power).filter(({ when }) => when === "action");
  const spoken =
    power.effect === "text" && !view.board.catalogue.some(({ id, passive }) => id === power.id && passive);
  if (parts.length === 0 && !spoken) return [];

  const why = whyNot(me, power, parts, allies, foes);
  const chooses = parts.some(({ attribute }) => attribute === "chosen");
  const aims = parts.some(({ whom }) => whom === "ally" || whom === "enemy");
  const fields = (): Field[] => {
    const target = targetField(me, power, parts, allies, foes);
    const options = attributesLeft(me, parts).map((value) => ({ value, label: ATTRIBUTE_NAMES[value] }));
    return [...(target ? [target] : []), ...(chooses ? [pick("attribute", "Attribute", options)] : [])];
  };
  return [
    {
      command: { type: "use", who: me.id, power: power.id },
      label: power.name,
      detail: spoken ? power.text : parts.map((part) => gistOf(part, power.level)).join(", "),
      tint: "#d97706",
      disabled: why ? refuse("spheres.abilities", why) : undefined,
      fields: aims || chooses ? fields : undefined,
    },
  ];
}

import { tokenOption } from "../../core/battle/helpers";
import { pick, type Choice, type Field, type PickOption } from "../../core/choice";
import { refuse, type Refusal } from "../../core/refusal";
import { effectText } from "../catalogue";
import { ATTRIBUTE_NAMES, ATTRIBUTES, figure, points, STANCES, type Stance } from "../vocabulary";
import { alliesOf, attributeOf, foesOf, levelIn, stageOf } from "./fighter";
import { decisionId } from "./flow";
import { asPlanned } from "./preview";
import { outpaces } from "./round";
import { EVERYONE, SEVERAL, type Fighter, type Power, type View } from "./types";

export const STANCE_TINTS: Record<Stance, string> = { Strong: "#dc2626", Normal: "#64748b", Weak: "#2563eb" };

const STANCE_OPTIONS = STANCES.map((stance) => ({ value: stance, label: stance }));

type Draft = Omit<Choice, "seat" | "decision" | "group">;

/** One fighter's actions. Once one is sealed they move aside, and still change it. */
export function actionChoices(view: View, actual: Fighter): Choice[] {
  const { board } = view;
  const me = asPlanned(board, actual);
  const foes = foesOf(board.fighters, me);
  const allies = alliesOf(board.fighters, me);
  const aside = board.chosen.includes(me.id);
  const common = {
    seat: me.seat,
    decision: decisionId(view.round, me),
    group: aside ? `Change ${me.name}'s action` : me.name,
  };
  const drafts = [
    ...STANCES.map((stance) => attack(me, foes, stance)),
    counter(view, me, foes),
    ...(allies.length > 0 ? [protect(me, allies, foes)] : []),
    ...me.powers.flatMap((power) => powerChoice(view, me, power, allies, foes)),
    ...burnChoices(view, actual),
  ];
  return drafts.map((draft) => ({ ...common, ...draft, aside: aside || draft.aside }));
}

function attack(me: Fighter, foes: Fighter[], stance: Stance): Draft {
  const force = attributeOf(me, "attack", stance);
  const draft = {
    command: { type: "attack", who: me.id, stance },
    label: stance,
    detail: `Attack ${figure(force)}, Defense ${figure(attributeOf(me, "defense", stance))}`,
    tint: STANCE_TINTS[stance],
  };
  const [only] = foes;
  if (only && foes.length === 1) return { ...draft, command: { ...draft.command, target: only.id } };
  return { ...draft, fields: () => [pick("target", "Target", targetOptions(me, foes, force))] };
}

function targetOptions(me: Fighter, foes: Fighter[], force: number): PickOption[] {
  const options = foes.map((foe) => ({
    ...tokenOption(foe),
    detail: `${figure(Math.max(0, force - attributeOf(foe, "defense")))} damage at Normal Defense`,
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

function counter(view: View, me: Fighter, foes: Fighter[]): Draft {
  const guess = (foe: Fighter): Field =>
    pick(
      "guess",
      `${foe.name}'s stance`,
      STANCE_OPTIONS.map((option) => ({
        ...option,
        detail: `${figure(attributeOf(foe, "attack", option.value))} comes back if you are right`,
      })),
    );
  const draft = {
    command: { type: "counter", who: me.id },
    label: "Counter",
    detail: `Guess their stance${view.options.counterAttacks === "no" ? "" : ", then strike"}`,
    tint: "#9333ea",
  };
  const [only] = foes;
  if (only && foes.length === 1) {
    return { ...draft, command: { ...draft.command, target: only.id }, fields: () => [guess(only)] };
  }
  const options = (): PickOption[] => foes.map((foe) => ({ ...tokenOption(foe), next: [guess(foe)] }));
  return { ...draft, fields: () => [pick("target", "Opponent", options())] };
}

function protect(me: Fighter, allies: Fighter[], foes: Fighter[]): Draft {
  const against = (foe: Fighter): PickOption => ({
    ...tokenOption(foe),
    detail: outpaces(me, foe) ? "You are faster: you also attack it" : "You are no faster: you only block",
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

function powerChoice(view: View, me: Fighter, power: Power, allies: Fighter[], foes: Fighter[]): Draft[] {
  const offer = (problem: string | false, fields?: () => Field[]): Draft[] => {
    const off = power.offUntil > 0 && `It is Disabled until the end of round ${power.offUntil}.`;
    const why = off || problem;
    const command = { type: "use", who: me.id, power: power.id };
    const disabled = why ? refuse("spheres.abilities", why) : undefined;
    return [
      {
        command,
        label: power.name,
        detail: effectText(power, power.level),
        tint: "#d97706",
        disabled,
        fields,
      },
    ];
  };
  const among = (label: string, options: () => PickOption[]) => (): Field[] => [
    pick("target", label, options()),
  ];
  switch (power.effect) {
    case "evolution":
      return offer(
        me.bodies.every(({ stage }) => stage >= power.level) && `Stage ${power.level} is its last.`,
      );
    case "powerUp": {
      const left = ATTRIBUTES.filter((each) =>
        me.bodies.some(({ boosts }) => boosts.every((boost) => boost.attribute !== each)),
      );
      const options = left.map((value) => ({ value, label: ATTRIBUTE_NAMES[value] }));
      return offer(left.length === 0 && "Every attribute is powered up.", () => [
        pick("attribute", "Attribute", options),
      ]);
    }
    case "heal":
      return offer(
        false,
        among("Whom", () =>
          [me, ...allies].map((each) => ({ ...tokenOption(each), detail: `${figure(each.damage)} HP down` })),
        ),
      );
    case "disable": {
      const able = foes.filter(({ powers }) => powers.length > 0);
      const which = ({ powers }: Fighter): Field =>
        pick(
          "which",
          "Ability",
          powers.map(({ id, name }) => ({ value: id, label: name })),
        );
      const options = (): PickOption[] => able.map((foe) => ({ ...tokenOption(foe), next: [which(foe)] }));
      return offer(able.length === 0 && "No enemy has an ability to stop.", among("Target", options));
    }
    case "fusion":
      // An ally who lacks it may be about to gain it by Burn-Out, which is sealed.
      return offer(
        allies.length === 0 && "It takes an ally.",
        among("With", () =>
          allies.map((ally) => ({
            ...tokenOption(ally),
            detail: levelIn(ally, "fusion") > 0 ? "It must choose this too" : "It lacks the ability",
          })),
        ),
      );
    case "text":
      return view.board.catalogue.some(({ id, passive }) => id === power.id && passive) ? [] : offer(false);
    default:
      return [];
  }
}

function burnProblem(view: View, me: Fighter): Refusal | undefined {
  if (me.nature !== "player") {
    return refuse("spheres.burn-out", `${me.nature === "tamer" ? "A Tamer" : "An NPC"} can't burn out.`);
  }
  if (me.burnOut) return refuse("spheres.burn-out", "It has burnt out once in this battle.");
  const any = view.board.catalogue.some((ability) => burnable(me, ability));
  return any ? undefined : refuse("spheres.burn-out", "It has nothing left to gain.");
}

function burnable(me: Fighter, ability: View["board"]["catalogue"][number]): boolean {
  const level = me.powers.find(({ id }) => id === ability.id)?.level ?? 0;
  return !ability.passive && !ability.withdrawn && level < ability.topLevel;
}

/** spheres.burn-out: sealed beside the action, so that the action can use what it brings. */
function burnChoices(view: View, me: Fighter): Draft[] {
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

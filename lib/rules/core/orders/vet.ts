import { spellOut, type Choice, type Field, type RawCommand } from "../choice";
import { must } from "../json";
import { matchChoice } from "../legality";
import { isRefusal, refuse, type Refusal } from "../refusal";
import { conditionThatHolds } from "./follow";
import {
  ORDER_LIMITS,
  SHARES,
  type Condition,
  type Order,
  type Outlook,
  type Plan,
  type Situation,
} from "./plan";
import { commandText, planText } from "./words";

const RULE = "table.orders";

function withoutBars(fields: Field[]): Field[] {
  return fields.map((field) => {
    if (!("options" in field)) return field;
    const options = field.options.map(({ disabled, next, ...option }) => ({
      ...option,
      ...(disabled && { detail: `Not just now: ${disabled.refused}` }),
      ...(next && { next: withoutBars(next) }),
    }));
    return { ...field, options };
  });
}

function canBeAnswered(field: Field): boolean {
  if (field.kind === "number") return field.min <= field.max;
  return !("options" in field) || field.options.length > 0;
}

/** A later step may be something that is barred for now, such as a Technique that a rest will pay for. */
export function laterChoices(choices: Choice[]): Choice[] {
  return choices.flatMap(({ disabled, ...choice }) => {
    const fields = withoutBars(choice.fields?.() ?? []);
    const detail = disabled ? `Not just now: ${disabled.refused}` : choice.detail;
    return fields.every(canBeAnswered) ? { ...choice, detail, fields: () => fields } : [];
  });
}

function vetCommand(choices: Choice[], command: RawCommand, where: string): Refusal | undefined {
  const choice = matchChoice(choices, command);
  if (!isRefusal(choice)) return undefined;
  const why = choice.code === "forbidden" ? "That isn't one of its actions." : choice.refused;
  return refuse(choice.rule ?? RULE, `${where} can't be played. ${why}`);
}

function vetCondition(
  { whose, command }: Condition,
  later: Choice[],
  { standing }: Situation,
  where: string,
): Refusal | undefined {
  const watched = standing.find(({ id }) => id === whose);
  if (!watched) return refuse(RULE, `${where} is about someone who isn't in the fight.`);
  if (watched.health === null)
    return refuse(RULE, `${where} can't be judged: ${watched.name} has no health to watch.`);
  return command ? vetCommand(later, command, where) : undefined;
}

function vetOrder(order: Order, outlooks: Outlook[], situation: Situation): Refusal | undefined {
  const choices = outlooks.find(({ who }) => who === order.who)?.choices;
  const name = situation.standing.find(({ id }) => id === order.who)?.name;
  if (!choices || !name) return refuse(RULE, "Orders are for combatants of yours that have a turn coming.");
  const { steps, conditions } = order;
  if (steps.length === 0 || steps.length > ORDER_LIMITS.steps)
    return refuse(RULE, `${name}'s orders take from 1 to ${ORDER_LIMITS.steps} steps, not ${steps.length}.`);
  if (conditions.length > ORDER_LIMITS.conditions)
    return refuse(RULE, `${name}'s orders take at most ${ORDER_LIMITS.conditions} conditions.`);

  const later = laterChoices(choices);
  const holding = conditionThatHolds(order, situation);
  if (holding && !holding.command)
    return refuse(
      RULE,
      `${name}'s orders would call you at once: that health is under ${SHARES[holding.under].name} already.`,
    );
  return [
    ...steps.map((step, index) =>
      vetCommand(index === 0 && !holding ? choices : later, step, `${name}'s step ${index + 1}`),
    ),
    ...conditions.map((each, index) =>
      vetCondition(each, each === holding ? choices : later, situation, `${name}'s condition ${index + 1}`),
    ),
  ].find(Boolean);
}

/** table.orders: why this plan can't be run. Its first action must be legal as things stand. */
export function vetPlan(
  { orders, rounds }: Plan,
  outlooks: Outlook[],
  situation: Situation,
): Refusal | undefined {
  if (orders.length === 0) return refuse(RULE, "Pick at least one action.");
  if (rounds < 1 || rounds > ORDER_LIMITS.rounds)
    return refuse(RULE, `Standing orders last from 1 to ${ORDER_LIMITS.rounds} rounds, not ${rounds}.`);
  if (new Set(orders.map(({ who }) => who)).size < orders.length)
    return refuse(RULE, "Each combatant takes one set of orders.");
  return orders.map((order) => vetOrder(order, outlooks, situation)).find(Boolean);
}

/** For a plan that has been vetted. */
export function summaryOf(plan: Plan, outlooks: Outlook[], { standing }: Situation): string {
  return planText(plan, {
    nameOf: (who) => must(standing.find(({ id }) => id === who)).name,
    textOf(who, command) {
      const choice = matchChoice(
        laterChoices(must(outlooks.find((each) => each.who === who)).choices),
        command,
      );
      return isRefusal(choice) ? command.type : commandText(spellOut(choice), command);
    },
  });
}

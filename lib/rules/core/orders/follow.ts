import type { RawCommand } from "../choice";
import { must } from "../json";
import { listOf, percent, plural } from "../words";
import { SHARES, type Condition, type Order, type Plan, type Progress, type Situation } from "./plan";

/** No game gives a combatant more choices in a round, so a plan that gets this far is going in circles. */
const MOST_ACTIONS_A_ROUND = 4;

export function conditionThatHolds({ conditions }: Order, { standing }: Situation): Condition | undefined {
  return conditions.find(
    ({ whose, under }) => (standing.find(({ id }) => id === whose)?.health ?? 1) < SHARES[under].share,
  );
}

/** Takes in how things stand, so that only what changes from here raises an alarm. */
export function noting({ standing, alarms }: Situation, before?: Progress): Progress {
  return {
    span: null,
    actions: 0,
    taken: {},
    ...before,
    alarms,
    standing: standing.map(({ id, name }) => ({ id, name })),
  };
}

/** table.orders: what has happened that the player should be called for, whoever's turn it is. */
export function alarmIn(situation: Situation, progress: Progress): string | undefined {
  const out = progress.standing.filter(({ id }) => !situation.standing.some((each) => each.id === id));
  if (out.length > 0)
    return `${listOf(out.map(({ name }) => name))} ${out.length > 1 ? "are" : "is"} out of the fight.`;
  return situation.alarms.find((alarm) => !progress.alarms.includes(alarm));
}

/** table.orders: the next action of a combatant whose turn it is, or why the plan stops there. */
export function nextAction(
  plan: Plan,
  order: Order,
  progress: Progress,
  situation: Situation,
): { command: RawCommand; progress: Progress } | { stop: string } {
  const { round, standing } = situation;
  const first = progress.span?.first ?? round;
  if (round >= first + plan.rounds) return { stop: "The rounds that you set are over." };
  if (progress.actions >= plan.rounds * plan.orders.length * MOST_ACTIONS_A_ROUND)
    return { stop: "They were making choice after choice without ending a turn." };

  const nameOf = (id: string): string => must(standing.find((each) => each.id === id)).name;
  const acted = { ...progress, span: { first, latest: round }, actions: progress.actions + 1 };
  const condition = conditionThatHolds(order, situation);
  if (condition?.command) return { command: condition.command, progress: acted };
  if (condition)
    return { stop: `${nameOf(condition.whose)} is under ${SHARES[condition.under].name} health.` };

  const { who, steps, afterwards } = order;
  const taken = progress.taken[who] ?? 0;
  const command =
    steps[{ again: taken % steps.length, last: Math.min(taken, steps.length - 1), call: taken }[afterwards]];
  if (!command) return { stop: `${nameOf(who)} has taken its last step.` };
  return { command, progress: { ...acted, taken: { ...progress.taken, [who]: taken + 1 } } };
}

const MOST_NAMED = 6;

/** For a player who wasn't there: how long their orders ran, and how everyone stands. */
export function recapOf({ span }: Progress, { standing }: Situation): string {
  if (!span) return "";
  const healths = standing.flatMap(({ name, health }) =>
    health === null ? [] : `${name} ${percent(health)}`,
  );
  const left = healths.length > 0 && healths.length <= MOST_NAMED ? ` Health: ${healths.join(", ")}.` : "";
  return `They played ${plural(span.latest - span.first + 1, "round")}.${left}`;
}

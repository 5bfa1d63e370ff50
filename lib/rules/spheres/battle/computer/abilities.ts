import { fighterById } from "../../../core/battle/helpers";
import type { Choice, Field, RawCommand } from "../../../core/choice";
import { copy, must } from "../../../core/json";
import { sum } from "../../../core/words";
import { hasChange, partsOf } from "../../abilities/workings";
import { attributeOf, isUp, levelIn, speedOf } from "../fighter";
import { applyPower } from "../powers";
import type { Action, Fighter, Power, View } from "../types";
import { lifeOf, paceOf } from "./stances";

type Use = Extract<Action, { type: "use" }>;

/** More ways to aim one ability than this aren't all tried. */
const MOST_AIMS = 8;

/** What one side does to the other in a round, if each spreads its blows evenly. */
function paceOfSide(side: Fighter[], against: Fighter[]): number {
  return sum(side.map((from) => sum(against.map((to) => paceOf(from, to))))) / against.length + 0.5;
}

/** The rounds that my side can hold out, over those that it needs. `idle` gives up its attack first. */
function race(fighters: Fighter[], side: string, idle?: Fighter): { lead: number; rounds: number } {
  const up = fighters.filter(isUp);
  const [mine, theirs] = [up.filter((each) => each.side === side), up.filter((each) => each.side !== side)];
  if (mine.length === 0 || theirs.length === 0) return { lead: mine.length === 0 ? 0 : Infinity, rounds: 1 };
  const first = Math.max(...mine.map(speedOf)) > Math.max(...theirs.map(speedOf)) ? 0.5 : 0;
  const holds = sum(mine.map(lifeOf)) / paceOfSide(theirs, mine) + first;
  const lost = idle && isUp(idle) ? paceOfSide([idle], theirs) : 0;
  const needs = (sum(theirs.map(lifeOf)) + lost) / paceOfSide(mine, theirs);
  return { lead: holds / needs, rounds: Math.min(holds, needs) };
}

function everyAnswer([field, ...rest]: Field[], command: RawCommand): RawCommand[] {
  if (field?.kind !== "pick") return [command];
  return field.options.flatMap(({ value, next = [] }) =>
    everyAnswer([...next, ...rest], { ...command, [field.name]: value }),
  );
}

/** The rounds for which the briefest of its parts lasts. */
function lastsFor(power: Power): number {
  const spans = partsOf(power).map(
    (part) =>
      (part.change === "disable" ? part.amount * power.level : part.when === "action" && part.rounds) ||
      Infinity,
  );
  return Math.min(...spans);
}

/** How many times better the race stands after this use than after an attack. It is run on copies, so any ability can be judged. */
function gainOf({ board, round, options }: View, me: Fighter, use: Use): number {
  const now = race(board.fighters, me.side);
  const fighters = board.fighters.map((each) => copy(each.id === me.id ? me : each));
  const user = fighterById({ combatants: fighters }, me.id);
  applyPower({ number: round, options, fighters, actions: new Map(), emit() {} }, user, use, new Set());
  const after = race(fighters, me.side, user).lead;
  const wasted = race(board.fighters, me.side, me).lead;
  const share = Math.min(1, lastsFor(must(me.powers.find(({ id }) => id === use.power))) / now.rounds);
  return (wasted * (after / wasted) ** share) / now.lead;
}

/** Two of one seat who can fuse always do: a fusion has the Defense of both. */
function fusionFor({ board }: View, me: Fighter, choices: Choice[]): RawCommand | undefined {
  const pair = board.fighters
    .filter((each) => each.seat === me.seat && isUp(each) && levelIn(each, "fusion") > 0)
    .slice(0, 2);
  const partner =
    pair.length === 2 && pair.some(({ id }) => id === me.id) && pair.find(({ id }) => id !== me.id);
  const choice = choices.find(({ command }) =>
    me.powers.some((power) => power.id === command.power && hasChange(power, "fusion")),
  );
  return partner && choice ? { ...choice.command, target: partner.id } : undefined;
}

/** The use of an ability that does more for its side than an attack would, if there is one. */
export function abilityFor(view: View, me: Fighter, choices: Choice[]): RawCommand | undefined {
  const uses = choices.filter(({ command }) => command.type === "use");
  if (uses.length === 0) return undefined;
  const fusion = fusionFor(view, me, uses);
  if (fusion) return fusion;
  // Healing that only puts the end off would go on for ever.
  const stalling = ({ command }: Choice): boolean =>
    view.board.lull > 2 && me.powers.some((power) => power.id === command.power && hasChange(power, "heal"));
  let best: { gain: number; command?: RawCommand } = { gain: 1.02 };
  for (const choice of uses.filter((each) => !stalling(each))) {
    for (const command of everyAnswer(choice.fields?.() ?? [], choice.command).slice(0, MOST_AIMS)) {
      const gain = gainOf(view, me, command as Use);
      if (gain > best.gain) best = { gain, command };
    }
  }
  return best.command;
}

/** A Mark lasts, so outside practice it burns out only when it is losing. */
export function burnOutFor(
  { board, practice }: View,
  me: Fighter,
  choices: Choice[],
): RawCommand | undefined {
  const burn = choices.find(({ command }) => command.type === "burnOut");
  if (!burn || !(practice || me.damage * 2 > attributeOf(me, "hp"))) return undefined;
  const ability = board.catalogue.find((each) => {
    const owned = me.powers.find(({ id }) => id === each.id);
    return (
      hasChange(each, "evolution") &&
      !each.passive &&
      !each.withdrawn &&
      (owned?.level ?? 0) < each.topLevel &&
      !owned?.offUntil
    );
  });
  return ability && { ...burn.command, ability: ability.id };
}

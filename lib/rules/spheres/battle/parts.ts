import { inTurnOrder } from "../../core/battle/helpers";
import { must } from "../../core/json";
import { signed } from "../../core/words";
import { isPowerUp, type Part, type Time } from "../abilities/parts";
import { partsOf } from "../abilities/workings";
import { ATTRIBUTE_NAMES, figure, type Attribute } from "../vocabulary";
import { said, type SaidEvent } from "./events";
import { alliesOf, attributeOf, foesOf, isUp, percentOf, speedOf, workingPowers } from "./fighter";
import { checkFall, credit, heal, wound } from "./harm";
import { isContested, type Round } from "./round";
import type { Fighter, Power } from "./types";

/** What a part needs of the round that it acts in. */
type Stage = Pick<Round, "number" | "fighters" | "emit">;

/** One part acting, and what was picked for it. */
export interface PartUse {
  user: Fighter;
  power: Power;
  part: Part;
  /** Its place in the ability. */
  index: number;
  /** The one that was aimed at, or the other party to a blow. */
  other: Fighter;
  chosen?: Attribute;
}

const RULE = "spheres.abilities";

function reached({ fighters }: Stage, { user, part, other }: PartUse): Fighter[] {
  if (part.whom === "enemies") return foesOf(fighters, user);
  return part.whom === "allies" ? [user, ...alliesOf(fighters, user)] : [part.whom === "self" ? user : other];
}

function tell({ emit }: Stage, { part, power }: PartUse, event: SaidEvent): void {
  const rules = power.id.startsWith("marks:")
    ? ["spheres.marks"]
    : part.when === "action"
      ? [RULE, "spheres.special"]
      : [RULE];
  emit({ ...event, rules });
}

function sourceOf({ user, power }: PartUse, target: Fighter): string {
  return target === user ? power.name : `${user.name}'s ${power.name}`;
}

function takeHp(stage: Stage, use: PartUse, target: Fighter): void {
  const { user, part, power } = use;
  const damage = part.amount * power.level;
  wound(target, damage);
  if (target.side !== user.side) credit(stage.fighters, user, damage);
  const text = `${target.name} loses ${figure(damage)} HP to ${sourceOf(use, target)}.`;
  tell(stage, use, { ...said(text, RULE, { id: target.id, text: figure(-damage), tone: "harm" }), damage });
}

function restoreHp(stage: Stage, use: PartUse, target: Fighter): void {
  const { user, part, power } = use;
  const healed = heal(target, part.amount * power.level);
  const pop = { id: target.id, text: `+${figure(healed)}`, tone: "help" } as const;
  if (part.when === "action")
    tell(
      stage,
      use,
      said(
        `${user.name} heals ${target === user ? "itself" : target.name} by ${figure(healed)} HP.`,
        RULE,
        pop,
      ),
    );
  else if (healed > 0)
    tell(
      stage,
      use,
      said(`${target.name} regains ${figure(healed)} HP by ${sourceOf(use, target)}.`, RULE, pop),
    );
}

function modify(stage: Stage, use: PartUse, target: Fighter): void {
  const { part, power, index, chosen } = use;
  const attribute = part.attribute === "chosen" ? must(chosen) : part.attribute;
  const percent = percentOf(part, power.level);
  const before = attributeOf(target, attribute);
  if (isPowerUp(part)) {
    for (const { boosts } of target.bodies) {
      if (boosts.every((each) => each.attribute !== attribute))
        boosts.push({ attribute, percent, power: power.id });
    }
  } else {
    const key = `${power.id}:${index}:${attribute}`;
    const until = part.rounds > 0 ? stage.number + part.rounds : 0;
    const others = (target.modifiers ?? []).filter((each) => each.key !== key);
    target.modifiers = [...others, { key, name: power.name, attribute, percent, until }];
  }
  const after = attributeOf(target, attribute);
  if (after === before && part.when !== "action") return;
  const name = ATTRIBUTE_NAMES[attribute];
  const cause = isPowerUp(part) ? "" : ` by ${sourceOf(use, target)}`;
  const text = `${target.name}'s ${name} ${percent > 0 ? "rises" : "falls"} to ${figure(after)}${cause}.`;
  tell(
    stage,
    use,
    said(text, RULE, {
      id: target.id,
      text: `${name} ${signed(percent)}%`,
      tone: percent > 0 ? "help" : "harm",
    }),
  );
}

/** spheres.parts: runs one that changes HP or an attribute. It isn't an attack, so it sets no other part off. */
export function runPart(stage: Stage, use: PartUse): void {
  const { part } = use;
  for (const target of reached(stage, use).filter(isUp)) {
    if (part.change === "damage") takeHp(stage, use, target);
    else if (part.change === "heal") restoreHp(stage, use, target);
    else modify(stage, use, target);
    checkFall(target, stage.emit);
  }
}

/** Runs those of these powers' parts that act at this time, for as long as their user stands. */
export function setOff(
  stage: Stage,
  user: Fighter,
  time: Time,
  other = user,
  powers = workingPowers(user),
): void {
  for (const power of powers) {
    partsOf(power).forEach((part, index) => {
      if (part.when === time && isUp(user)) runPart(stage, { user, power, part, index, other });
    });
  }
}

/** As a round opens, for whoever is new to the battle. It counts as the end of the round before. */
export function enterBattle(stage: Stage): void {
  for (const fighter of inTurnOrder(stage.fighters.filter(isUp), speedOf)) {
    const fresh = workingPowers(fighter).filter(
      ({ id, parts }) => parts?.some(({ when }) => when === "start") && !fighter.entered?.includes(id),
    );
    if (fresh.length === 0) continue;
    fighter.entered = [...(fighter.entered ?? []), ...fresh.map(({ id }) => id)];
    setOff(stage, fighter, "start", fighter, fresh);
  }
}

/** The parts that act as a round ends, and then the end of whatever has run its course. */
export function endOfRound(stage: Stage): void {
  const { fighters, number, emit } = stage;
  const acting = fighters.filter(
    (each) =>
      isUp(each) &&
      workingPowers(each).some((power) => partsOf(power).some(({ when }) => when === "roundEnd")),
  );
  for (const fighter of inTurnOrder(acting, speedOf))
    if (isContested(fighters)) setOff(stage, fighter, "roundEnd");
  for (const fighter of fighters.filter(isUp)) {
    for (const power of fighter.powers.filter(({ offUntil }) => offUntil > 0 && offUntil <= number)) {
      power.offUntil = 0;
      emit(said(`${fighter.name}'s ${power.name} works again.`, RULE));
    }
    const over = fighter.modifiers?.filter(({ until }) => until > 0 && until <= number) ?? [];
    if (over.length > 0) fighter.modifiers = fighter.modifiers?.filter((each) => !over.includes(each));
    for (const name of new Set(over.map((each) => each.name)))
      emit(said(`${name} wears off ${fighter.name}.`, RULE));
    if (isContested(fighters)) checkFall(fighter, emit);
  }
}

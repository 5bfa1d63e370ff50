import { must } from "../../core/json";
import { ATTRIBUTE_NAMES, figure, points } from "../vocabulary";
import { said } from "./events";
import { attributeOf, hostOf, isUp, levelIn, stageOf } from "./fighter";
import { checkFall, heal } from "./harm";
import { actionOf, type Round } from "./round";
import type { Action, Fighter, Power } from "./types";

const RULE = "spheres.abilities";

type Use = Extract<Action, { type: "use" }>;

/** spheres.special. `acted` holds those who have had their turn. */
export function applyPower(round: Round, user: Fighter, use: Use, acted: Set<string>): void {
  const power = user.powers.find(({ id }) => id === use.power);
  const say = (text: string, pop?: string, on = user): void =>
    round.emit({
      ...said(text, RULE, pop === undefined ? undefined : { id: on.id, text: pop, tone: "help" }),
      rules: [RULE, "spheres.special"],
    });
  if (!power || power.offUntil > 0)
    return say(`${user.name}'s ${power?.name ?? "ability"} doesn't work just now.`);
  const target = hostOf(round.fighters, use.target ?? user.id);
  if (!isUp(target)) return say(`${user.name}'s ${power.name} is lost: ${target.name} has fallen.`);
  const amount = power.amount * power.level;
  switch (power.effect) {
    case "evolution": {
      const growing = user.bodies.filter(({ stage }) => stage < power.level);
      if (growing.length === 0) return say(`${user.name} can evolve no further.`);
      for (const body of growing) body.stage += 1;
      const stage = stageOf(user);
      return say(`${user.name} evolves to stage ${stage}: every attribute × ${stage + 1}.`, `Stage ${stage}`);
    }
    case "powerUp": {
      const attribute = must(use.attribute);
      for (const { boosts } of user.bodies) {
        if (boosts.every((each) => each.attribute !== attribute))
          boosts.push({ attribute, percent: amount, power: power.id });
      }
      const name = ATTRIBUTE_NAMES[attribute];
      return say(
        `${user.name}'s ${name} rises to ${figure(attributeOf(user, attribute))}.`,
        `${name} +${amount}%`,
      );
    }
    case "heal": {
      const healed = figure(heal(target, amount));
      return say(
        `${user.name} heals ${target === user ? "itself" : target.name} by ${healed} HP.`,
        `+${healed}`,
        target,
      );
    }
    case "disable": {
      const victim = target.powers.find(({ id }) => id === use.which);
      if (!victim) return say(`${target.name} has no such ability to stop.`);
      victim.offUntil = Math.max(victim.offUntil, round.number + amount);
      say(
        `${user.name} stops ${target.name}'s ${victim.name} for this round and ${points(amount, "round")} more.`,
      );
      return checkFall(target, round.emit);
    }
    case "fusion":
      if (target === user || !wantsFusion(round, target, user)) {
        return say(`${user.name} reaches for ${target.name}, who doesn't fuse.`);
      }
      if (!acted.has(target.id)) return say(`${user.name} reaches for ${target.name}.`);
      fuse(target, user);
      return say(`${target.name} and ${user.name} fuse, and fight on as one.`, "Fusion", target);
    default:
      return say(`${user.name} uses ${power.name} ${power.level}, for the referee to apply: ${power.text}`);
  }
}

function wantsFusion(round: Round, fighter: Fighter, partner: Fighter): boolean {
  const action = actionOf(round, fighter);
  if (action.type !== "use" || action.target !== partner.id || levelIn(fighter, "fusion") === 0) return false;
  return fighter.powers.some(({ id, effect }) => id === action.power && effect === "fusion");
}

/** The first to act leads. The fusion has each ability at the higher level, and both sets of wounds. */
function fuse(lead: Fighter, partner: Fighter): void {
  const merged = new Map<string, Power>();
  for (const power of [...lead.powers, ...partner.powers]) {
    const other = merged.get(power.id) ?? power;
    const [level, offUntil] = [Math.max(power.level, other.level), Math.min(power.offUntil, other.offUntil)];
    merged.set(power.id, { ...power, level, offUntil });
  }
  lead.powers = [...merged.values()];
  lead.bodies.push(...partner.bodies.map((body) => ({ ...body, boosts: [...body.boosts] })));
  lead.damage += partner.damage;
  lead.lowest += partner.lowest;
  lead.huntedBy = [...new Set([...lead.huntedBy, ...partner.huntedBy])];
  partner.fusedInto = lead.id;
}

/** Regeneration, and then the end of each Disable that has run its course. */
export function endOfRound({ fighters, number, emit }: Round): void {
  for (const fighter of fighters.filter(isUp)) {
    for (const power of fighter.powers) {
      const healed =
        power.effect === "regeneration" && power.offUntil === 0
          ? heal(fighter, power.amount * power.level)
          : 0;
      if (healed > 0) {
        const pop = { id: fighter.id, text: `+${figure(healed)}`, tone: "help" } as const;
        emit(said(`${fighter.name} regains ${figure(healed)} HP by ${power.name}.`, RULE, pop));
      }
      if (power.offUntil > 0 && power.offUntil <= number) {
        power.offUntil = 0;
        emit(said(`${fighter.name}'s ${power.name} works again.`, RULE));
      }
    }
  }
}

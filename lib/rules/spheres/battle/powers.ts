import type { Part } from "../abilities/parts";
import { hasChange, partsOf, refereeText } from "../abilities/workings";
import { points } from "../vocabulary";
import { said } from "./events";
import { hostOf, isUp, levelIn, stageOf } from "./fighter";
import { checkFall } from "./harm";
import { runPart } from "./parts";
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

  const run = (part: Part, index: number): void => {
    switch (part.change) {
      case "evolution": {
        const growing = user.bodies.filter(({ stage }) => stage < power.level);
        if (growing.length === 0) return say(`${user.name} can evolve no further.`);
        for (const body of growing) body.stage += 1;
        const stage = stageOf(user);
        return say(
          `${user.name} evolves to stage ${stage}: every attribute × ${stage + 1}.`,
          `Stage ${stage}`,
        );
      }
      case "disable": {
        const victim = target.powers.find(({ id }) => id === use.which);
        if (!victim) return say(`${target.name} has no such ability to stop.`);
        const rounds = part.amount * power.level;
        victim.offUntil = Math.max(victim.offUntil, round.number + rounds);
        say(
          `${user.name} stops ${target.name}'s ${victim.name} for this round and ${points(rounds, "round")} more.`,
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
        return runPart(round, { user, power, part, index, other: target, chosen: use.attribute });
    }
  };

  const text = refereeText(power);
  if (text) say(`${user.name} uses ${power.name} ${power.level}, for the referee to apply: ${text}`);
  else if (power.parts) say(`${user.name} uses ${power.name}.`);
  partsOf(power).forEach((part, index) => {
    if (part.when === "action" && isUp(user)) run(part, index);
  });
}

function wantsFusion(round: Round, fighter: Fighter, partner: Fighter): boolean {
  const action = actionOf(round, fighter);
  if (action.type !== "use" || action.target !== partner.id || levelIn(fighter, "fusion") === 0) return false;
  return fighter.powers.some((power) => power.id === action.power && hasChange(power, "fusion"));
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
  if (partner.penalties) lead.penalties = joined(lead.penalties, partner.penalties, ({ id }) => id);
  if (partner.modifiers) lead.modifiers = joined(lead.modifiers, partner.modifiers, ({ key }) => key);
  if (partner.entered) lead.entered = joined(lead.entered, partner.entered, (id) => id);
  lead.damage += partner.damage;
  lead.lowest += partner.lowest;
  lead.huntedBy = [...new Set([...lead.huntedBy, ...partner.huntedBy])];
  partner.fusedInto = lead.id;
}

function joined<Item>(leads: Item[] = [], partners: Item[], keyOf: (item: Item) => string): Item[] {
  return [...leads, ...partners.filter((item) => !leads.some((each) => keyOf(each) === keyOf(item)))];
}

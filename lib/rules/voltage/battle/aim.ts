import { tokenOption } from "../../core/battle/helpers";
import { pick, type Field, type PickOption } from "../../core/choice";
import { refuse, type Refusal } from "../../core/refusal";
import { STAT_NAMES, STATS, type Move, type Stat, type Style } from "../vocabulary";
import { dealsDamage, hasBonus } from "./damage";
import { arenaName, arenaSpot, sameField, type Arena, type BoardField } from "./layout";
import { victimOf } from "./positions";
import { previewBonus, previewHit } from "./preview";
import { SECRET_NAMES, SECRETS, type Seen, type Turn, type View } from "./types";

/** The Pokémon whose turn it is, and what follows from where it stands. */
export interface Moment {
  view: View;
  turn: Turn;
  user: Seen;
  field: BoardField;
  holder: Seen | undefined;
  /** Those that are up, in any Field. `others` lists the foes first, and then the allies. */
  foes: Seen[];
  others: Seen[];
  /** Why it can't Shift and also act this turn. */
  rooted: Refusal | undefined;
}

/** A Move, or an action that borrows a style. */
export interface Attack {
  style: Style | null;
  move: Move | null;
  foesOnly?: boolean;
}

export function arenaOption({ id, name }: Arena): PickOption {
  return { value: id, label: name, spot: arenaSpot(id) };
}

function candidates({ foes, others }: Moment, attack: Attack): Seen[] {
  return attack.foesOnly ? foes : others;
}

export function whyNotAt(
  { view, user, rooted }: Moment,
  { style }: Attack,
  target: Seen,
): Refusal | undefined {
  if (user.tauntedBy && user.tauntedBy !== target.id) {
    const taunter = view.board.pokemon.find(({ id }) => id === user.tauntedBy);
    return refuse("voltage.covering", `${user.name} is taunted, and must aim at ${taunter?.name}.`);
  }
  if (!sameField(user.arena, target.arena))
    return refuse("voltage.reach", `${target.name} is in another Field.`);
  if (target.arena === user.arena || style === "Ranged" || style === "Mobile" || !rooted) return undefined;
  return refuse("voltage.reach", `${target.name} is in another Arena. ${rooted.refused}`);
}

/** Why nobody at all can be aimed at. */
export function whyNoTarget(moment: Moment, attack: Attack): Refusal | undefined {
  const all = candidates(moment, attack);
  if (all.some((target) => !whyNotAt(moment, attack, target))) return undefined;
  const { tauntedBy, arena } = moment.user;
  const nearest =
    all.find(({ id }) => id === tauntedBy) ?? all.find((each) => sameField(each.arena, arena)) ?? all[0];
  return (
    (nearest && whyNotAt(moment, attack, nearest)) ?? refuse("voltage.reach", "There is nobody to aim at.")
  );
}

/** voltage.covering: with only two sides, there is no sense in shielding a foe. */
export function wards(moment: Moment): Seen[] {
  const { view, user } = moment;
  return moment.others.filter(
    (each) => sameField(each.arena, user.arena) && (each.side === user.side || view.sides.length > 2),
  );
}

function victimFor({ view, user }: Moment, { move }: Attack, target: Seen): Seen {
  return move ? victimOf(view.board.pokemon, user, target) : target;
}

export function previewAt(moment: Moment, attack: Attack, target: Seen): string {
  const { view, user } = moment;
  const { move, style } = attack;
  const victim = victimFor(moment, attack, target);
  let text = "";
  if (target.arena && target.arena !== user.arena && style !== "Ranged") {
    text += `Shifts to ${arenaName(view.board, target.arena)} first. `;
  }
  if (victim !== target) text += `${victim.name} takes it instead. `;
  if (move && dealsDamage(move))
    text += previewHit({ user, victim, move, bonus: null, options: view.options });
  if (hasBonus(move)) text += " The bonus damage comes next.";
  if (style === "Locking")
    text += victim.lastMove ? ` Locks ${victim.lastMove}.` : " It has no Move to Lock yet.";
  return text.trim();
}

export function targetField(moment: Moment, attack: Attack): Field {
  const options = candidates(moment, attack).map((target): PickOption => {
    const option = tokenOption(target);
    if (target.side === moment.user.side) option.label += " (ally)";
    const disabled = whyNotAt(moment, attack, target);
    if (disabled) return { disabled, ...option };
    return {
      detail: previewAt(moment, attack, target),
      next: styleFields(moment, attack, target),
      ...option,
    };
  });
  // The foes come first. With only one of them in reach, it is picked already.
  const [foe, another] = options.slice(0, moment.foes.length).filter(({ disabled }) => !disabled);
  return {
    kind: "pick",
    name: "target",
    label: "Target",
    options,
    initial: another ? undefined : foe?.value,
  };
}

function styleFields(moment: Moment, attack: Attack, target: Seen): Field[] {
  const { field, user } = moment;
  const victim = victimFor(moment, attack, target);
  // In a Field with one Arena, a style's Shift is skipped.
  const elsewhere = (label: string, from: string | null): Field[] =>
    field.arenas.length > 1
      ? [pick("arena", label, field.arenas.filter(({ id }) => id !== from).map(arenaOption))]
      : [];
  switch (attack.style) {
    case "Mobile":
      return target.arena === user.arena ? elsewhere("Then Shift to", user.arena) : [];
    case "Powerful":
      return [...elsewhere(`Send ${victim.name} to`, victim.arena), ...bonusField(moment, attack, victim)];
    case "Offensive":
      return [...elsewhere("Take both to", target.arena), ...bonusField(moment, attack, victim)];
    case "Covering": {
      if (!attack.move) return [];
      const others = wards(moment).filter((each) => each !== target && each !== victim);
      const defend = others.map((ward) => ({ ...tokenOption(ward), label: `Defend ${ward.name}` }));
      return [pick("cover", "And then", [{ value: "taunt", label: `Taunt ${victim.name}` }, ...defend])];
    }
    case "Testing": {
      const options = SECRETS.map((secret) => ({
        value: secret,
        label: SECRET_NAMES[secret],
        detail: victim.known.includes(secret) ? "Already known" : undefined,
      }));
      return [pick("learn", "Learn its types, and its", options)];
    }
    default:
      return [];
  }
}

function bonusField({ view, user }: Moment, { move }: Attack, victim: Seen): Field[] {
  if (!move || !hasBonus(move)) return [];
  const option = (bonus: Stat | null): PickOption => ({
    value: bonus ?? "none",
    label: bonus ? STAT_NAMES[bonus] : "No other stat",
    detail: previewBonus({ user, victim, move, bonus, options: view.options }),
  });
  return [
    { kind: "pick", name: "stat", label: "Also harm", options: [...STATS, null].map(option), initial: "hp" },
  ];
}

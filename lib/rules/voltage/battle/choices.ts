import { tokenOption } from "../../core/battle/helpers";
import { pick, type Choice, type PickOption } from "../../core/choice";
import { must } from "../../core/json";
import { refuse, type Refusal } from "../../core/refusal";
import { arenaOption, type Moment } from "./aim";
import { actionOption, moveOption, whyNotActive, type Option } from "./attack-choices";
import { arenaName, fieldAt, openFields, placeName } from "./layout";
import { overrideChoices } from "./override-choices";
import { guardAgainst, holderOf, inReserve, isUp } from "./positions";
import { ACTIONS, type Seen, type Turn, type View } from "./types";

export function choices(view: View): Choice[] {
  if (view.phase === "over") return view.viewer.gm ? overrideChoices(view) : [];
  const { seats, gm } = view.viewer;
  const list: Choice[] = [];
  const decision = view.phase === "fight" ? view.waitingOn[0] : undefined;
  if (decision?.seat && seats.includes(decision.seat)) {
    const options = view.board.turn ? turnOptions(momentOf(view, view.board.turn)) : replacements(view);
    const { seat, id } = decision;
    // Spelt out, so that all have one shape. What reads them then runs much faster.
    for (const { command, label, group, tint, detail, direct, disabled, fields } of options)
      list.push({ command, label, group, tint, detail, direct, disabled, fields, seat, decision: id });
  }
  for (const each of view.board.pokemon) if (seats.includes(each.seat)) list.push(...readying(view, each));
  return gm ? [...list, ...overrideChoices(view)] : list;
}

export function momentOf(view: View, turn: Turn): Moment {
  const user = must(view.board.pokemon.find(({ id }) => id === turn.who));
  const holder = holderOf(view.board.pokemon, turn);
  const rooted =
    whyTrapped(user) ??
    (turn.shifted ? refuse("voltage.shift", `${user.name} has already Shifted this turn.`) : undefined) ??
    (holder &&
      refuse("voltage.disengage", `${user.name} started beside ${holder.name}, so leaving takes its turn.`));
  const foes = view.board.pokemon.filter((each) => each.side !== user.side && isUp(each));
  const others = [...foes];
  for (const each of view.board.pokemon)
    if (each.side === user.side && each !== user && isUp(each)) others.push(each);
  return { view, turn, user, holder, rooted, foes, others, field: fieldAt(view.board, must(user.arena)) };
}

function whyTrapped(user: Seen): Refusal | undefined {
  return user.trapped ? refuse("voltage.trapping", `${user.name} is Trapped for this turn.`) : undefined;
}

function turnOptions(moment: Moment): Option[] {
  const { turn, user, view } = moment;
  const pass = { command: { type: "pass" }, label: "End turn", group: "Position" };
  if (turn.acted) return [shiftOption(moment), pass];
  if (turn.early) {
    const wait = {
      command: { type: "wait" },
      label: "Wait",
      group: "Moves",
      detail: "Act at your usual place instead.",
    };
    return [moveOption(moment, must(user.moves[user.early ?? -1], "The readied Move")), wait];
  }
  const reserves = reservesOf(view, user.seat);
  return [
    ...user.moves.map((move) => moveOption(moment, move)),
    shiftOption(moment),
    ...(view.board.fields.length > 1 ? [crossOption(moment)] : []),
    ...(reserves.length > 0 ? [swapOption(moment, reserves)] : []),
    { ...pass, detail: "Give up this turn's action." },
    ...ACTIONS.map((action) => actionOption(moment, action)),
  ];
}

function shiftOption({ user, turn, field, holder, rooted }: Moment): Option {
  const disengaging = holder !== undefined && !turn.acted && !turn.shifted;
  const cramped =
    field.arenas.length === 1 ? refuse("voltage.shift", `${field.name} has no other Arena.`) : undefined;
  return {
    command: { type: "shift" },
    label: disengaging ? "Disengage" : "Shift",
    group: "Position",
    detail: disengaging
      ? `Get away from ${holder.name}. It takes the turn.`
      : "Go to another Arena of this Field.",
    direct: true,
    disabled: cramped ?? (disengaging ? whyTrapped(user) : rooted),
    fields: () => [pick("arena", "To", field.arenas.filter(({ id }) => id !== user.arena).map(arenaOption))],
  };
}

function whyNotWholeTurn({ user, turn }: Moment, rule: string): Refusal | undefined {
  return turn.shifted
    ? refuse(rule, `That takes the whole turn, and ${user.name} has Shifted.`)
    : whyTrapped(user);
}

function crossOption(moment: Moment): Option {
  const { view, user, field, holder } = moment;
  const rule = "voltage.change-field";
  const fields = openFields(view.board, must(user.arena));
  const options = (): PickOption[] =>
    fields.flatMap(({ id, arenas }) => {
      const guard = guardAgainst(view.board.pokemon, user, id);
      const detail = guard?.arena
        ? `${guard.name} Guards the way: you would end in ${arenaName(view.board, guard.arena)}.`
        : undefined;
      return arenas.map((arena) => ({
        ...arenaOption(arena),
        label: placeName(view.board, arena.id),
        detail,
      }));
    });
  const held = holder && field.arenas.length > 1;
  return {
    command: { type: "cross" },
    label: "Change Field",
    group: "Position",
    detail: "It takes the whole turn.",
    direct: true,
    disabled:
      (fields.length === 0
        ? refuse("voltage.board", `Every way out of ${field.name} is closed.`)
        : undefined) ??
      whyNotWholeTurn(moment, rule) ??
      (held ? refuse(rule, `${user.name} must Disengage from ${holder.name} first.`) : undefined),
    fields: () => [pick("arena", "To", options())],
  };
}

function reservesOf(view: View, seat: string): Seen[] {
  return view.board.pokemon.filter((each) => each.seat === seat && inReserve(each));
}

function healthOf({ species, stats, max }: Seen): string {
  return `${species}, ${stats.hp} of ${max.hp} HP`;
}

function swapOption(moment: Moment, reserves: Seen[]): Option {
  const options = (): PickOption[] =>
    reserves.map((each) => ({ ...tokenOption(each), detail: healthOf(each) }));
  return {
    command: { type: "swap" },
    label: "Swap",
    group: "Position",
    detail: "Bring in a reserve. It takes the whole turn.",
    disabled: whyNotWholeTurn(moment, "voltage.faint"),
    fields: () => [pick("reserve", "Send out", options())],
  };
}

function replacements(view: View): Option[] {
  const { seat, arena } = must(view.board.vacancy, "The vacancy");
  return reservesOf(view, seat).map((each) => ({
    command: { type: "sendOut", reserve: each.id },
    label: `Send out ${each.name}`,
    group: "Reserves",
    detail: `${healthOf(each)}. It enters ${arenaName(view.board, arena)}, and acts from the next round.`,
  }));
}

/** voltage.priority: offered at any time, so that nobody waits for it. */
function readying(view: View, user: Seen): Choice[] {
  const moves = user.moves.filter((move) => move.style === "Priority");
  if (moves.length === 0 || user.stats.hp === 0) return [];
  const shared = { seat: user.seat, decision: null, group: "Priority", aside: user.arena === null };
  const list: Choice[] = moves
    .filter((move) => move.index !== user.readied)
    .map((move) => ({
      command: { type: "prime", who: user.id, move: move.index },
      label: `Ready ${user.name}'s ${move.name}`,
      detail: `In secret, to go first in ${user.arena ? `round ${view.round + 1}` : "its first round"}.`,
      disabled: whyNotActive(user, move, null),
      ...shared,
    }));
  if (user.readied !== null || view.viewer.blind) {
    const name = user.moves[user.readied ?? -1]?.name ?? "Priority Move";
    list.push({
      ...shared,
      command: { type: "unprime", who: user.id },
      label: `Put away ${user.name}'s ${name}`,
    });
  }
  return list;
}

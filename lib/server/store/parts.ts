import { isGm } from "@/lib/rules/core/people";
import type { ProcedureState, Viewer } from "@/lib/rules/core/procedure";
import { stop } from "../core/refused";
import type { ProcedureRow } from "./procedures";
import type { MemberScope, Scope } from "./scope";

/** Who plays this member's seats now: they do, and their stand-in while they are away. */
export function playersFor(scope: Scope, holder: string): string[] {
  const member = scope.people.find(({ id }) => id === holder);
  const ids = [holder, ...(member?.away && member.standInId ? [member.standInId] : [])];
  return ids.filter((id) =>
    scope.people.some((person) => person.id === id && person.role !== "spectator" && !person.unclaimed),
  );
}

export function seatsOf(scope: MemberScope, state: ProcedureState): string[] {
  return state.seats.flatMap(({ id, holder }) =>
    holder && playersFor(scope, holder).includes(scope.person.id) ? id : [],
  );
}

/** table.override: the GMs with no character in it, or all of them if there is none such. */
export function refereesAmong(scope: Scope, holders: (string | null)[]): string[] {
  const gms = scope.people.filter((person) => isGm(person) && !person.unclaimed).map(({ id }) => id);
  const neutral = gms.filter((id) => !holders.includes(id));
  return neutral.length > 0 ? neutral : gms;
}

export function refereesOf(scope: Scope, state: ProcedureState): string[] {
  return refereesAmong(
    scope,
    state.seats.map((seat) => seat.holder),
  );
}

/** Who answers for a seat with this holder. With none, or one who no longer plays, that is the referees. */
export function answerersOf(scope: Scope, state: ProcedureState, holder: string | null): string[] {
  const players = holder ? playersFor(scope, holder) : [];
  return players.length > 0 ? players : refereesOf(scope, state);
}

/** The part that a member has in one procedure. */
export interface Part {
  viewer: Viewer;
  referee: boolean;
  /** The referee, and a player who is sparring: those who may undo, and set the computer going. */
  host: boolean;
}

/** `as` puts a referee in one seat: they see what its player does, less its sealed choices. */
export function partIn(
  scope: MemberScope,
  row: ProcedureRow,
  state: ProcedureState,
  as: string | null = null,
): Part {
  const referee = refereesOf(scope, state).includes(scope.person.id);
  const host = referee || row.sparrerId === scope.person.id;
  const computer = row.computerPaused ? [] : row.computerSeats;
  const gmSeats = state.seats.flatMap(({ id, holder }) =>
    referee && holder === null && !computer.includes(id) ? id : [],
  );
  const seats = [...seatsOf(scope, state), ...gmSeats];
  // table.sealed: whoever picks a shared device up next must find nothing on it.
  const shared = scope.person.guest === "table";
  if (as === null) return { referee, host, viewer: { seats, gm: referee, ...(shared && { blind: true }) } };
  if (!referee) stop("forbidden", "Only the referee can take another seat's view.");
  if (!state.seats.some((seat) => seat.id === as)) stop("stale", "That seat is no longer here.");
  return { referee, host, viewer: { seats: [as], gm: false, blind: !seats.includes(as) } };
}

export function demandHost(part: Part): void {
  if (!part.host) stop("forbidden", "Only the referee can do that.");
}

import { eq } from "drizzle-orm";
import * as z from "zod";
import { waits } from "@/db/schema";
import { BATTLE } from "@/lib/rules/core/battle/define";
import type { BattleState } from "@/lib/rules/core/battle/types";
import { pending } from "@/lib/rules/core/procedure";
import { runCommand } from "@/lib/rules/core/run";
import { decide, viewerFor } from "@/lib/rules/play/playout";
import type { Scope } from "../campaigns/access";
import { db } from "../core/hall";
import { id } from "../core/ids";
import { accepted, found, stop } from "../core/refused";
import { DONE, query, verb } from "../core/verb";
import { worldOf } from "../world/world";
import { commitStep } from "./commit";
import { publish } from "./publish";
import { demandHost, standingOf } from "./standing";
import { appendStep, openProcedure, stateOf, type ProcedureRow } from "./store";
import { syncWaits, type Wait } from "./waits";

export function computerTurns(): Wait[] {
  return db().select().from(waits).where(eq(waits.computer, true)).all();
}

/** The computer answers one decision, if it is still pending, through the same check as a person's command. */
export function playForSeat(scope: Scope, row: ProcedureRow, decisionId: string): void {
  const { battle } = scope.game;
  const state = stateOf(scope, row) as BattleState;
  const decision = pending(battle.status(state)).find((each) => each.id === decisionId);
  if (!decision) return;
  const world = worldOf(scope);
  const { command } = decide(battle, state, decision, "computer", world);
  const outcome = accepted(runCommand(battle, state, viewerFor(decision), command, world));
  commitStep(scope, row, outcome, {
    command,
    rolls: world.rolls,
    text: "The computer plays",
    seat: decision.seat,
  });
}

export function noteComputer(
  scope: Scope,
  row: ProcedureRow,
  text: string,
  change: Partial<ProcedureRow>,
): void {
  publish(scope, row, appendStep(scope, row, { kind: "note", text }, change));
  syncWaits(scope, row);
}

/** Says which NPC seats the computer plays, and sets it going again after an undo. */
export const setComputerSeats = verb(
  z.object({ procedureId: id, seats: z.array(id).max(100) }),
  (user, input) => {
    const { access, row } = openProcedure(user, input.procedureId, "player");
    demandHost(standingOf(access, row, stateOf(access, row)));
    if (row.kind !== BATTLE || row.outcome !== null)
      stop("The computer plays only in a battle that is still running.");
    const seats = row.state.seats.filter((seat) => input.seats.includes(seat.id));
    if (seats.some((seat) => seat.holder !== null)) stop("The computer takes NPCs' seats, not a player's.");
    const text =
      seats.length > 0
        ? `The computer plays ${seats.map((seat) => seat.name).join(" and ")}.`
        : "The GM takes the NPCs back.";
    noteComputer(access, row, text, { computerSeats: seats.map((seat) => seat.id), computerPaused: false });
    return DONE;
  },
);

/** What the computer would do in one of the referee's own seats. Nothing is played. */
export const suggestCommand = query(
  z.object({ procedureId: id, seat: id }),
  (user, { procedureId, seat }) => {
    const { access, row } = openProcedure(user, procedureId, "gm");
    found(row.kind === BATTLE);
    const { battle } = access.game;
    const state = stateOf(access, row) as BattleState;
    const standing = standingOf(access, row, state);
    demandHost(standing);
    if (!standing.viewer.seats.includes(seat))
      stop("The computer suggests moves only for seats that you play.");
    const decision =
      pending(battle.status(state)).find((each) => each.seat === seat) ??
      stop("That seat has nothing to decide now.");
    const { choice, command } = decide(battle, state, decision, "computer", worldOf(access));
    return { offer: choice.command, command };
  },
);

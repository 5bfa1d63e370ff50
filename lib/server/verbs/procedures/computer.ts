import * as z from "zod";
import { pending } from "@/lib/rules/core/procedure";
import { decide } from "@/lib/rules/play/playout";
import { id } from "../../core/ids";
import { found, stop } from "../../core/refused";
import { demandComputer, noteComputer } from "../../engine/computer";
import { worldIn } from "../../engine/world";
import { demandHost, partIn } from "../../store/parts";
import { openProcedure, rulesOf, stateOf } from "../../store/procedures";
import { DONE, query, verb } from "../verb";

/** Says which NPC seats the computer plays, and sets it going again after an undo. */
export const setComputerSeats = verb(
  z.object({ procedureId: id, seats: z.array(id).max(100) }),
  (user, input) => {
    const { scope, row } = openProcedure(user, input.procedureId, "player");
    demandHost(partIn(scope, row, stateOf(scope, row)));
    const rules = rulesOf(scope, row.kind);
    if (!rules.turns || row.outcome !== null)
      stop("stale", "The computer plays only in a battle that is still running.");
    demandComputer(scope, rules);
    const seats = row.state.seats.filter((seat) => input.seats.includes(seat.id));
    if (seats.some((seat) => seat.holder !== null))
      stop("forbidden", "The computer takes NPCs' seats, not a player's.");
    const text =
      seats.length > 0
        ? `The computer plays ${seats.map((seat) => seat.name).join(" and ")}.`
        : "The GM takes the NPCs back.";
    noteComputer(scope, row, text, { computerSeats: seats.map((seat) => seat.id), computerPaused: false });
    return DONE;
  },
);

/** What the computer would do in one of the referee's own seats. Nothing is played. */
export const suggestCommand = query(
  z.object({ procedureId: id, seat: id }),
  (user, { procedureId, seat }) => {
    const { scope, row } = openProcedure(user, procedureId, "gm");
    const rules = rulesOf(scope, row.kind);
    found(rules.turns);
    const state = stateOf(scope, row);
    const part = partIn(scope, row, state);
    demandHost(part);
    demandComputer(scope, rules);
    if (!part.viewer.seats.includes(seat))
      stop("forbidden", "The computer suggests moves only for seats that you play.");
    const decision =
      pending(rules.status(state)).find((each) => each.seat === seat) ??
      stop("stale", "That seat has nothing to decide now.");
    const { choice, command } = decide(rules, state, decision, "computer", worldIn(scope, row));
    return { offer: choice.command, command };
  },
);

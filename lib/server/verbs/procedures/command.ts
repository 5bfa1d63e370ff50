import { and, eq } from "drizzle-orm";
import * as z from "zod";
import { queuedCommands } from "@/db/schema";
import type { RawCommand } from "@/lib/rules/core/choice";
import { pending } from "@/lib/rules/core/procedure";
import { decline, isRefusal, refuse } from "@/lib/rules/core/refusal";
import { findChoice, runChoice } from "@/lib/rules/core/run";
import { NARRATION_LENGTH } from "@/lib/rules/core/story";
import { diceRequestsIn } from "@/lib/rules/text/dice-requests";
import { id } from "../../core/ids";
import { placeholder, prepared } from "../../core/prepared";
import { accepted, stop } from "../../core/refused";
import { commitStep } from "../../engine/commit";
import { newlySealed, tellingOf } from "../../engine/narration";
import { realDiceAllowed } from "../../engine/snapshot";
import { worldIn } from "../../engine/world";
import { forgetStoppedOrders } from "../../store/orders";
import { partIn } from "../../store/parts";
import { openProcedure, rulesOf, stateOf } from "../../store/procedures";
import { verb } from "../verb";
import { seatView } from "./read";

const value = z.union([z.string(), z.number(), z.boolean(), z.array(z.string()).max(200)]);
export const rawCommand: z.ZodType<RawCommand, RawCommand> = z.object({ type: z.string() }).catchall(value);

const narrationLine = z
  .string()
  .transform((text) => text.replace(/[\p{Cc}\s]+/gu, " ").trim())
  .pipe(
    z
      .string()
      .max(
        NARRATION_LENGTH,
        `Narration can have at most ${NARRATION_LENGTH} characters. Write the rest as a post.`,
      ),
  )
  .refine(
    (text) => diceRequestsIn(text).length === 0,
    "Narration can't roll dice. Roll them in the chat, or in a post.",
  );

const STALE = decline("stale", "That choice is out of date: play has moved on since you saw it.");

const dropQueued = prepared((database) =>
  database
    .delete(queuedCommands)
    .where(
      and(
        eq(queuedCommands.procedureId, placeholder("procedureId")),
        eq(queuedCommands.seat, placeholder("seat")),
      ),
    ),
);

export const sendCommand = verb(
  z.object({
    procedureId: id,
    command: rawCommand,
    /** The offer's `decision` and the snapshot's `epoch`, as the sender saw them. */
    decision: z.string().max(200).nullable(),
    epoch: z.int(),
    as: seatView,
    /** Present to roll real dice: the faces typed in so far. */
    faces: z.array(z.int()).max(2000).optional(),
    /** A line of story for the log and the scene. */
    narration: narrationLine.optional(),
  }),
  (user, { procedureId, command, decision, epoch, as, faces, narration }) => {
    const { scope, row } = openProcedure(user, procedureId, "player");
    if (row.outcome !== null) stop("stale", "This is already over.");
    if (epoch !== row.epoch)
      stop("stale", "A step was undone since you saw that choice. Look again, then choose.");
    if (faces && !realDiceAllowed(scope, row))
      stop(refuse("table.dice", "The house rules here don't allow real dice."));
    const rules = rulesOf(scope, row.kind);
    const state = stateOf(scope, row);
    const { viewer } = partIn(scope, row, state, as);
    const world = worldIn(scope, row, faces);
    const choice = findChoice(rules, state, viewer, command, world);
    if (isRefusal(choice)) {
      const passed = decision !== null && !pending(rules.status(state)).some((each) => each.id === decision);
      stop(passed && choice.rule === null ? STALE : choice);
    }
    if (choice.decision !== decision) stop(STALE);
    const outcome = accepted(runChoice(rules, state, choice, command, world));
    const text =
      as !== null && viewer.blind
        ? `${user.name} acts for ${state.seats.find((seat) => seat.id === as)?.name}`
        : "";
    // Whatever was queued was meant for the turn that has now been played.
    if (
      decision !== null &&
      choice.seat !== null &&
      pending(rules.status(state)).some((each) => each.id === decision)
    ) {
      dropQueued().run({ procedureId: row.id, seat: choice.seat });
      forgetStoppedOrders(row.id, choice.seat);
    }
    // Taking back a secret choice leaves nothing in the log to tell it with.
    const tellable =
      outcome.events.length > 0 || newlySealed(state, outcome.state, choice.seat) !== undefined;
    const telling = narration && tellable ? tellingOf(scope, narration) : undefined;
    commitStep(scope, row, outcome, { command, rolls: world.rolls, text, seat: choice.seat, telling });
    return { step: row.lastStep, ...(narration && { narrated: tellable }) };
  },
);

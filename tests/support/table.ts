import { spellOut } from "@/lib/rules/core/choice";
import { hears, pending } from "@/lib/rules/core/procedure";
import { isRefusal } from "@/lib/rules/core/refusal";
import { runCommand, runStart, runTimeout } from "@/lib/rules/core/run";

let tables = 0;

export function approvedSheet(id, kind, data, more = {}) {
  return {
    id,
    kind,
    data,
    ownerId: id,
    parentId: null,
    status: "approved",
    hidden: false,
    veteran: false,
    ...more,
  };
}

/** Runs one procedure in memory. Commands go through the same check as on the server. */
export function openTable(procedure, setup, world, procedureId = `procedure${++tables}`) {
  const accept = (outcome) => {
    if (isRefusal(outcome)) throw new Error(`Refused (${outcome.rule}): ${outcome.refused}`);
    table.state = JSON.parse(JSON.stringify(outcome.state));
    table.events.push(...outcome.events);
    table.effects.push(...outcome.effects);
    return outcome;
  };
  /** The GM, holding every seat. */
  const everyone = () => ({ seats: table.state.seats.map((seat) => seat.id), gm: true });
  const here = () => ({ ...world, procedureId });
  const table = {
    id: procedureId,
    state: null,
    events: [],
    effects: [],
    view: (viewer = everyone()) => procedure.view(table.state, viewer, world),
    offers: (viewer = everyone()) => procedure.choices(table.view(viewer)).map(spellOut),
    waitingOn: () => pending(procedure.status(table.state)),
    /** What the command would do, or its refusal. Nothing changes. */
    attempt: (command, viewer = everyone()) => runCommand(procedure, table.state, viewer, command, here()),
    play: (command, viewer = everyone()) => accept(table.attempt(command, viewer)),
    timeOut: (decisions = table.waitingOn()) => accept(runTimeout(procedure, table.state, decisions, here())),
    log: (viewer = everyone()) =>
      table.events.filter((event) => hears(viewer, event)).map((event) => procedure.describe(event)),
  };
  accept(runStart(procedure, setup, here()));
  return table;
}

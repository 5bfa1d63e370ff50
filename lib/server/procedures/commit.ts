import { BATTLE } from "@/lib/rules/core/battle/define";
import type { RawCommand } from "@/lib/rules/core/choice";
import type { Roll } from "@/lib/rules/core/dice";
import { withoutSealed } from "@/lib/rules/core/procedure";
import type { Outcome } from "@/lib/rules/core/run";
import type { Scope } from "../campaigns/access";
import { recordActivity } from "../inbox/tell";
import { gmInboxChanged } from "../live/announce";
import { relayStep } from "../notices/turns";
import { storeRolls } from "../world/dice";
import { applyEffects } from "../world/effects";
import { checkHolds, syncClaims } from "./claims";
import { publish } from "./publish";
import { playersFor, refereesOf } from "./standing";
import { appendStep, procedureRow, rulesOf, updateProcedure, type ProcedureRow } from "./store";
import { syncWaits } from "./waits";

interface Circumstances {
  command: RawCommand | null;
  rolls: Roll[];
  /** Who acted, if not simply the seat's own player: "for Mira", "The computer". */
  text?: string;
  seat?: string | null;
}

/** Stores what a step did, carries out its effects, and tells those who may know. */
export function commitStep(scope: Scope, row: ProcedureRow, outcome: Outcome, how: Circumstances): void {
  const { state, events, effects } = outcome;
  const rules = rulesOf(scope, row.kind);
  const status = rules.status(state);
  const ending = "outcome" in status ? status.outcome : null;
  // table.sealed: a secret choice moves no counter, and wakes nobody else's screen.
  const quiet =
    row.lastStep > 0 && events.length + how.rolls.length + effects.length === 0 && ending === null;
  if (quiet) {
    updateProcedure(row, { state });
    const holder = state.seats.find((seat) => seat.id === how.seat)?.holder;
    publish(scope, row, row.lastStep + 1, holder ? playersFor(scope, holder) : refereesOf(scope, state));
  } else {
    const sealing = Object.values(state.sealed).some((entry) => entry.seat === how.seat);
    const fixed = ending !== null || effects.some(({ type }) => type !== "notify" && type !== "announce");
    if (row.takeBack && fixed) gmInboxChanged(row.campaignId);
    const n = appendStep(
      scope,
      row,
      {
        kind: "step",
        text: how.text,
        command: sealing ? null : how.command,
        events,
        rolls: how.rolls,
        state: withoutSealed(state),
      },
      {
        state,
        title: rules.title(state),
        outcome: ending,
        ...(fixed && { undoFloor: row.lastStep + 1, takeBack: null }),
      },
    );
    storeRolls(scope, how.rolls, { procedureId: row.id, step: n });
    publish(scope, row, n);
    relayStep(scope, row, events);
  }
  syncWaits(scope, row);
  const raised = syncClaims(scope, row);
  applyEffects(scope, effects);
  checkHolds(scope, raised);
  if (ending === null || row.private) return;
  noteInParent(scope, row, `${row.title}: ${ending}`);
  if (row.kind === BATTLE) recordActivity(scope, `${row.title}: ${ending}`, { path: `p/${row.id}` });
}

export function noteInParent(scope: Scope, child: ProcedureRow, text: string): void {
  const parent = child.parentId ? procedureRow(child.parentId) : undefined;
  if (parent) publish(scope, parent, appendStep(scope, parent, { kind: "note", text, byId: null }));
}

import type { ProcedureState, Sealed } from "./procedure";

/** table.sealed: marks what a quiet step has readied. A change to a choice that is known to exist is no readying. */
export function markReadied(before: ProcedureState, after: ProcedureState, lastStep: number): void {
  for (const [key, entry] of Object.entries(after.sealed)) {
    const old = before.sealed[key];
    if (!old || old.readiedAfter !== undefined) entry.readiedAfter ??= lastStep;
  }
}

/** table.sealed: what was readied before step `from`, and is still unseen, outlasts an undo of that step. */
export function sealedThroughUndo(
  // An undo is also the way out of a damaged state.
  { sealed = {} }: Partial<ProcedureState>,
  from: number,
): { kept: ProcedureState["sealed"]; dropped: Sealed[] } {
  const stays = ({ readiedAfter = Infinity }: Sealed): boolean => readiedAfter < from;
  return {
    kept: Object.fromEntries(Object.entries(sealed).filter(([, entry]) => stays(entry))),
    dropped: Object.values(sealed).filter((entry) => !stays(entry)),
  };
}

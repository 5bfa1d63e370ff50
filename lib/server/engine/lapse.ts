import type { Effect } from "@/lib/rules/core/effect";
import { runLapse } from "@/lib/rules/core/run";
import { contained } from "../core/contained";
import { accepted } from "../core/refused";
import { allOpenRows, rulesOf, stateOf } from "../store/procedures";
import type { Scope } from "../store/scope";
import type { SheetRow } from "../store/sheets";
import { happen } from "./happenings";
import { storeStep, type StepEnd } from "./step";
import { worldIn } from "./world";

export interface SheetLeftPlay {
  type: "sheetLeftPlay";
  sheet: SheetRow;
}

/** Ends each vote and request that was about this sheet, and returns the work that follows from that. */
export function lapseProcedures(scope: Scope, { sheet }: SheetLeftPlay): (Effect | StepEnd)[] {
  return allOpenRows(scope).flatMap((row) => {
    const rules = rulesOf(scope, row.kind);
    const { lapsing } = rules;
    if (!lapsing || !contained(row.id, () => lapsing.needs(stateOf(scope, row)).includes(sheet.id)))
      return [];
    const world = worldIn(scope, row);
    const ending = `It comes to nothing: ${sheet.name} is no longer in play.`;
    const outcome = accepted(runLapse(rules, stateOf(scope, row), ending, world));
    const work = storeStep(scope, row, outcome, { command: null, rolls: world.rolls });
    happen({ type: "procedureLapsed", scope, row });
    return work;
  });
}

import { isGm } from "@/lib/rules/core/people";
import { errorsIn, type Problem, type Sheet, type SheetContext } from "@/lib/rules/core/sheet";
import { contained } from "../../core/contained";
import { factsOf } from "../../engine/facts";
import type { MemberScope } from "../../store/scope";
import { asSheet, childRows, contextOf, kindOf, sheetRow, type SheetRow } from "../../store/sheets";
import { tileOf, type SheetTile } from "./list";

export interface Approval {
  tile: SheetTile;
  card: { sheet: Sheet; context: SheetContext; concealed: boolean };
  revision: number;
  plea: string;
  errors: Problem[];
}

function approvalOf(scope: MemberScope, row: SheetRow): Approval {
  const [sheet, kind] = [asSheet(scope, row), kindOf(scope, row.kind)];
  const context = contextOf(kind, sheet, factsOf(scope));
  return {
    tile: tileOf(scope, row),
    card: { sheet, context, concealed: false },
    revision: row.revision,
    plea: row.comment,
    errors: errorsIn(kind.check(sheet.data, context)),
  };
}

/** For a GM: those of these sheets that wait for approval, each with the rest of its household that does. */
export function approvalsOf(scope: MemberScope, rows: SheetRow[]): Approval[] {
  const waits = ({ status }: SheetRow): boolean => status === "submitted";
  const heads = rows.filter(waits).map((row) => sheetRow(row.parentId ?? "") ?? row);
  const households = isGm(scope.person) ? heads.flatMap((head) => [head, ...childRows(head.id)]) : [];
  const distinct = new Map(households.filter(waits).map((row) => [row.id, row]));
  return [...distinct.values()].flatMap((row) => contained(row.id, () => approvalOf(scope, row)) ?? []);
}

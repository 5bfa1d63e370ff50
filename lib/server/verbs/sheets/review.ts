import * as z from "zod";
import { refuse } from "@/lib/rules/core/refusal";
import { errorsIn, isUnfinished, type Problem } from "@/lib/rules/core/sheet";
import { id, line } from "../../core/ids";
import { stop } from "../../core/refused";
import { changeSheet } from "../../engine/commit";
import { factsOf } from "../../engine/facts";
import { happen } from "../../engine/happenings";
import { contextOf, openSheet, type OpenSheet } from "../../store/sheets";
import { DONE, verb } from "../verb";

export function problemsOf({ scope, sheet, kind }: OpenSheet): Problem[] {
  return kind.check(sheet.data, contextOf(kind, sheet, factsOf(scope)));
}

function checkUnfinished({ row }: OpenSheet, revision: number): void {
  if (!isUnfinished(row)) stop("stale", "This sheet has already been approved.");
  if (row.revision !== revision)
    stop("stale", "This sheet has changed since you opened it. Read it again first.");
  if (!row.name) stop("invalid", "Give the sheet a name first.");
}

/** A sheet with errors is taken only with a `plea`, since the GM may approve it anyway. */
export const submitSheet = verb(
  z.object({ sheetId: id, revision: z.int(), plea: z.string().trim().max(500).default("") }),
  (user, { sheetId, revision, plea }) => {
    const open = openSheet(user, sheetId, "control");
    checkUnfinished(open, revision);
    if (open.row.status === "submitted") stop("stale", "This sheet is already with the GM.");
    const [error] = errorsIn(problemsOf(open));
    if (error && !plea) stop(refuse(error.rule, error.message));
    if (!error && open.kind.approvesItself?.(open.scope.options)) {
      changeSheet(open.scope, open.row, { status: "approved", comment: "" }, "Approved by the house rules");
      return DONE;
    }
    changeSheet(
      open.scope,
      open.row,
      { status: "submitted", comment: plea },
      plea ? `Submitted: ${plea}` : "Submitted",
    );
    return DONE;
  },
);

const reason = z.string().trim().max(300).default("");
const asSeen = z.object({ sheetId: id, revision: z.int() });

function approve(open: OpenSheet, why: string, whose = ""): void {
  const { scope, row } = open;
  const [error] = errorsIn(problemsOf(open));
  if (error && !why)
    stop(refuse(error.rule, `${whose}${error.message} To approve it anyway, give a reason.`));
  const note = error ? `Approved as an override. Reason: ${why}` : "Approved";
  changeSheet(scope, row, { status: "approved", comment: "" }, note);
  happen({ type: "sheetApproved", scope, row, overrideReason: error ? why : null });
}

export const approveSheet = verb(asSeen.extend({ reason }), (user, input) => {
  const open = openSheet(user, input.sheetId, "gm");
  checkUnfinished(open, input.revision);
  approve(open, input.reason);
  return DONE;
});

/** A character and its monsters, all or none. Characters go first, as their points may pay for the rest. */
export const approveTogether = verb(
  z.object({ sheets: z.array(asSeen).min(1).max(50), reason }),
  (user, input) => {
    const seen = input.sheets.map(({ sheetId, revision }) => {
      const open = openSheet(user, sheetId, "gm");
      checkUnfinished(open, revision);
      return open.row;
    });
    const leadersFirst = seen.toSorted((a, b) => Number(a.parentId !== null) - Number(b.parentId !== null));
    for (const sheetId of new Set(leadersFirst.map((row) => row.id))) {
      const open = openSheet(user, sheetId, "gm");
      approve(open, input.reason, `${open.row.name}: `);
    }
    return DONE;
  },
);

export const returnSheet = verb(
  z.object({ sheetId: id, comment: line("The comment", 1000) }),
  (user, input) => {
    const { scope, row } = openSheet(user, input.sheetId, "gm");
    if (row.status !== "submitted")
      stop("stale", "Only a sheet that is waiting for approval can be returned.");
    changeSheet(scope, row, { status: "returned", comment: input.comment }, `Returned: ${input.comment}`);
    return DONE;
  },
);

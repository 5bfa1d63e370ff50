import * as z from "zod";
import { refuse } from "@/lib/rules/core/refusal";
import { errorsIn, isUnfinished, type Problem } from "@/lib/rules/core/sheet";
import { id, line } from "../core/ids";
import { stop } from "../core/refused";
import { DONE, verb } from "../core/verb";
import { notify, recordActivity } from "../inbox/tell";
import { factsOf } from "../world/facts";
import { contextOf, openSheet, type OpenSheet } from "./store";
import { changeSheet } from "./write";

export function problemsOf({ access, sheet, kind }: OpenSheet): Problem[] {
  return kind.check(sheet.data, contextOf(kind, sheet, factsOf(access)));
}

function checkUnfinished({ row }: OpenSheet, revision: number): void {
  if (!isUnfinished(row)) stop("This sheet has already been approved.");
  if (row.revision !== revision) stop("This sheet has changed since you opened it. Read it again first.");
  if (!row.name) stop("Give the sheet a name first.");
}

/** A sheet with errors is taken only with a `plea`, since the GM may approve it anyway. */
export const submitSheet = verb(
  z.object({ sheetId: id, revision: z.int(), plea: z.string().trim().max(500).default("") }),
  (user, { sheetId, revision, plea }) => {
    const open = openSheet(user, sheetId, "control");
    checkUnfinished(open, revision);
    if (open.row.status === "submitted") stop("This sheet is already with the GM.");
    const [error] = errorsIn(problemsOf(open));
    if (error && !plea) stop(refuse(error.rule, error.message));
    changeSheet(
      open.access,
      open.row,
      { status: "submitted", comment: plea },
      plea ? `Submitted: ${plea}` : "Submitted",
    );
    return DONE;
  },
);

export const approveSheet = verb(
  z.object({ sheetId: id, revision: z.int(), reason: z.string().trim().max(300).default("") }),
  (user, { sheetId, revision, reason }) => {
    const open = openSheet(user, sheetId, "gm");
    const { access, row } = open;
    checkUnfinished(open, revision);
    const [error] = errorsIn(problemsOf(open));
    if (error && !reason) stop(refuse(error.rule, `${error.message} To approve it anyway, give a reason.`));
    const how = error ? ` as an override. Reason: ${reason}` : ".";
    changeSheet(access, row, { status: "approved", comment: "" }, error ? `Approved${how}` : "Approved");
    recordActivity(access, `${row.name} was approved${how}`, {
      gmOnly: row.hidden,
      path: `sheets/${sheetId}`,
    });
    if (row.ownerId) notify(access, [row.ownerId], `${row.name} was approved.`, `sheets/${sheetId}`);
    return DONE;
  },
);

export const returnSheet = verb(
  z.object({ sheetId: id, comment: line("The comment", 1000) }),
  (user, input) => {
    const { access, row } = openSheet(user, input.sheetId, "gm");
    if (row.status !== "submitted") stop("Only a sheet that is waiting for approval can be returned.");
    changeSheet(access, row, { status: "returned", comment: input.comment }, `Returned: ${input.comment}`);
    return DONE;
  },
);

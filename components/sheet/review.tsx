"use client";

import type { ReactNode } from "react";
import { approveSheetAction, returnSheetAction } from "@/app/actions/sheets";
import type { Problem } from "@/lib/rules/core/sheet";
import { Button } from "../ui/button";
import { TextField } from "../ui/fields";
import { Form } from "../ui/form";
import { ProblemList } from "../ui/problems";
import { toast } from "../ui/toast";
import { useAction } from "../ui/use-action";
import { useDraft } from "../ui/use-draft";

interface Props {
  sheetId: string;
  revision: number;
  problems: Problem[];
  /** The player's word on why the sheet breaks a rule. */
  plea: string;
}

/** The GM's answer to a submitted sheet. */
export function Review({ sheetId, revision, problems, plea }: Props): ReactNode {
  const action = useAction();
  const draft = useDraft(`review:${sheetId}`, { comment: "" });
  const { comment } = draft.value;
  const broken = problems.some((problem) => problem.severity === "error");
  const approve = async (): Promise<void> => {
    if (
      await draft.send(() =>
        action.run((key) => approveSheetAction({ sheetId, revision, reason: comment, key })),
      )
    )
      toast("Approved.");
  };
  const giveBack = async (): Promise<void> => {
    if (await draft.send(() => action.run((key) => returnSheetAction({ sheetId, comment, key }))))
      toast("Returned to its player.");
  };
  return (
    <Form
      action={action}
      submit={broken ? "Approve anyway" : "Approve"}
      onSubmit={approve}
      buttons={<Button onClick={giveBack}>Return</Button>}
    >
      <ProblemList problems={problems} />
      {plea && <p className="text-sm">The player says: “{plea}”</p>}
      <TextField
        label={broken ? "Comment, or reason for the override" : "Comment, if you return it"}
        value={comment}
        onChange={(text) => draft.set({ comment: text })}
        // Enter would approve a sheet that the GM is writing a comment to return.
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
    </Form>
  );
}

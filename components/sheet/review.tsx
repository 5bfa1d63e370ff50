"use client";

import type { ReactNode } from "react";
import { approveSheetAction, returnSheetAction } from "@/app/actions/sheets";
import { approveTogetherAction } from "@/app/actions/world";
import type { Problem } from "@/lib/rules/core/sheet";
import { listOf } from "@/lib/rules/core/words";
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

interface Together {
  title: string;
  sheets: { sheetId: string; revision: number; name: string }[];
  /** Whether any of them breaks a rule. */
  broken: boolean;
}

export function ApproveTogether({ title, sheets, broken }: Together): ReactNode {
  const action = useAction();
  const draft = useDraft(`review-team:${sheets[0]?.sheetId}`, { reason: "" });
  const approve = async (): Promise<void> => {
    if (await draft.send(({ reason }) => action.run((key) => approveTogetherAction({ sheets, reason, key }))))
      toast("Approved.");
  };
  const all = sheets.length === 2 ? "both" : `all ${sheets.length}`;
  return (
    <Form action={action} submit={`Approve ${all}${broken ? " anyway" : ""}`} onSubmit={approve}>
      <h3 className="font-bold">
        {title}: <span className="font-normal">{listOf(sheets.map(({ name }) => name))}</span>
      </h3>
      {broken && (
        <TextField
          label="Reason for the override"
          value={draft.value.reason}
          onChange={(reason) => draft.set({ reason })}
        />
      )}
    </Form>
  );
}

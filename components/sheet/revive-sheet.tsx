"use client";

import { HeartPulse } from "lucide-react";
import type { ReactNode } from "react";
import { reviveSheetAction } from "@/app/actions/sheets";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { TextField } from "../ui/fields";
import { Form } from "../ui/form";
import { useAction } from "../ui/use-action";
import { useDraft } from "../ui/use-draft";

export function ReviveSheet({ sheetId, name }: { sheetId: string; name: string }): ReactNode {
  const action = useAction();
  const draft = useDraft(`revive:${sheetId}`, { reason: "" });
  const { reason } = draft.value;
  const revive = (): Promise<unknown> =>
    draft.send(() => action.run((key) => reviveSheetAction({ sheetId, reason, key })));
  return (
    <Dialog
      title={`Bring ${name} back to life?`}
      trigger={
        <Button small>
          <HeartPulse size={14} aria-hidden /> Bring back
        </Button>
      }
    >
      {(close) => (
        <Form action={action} submit="Overrule the death" onSubmit={async () => (await revive()) && close()}>
          <TextField
            label="Reason"
            hint="It goes on the record, as an override."
            maxLength={300}
            value={reason}
            onChange={(text) => draft.set({ reason: text })}
          />
        </Form>
      )}
    </Dialog>
  );
}

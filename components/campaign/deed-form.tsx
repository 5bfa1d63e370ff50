"use client";

import type { ReactNode } from "react";
import { answersFor, type Values } from "@/lib/rules/core/answers";
import type { Field, Value } from "@/lib/rules/core/choice";
import { FieldInputs } from "../procedure/field-inputs";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Form } from "../ui/form";
import { useDraft } from "../ui/use-draft";
import { useDraftName, usePerform, type DeedDone, type DeedRequest } from "./deed";

interface FormProps {
  request(answers: Record<string, Value>): DeedRequest;
  fields: Field[];
  submit: string;
  onDone?(done: DeedDone): void;
  children?: ReactNode;
}

export function RequestForm({ request, fields, submit, onDone, children }: FormProps): ReactNode {
  const action = usePerform();
  const draft = useDraft<Values>(useDraftName(request({})), {});
  const send = async (): Promise<void> => {
    const done = await draft.send((values) => action.run(request(answersFor(fields, values))));
    if (done) onDone?.(done);
  };
  return (
    <Form action={action} submit={submit} onSubmit={send}>
      {children}
      <FieldInputs
        fields={fields}
        values={draft.value}
        onAnswer={(name, value) => draft.set({ ...draft.value, [name]: value })}
      />
    </Form>
  );
}

/** The form in a dialog, behind a button. `label` names both. */
export function RequestDialog({
  label,
  primary,
  ...form
}: FormProps & { label: string; primary?: boolean }): ReactNode {
  return (
    <Dialog title={label} trigger={<Button tone={primary ? "primary" : "plain"}>{label}</Button>}>
      {(close) => <RequestForm {...form} onDone={close} />}
    </Dialog>
  );
}

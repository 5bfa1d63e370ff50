"use client";

import { useState, type ReactNode } from "react";
import { usePerform, type DeedRequest } from "../campaign/deed";
import { TextField } from "../ui/fields";
import { Form } from "../ui/form";

interface Props {
  request(name: string): DeedRequest;
  label: string;
  submit: string;
  initial?: string;
  onDone?(): void;
}

/** Starts or renames something that needs only a name. */
export function NameForm({ request, label, submit, initial = "", onDone }: Props): ReactNode {
  const action = usePerform();
  const [name, setName] = useState(initial);
  const send = async (): Promise<void> => {
    if (!(await action.run(request(name)))) return;
    setName((typed) => (typed === name ? "" : typed));
    onDone?.();
  };
  return (
    <Form
      action={action}
      submit={submit}
      onSubmit={send}
      className="flex flex-wrap items-end gap-2 space-y-0!"
    >
      <TextField
        label={label}
        className="max-w-sm flex-1 basis-40"
        maxLength={60}
        autoComplete="off"
        value={name}
        onChange={setName}
      />
    </Form>
  );
}

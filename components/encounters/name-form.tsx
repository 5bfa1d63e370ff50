"use client";

import { useState, type ReactNode } from "react";
import { useDeed } from "../campaign/deed";
import { TextField } from "../ui/fields";
import { Form } from "../ui/form";

interface Props {
  deed: string;
  /** The deed's input, besides `name`. */
  fixed?: object;
  label: string;
  submit: string;
  initial?: string;
  onDone?(): void;
}

/** Starts or renames something that needs only a name. */
export function NameForm({ deed, fixed, label, submit, initial = "", onDone }: Props): ReactNode {
  const action = useDeed(deed);
  const [name, setName] = useState(initial);
  const send = async (): Promise<void> => {
    if (!(await action.run({ ...fixed, name }))) return;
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

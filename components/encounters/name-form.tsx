"use client";

import type { ReactNode } from "react";
import { useDeedCall, useDraftName, usePerform, type DeedRequest } from "../campaign/deed";
import { EditForm } from "../ui/edit-form";
import { TextField } from "../ui/fields";
import { Form } from "../ui/form";
import { Unsent } from "../ui/unsent";
import { useEdit } from "../ui/use-edit";
import { useLines } from "../ui/use-lines";

type Request = (name: string) => DeedRequest;

const NAME = { maxLength: 60, autoComplete: "off" };

/** Starts things that need only a name. */
export function NameForm({
  request,
  label,
  submit,
}: {
  request: Request;
  label: string;
  submit: string;
}): ReactNode {
  const call = useDeedCall();
  const lines = useLines(useDraftName(request("")), (name, key) => call(request(name), key));
  return (
    <div className="space-y-2">
      <Form
        action={{ busy: false, refusal: null }}
        submit={submit}
        onSubmit={() => lines.send()}
        className="flex flex-wrap items-end gap-2 space-y-0!"
      >
        <TextField
          label={label}
          className="max-w-sm flex-1 basis-40"
          {...NAME}
          value={lines.text}
          onChange={lines.setText}
        />
      </Form>
      <Unsent lines={lines} />
    </div>
  );
}

export function RenameForm({
  request,
  name,
  onDone,
}: {
  request: Request;
  name: string;
  onDone(): void;
}): ReactNode {
  const action = usePerform();
  const edit = useEdit(useDraftName(request("")), { name });
  const save = async (): Promise<void> => {
    if (await edit.send((edited) => action.run(request(edited.name)))) onDone();
  };
  return (
    <EditForm edit={edit} theirs={() => name} action={action} submit="Rename" onSubmit={save}>
      <TextField
        label="Name"
        {...NAME}
        value={edit.value.name}
        onChange={(next) => edit.set({ name: next })}
      />
    </EditForm>
  );
}

"use client";

import { Pencil } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { Refusal } from "@/lib/rules/core/refusal";
import { Button } from "../ui/button";
import { EditForm } from "../ui/edit-form";
import { useHydrated } from "../ui/form";
import { useAction } from "../ui/use-action";
import { useEdit } from "../ui/use-edit";
import { LinkedArea } from "./linked-area";
import { Prose } from "./prose";

interface Props {
  /** Names its draft. */
  draft: string;
  /** Names the box, and follows “Edit” on the button. */
  label: string;
  placeholder?: string;
  rows?: number;
  body: string;
  html: string;
  /** The box stands open while there is no text. */
  openIfEmpty?: boolean;
  save(request: { body: string; seen: { body: string }; key: string }): Promise<object | Refusal>;
  /** Beside the Edit button. */
  tools?: ReactNode;
}

/** A stored text, which turns into its editor in place. A draft that isn't saved keeps the editor open. */
export function TextEdit({
  draft,
  label,
  placeholder,
  rows = 4,
  body,
  html,
  openIfEmpty,
  save,
  tools,
}: Props): ReactNode {
  const action = useAction();
  const edit = useEdit(draft, { body });
  const [asked, setAsked] = useState(false);
  const hydrated = useHydrated();
  const alwaysOpen = openIfEmpty && !edit.stored.body;
  if (!asked && !edit.unsaved && !alwaysOpen)
    return (
      <div className="space-y-2">
        {body && <Prose html={html} />}
        <div className="flex flex-wrap items-center gap-1.5">
          <Button
            small
            disabled={!hydrated}
            aria-label={body ? `Edit ${label.toLowerCase()}` : undefined}
            onClick={() => setAsked(true)}
          >
            <Pencil size={14} aria-hidden /> {body ? "Edit" : `Write ${label.toLowerCase()}`}
          </Button>
          {tools}
        </div>
      </div>
    );
  const send = async (): Promise<void> => {
    if (await edit.send((edited, seen) => action.run((key) => save({ ...edited, seen, key }))))
      setAsked(false);
  };
  const cancel = !edit.unsaved && !alwaysOpen && (
    <Button tone="quiet" onClick={() => setAsked(false)}>
      Cancel
    </Button>
  );
  return (
    <EditForm
      edit={edit}
      theirs={() => edit.stored.body}
      action={action}
      submit="Save"
      onSubmit={send}
      buttons={cancel}
    >
      <LinkedArea
        label={label}
        hideLabel
        autoFocus={asked}
        rows={Math.min(20, Math.max(rows, body.split("\n").length + 1))}
        placeholder={placeholder}
        value={edit.value.body}
        onChange={(text) => edit.set({ body: text })}
      />
    </EditForm>
  );
}

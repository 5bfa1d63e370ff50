"use client";

import type { ComponentProps, ReactNode } from "react";
import { Button } from "./button";
import { Form } from "./form";
import { Notice } from "./notice";
import type { Action } from "./use-action";
import type { Edit } from "./use-edit";

interface Props<Fields> extends ComponentProps<typeof Form> {
  action: Pick<Action, "busy" | "refusal" | "clear">;
  edit: Edit<Fields>;
  /** What a field holds in the stored version, in words. */
  theirs(field: keyof Fields): string;
}

/** A form for `useEdit`. It says when it isn't saved, and can't be saved over a clash until the user has chosen. */
export function EditForm<Fields>(props: Props<Fields>): ReactNode {
  const { edit, theirs, action, disabled, buttons, children, ...form } = props;
  const clashing = edit.clashes.length > 0 && !action.busy;
  const resolve = (keep: "mine" | "theirs"): void => {
    action.clear();
    edit.resolve(keep);
  };
  const discard = edit.unsaved && !action.busy && (
    <span className="flex items-center gap-1 text-sm text-muted">
      Not saved yet.
      <Button small tone="quiet" onClick={edit.discard}>
        Discard my changes
      </Button>
    </span>
  );
  return (
    <Form
      {...form}
      action={{ busy: action.busy, refusal: clashing ? null : action.refusal }}
      disabled={disabled || clashing}
      buttons={
        <>
          {buttons}
          {discard}
        </>
      }
    >
      {children}
      {clashing && (
        <Notice tone="bad">
          <p className="font-semibold">Someone else changed this while you were editing. They have:</p>
          {[...new Set(edit.clashes.map(theirs))].map((line) => (
            <p key={line} className="whitespace-pre-wrap">
              {line}
            </p>
          ))}
          <div className="mt-2 flex flex-wrap gap-2">
            <Button small onClick={() => resolve("mine")}>
              Keep mine
            </Button>
            <Button small onClick={() => resolve("theirs")}>
              Take theirs
            </Button>
          </div>
        </Notice>
      )}
    </Form>
  );
}

"use client";

import dynamic from "next/dynamic";
import type { ComponentProps, ReactNode } from "react";
import type { Refusal } from "@/lib/rules/core/refusal";
import { Button } from "./button";
import { Form, useHydrated } from "./form";
import { Late } from "./late";
import { RefusalNotice } from "./notice";
import { useAction } from "./use-action";

// Only a button that asks first needs it, and a battle's page has none.
const Dialog = dynamic(async () => (await import("./dialog")).Dialog);

interface Props extends Omit<ComponentProps<typeof Button>, "onClick"> {
  run(key: string): Promise<unknown | Refusal>;
  /** Asks first. */
  confirm?: { title: string; text: string; submit: string; more?: ReactNode };
}

/** A button that calls a server action, and shows its refusal. */
export function ActionButton({ run, confirm, disabled, ...button }: Props): ReactNode {
  const action = useAction();
  const off = !useHydrated() || disabled;
  if (confirm) {
    return (
      <Late meanwhile={<Button disabled {...button} />}>
        <Dialog title={confirm.title} trigger={<Button disabled={off} {...button} />}>
          {(close) => (
            <Form
              action={action}
              submit={confirm.submit}
              danger={button.tone === "danger"}
              onSubmit={async () => (await action.run(run)) !== null && close()}
            >
              <p className="text-sm">{confirm.text}</p>
              {confirm.more}
            </Form>
          )}
        </Dialog>
      </Late>
    );
  }
  return (
    <>
      <Button disabled={off} aria-busy={action.busy} onClick={() => action.run(run)} {...button} />
      {action.refusal && (
        <div className="w-full">
          <RefusalNotice refusal={action.refusal} />
        </div>
      )}
    </>
  );
}

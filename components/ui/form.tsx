"use client";

import clsx from "clsx";
import { useSyncExternalStore, type ReactNode } from "react";
import { Button } from "./button";
import { hasUnreadNumber } from "./fields";
import { RefusalNotice } from "./notice";
import type { Action } from "./use-action";

interface Props {
  action: Pick<Action, "busy" | "refusal">;
  onSubmit(): void;
  /** The label of its main button. */
  submit: string;
  danger?: boolean;
  disabled?: boolean;
  /** Beside the main button. */
  buttons?: ReactNode;
  className?: string;
  children?: ReactNode;
}

const never = (): (() => void) => () => {};

/** False until the page's script runs. What was typed before then would be lost. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}

/** A form whose fields keep what was typed, whatever the server says. Never put one inside another. */
export function Form({
  action,
  onSubmit,
  submit,
  danger,
  disabled,
  buttons,
  className,
  children,
}: Props): ReactNode {
  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        if (!hasUnreadNumber(event.currentTarget)) onSubmit();
      }}
    >
      <fieldset disabled={!useHydrated()} className={clsx("space-y-3", className)}>
        {children}
        <RefusalNotice refusal={action.refusal} />
        <div data-buttons className="flex flex-wrap items-center gap-2">
          <Button
            type="submit"
            tone={danger ? "danger" : "primary"}
            disabled={disabled}
            aria-busy={action.busy}
          >
            {submit}
          </Button>
          {buttons}
        </div>
      </fieldset>
    </form>
  );
}

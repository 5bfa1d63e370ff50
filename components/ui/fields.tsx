"use client";

import clsx from "clsx";
import { Minus, Plus } from "lucide-react";
import { useId, useState, type ComponentProps, type ReactNode } from "react";
import { Button } from "./button";
import { ProblemList, useProblems } from "./problems";

export interface Labelled {
  label: string;
  hint?: ReactNode;
  /** The `Problem.field` whose problems are shown under it. */
  field?: string;
  /** The label is for screen readers alone. */
  hideLabel?: boolean;
  className?: string;
}

interface Wiring {
  id: string;
  "aria-describedby": string;
  "aria-invalid": boolean;
}

type Own<Tag extends "input" | "textarea" | "select", Value> = Labelled &
  Omit<ComponentProps<Tag>, "value" | "onChange"> & { value: Value; onChange(value: Value): void };

/** A label, a control, its hint and its problems, wired together. */
export function FieldFrame({
  label,
  hint,
  field,
  hideLabel,
  className,
  error,
  children,
}: Labelled & { error?: string; children(wiring: Wiring): ReactNode }): ReactNode {
  const id = useId();
  const problems = useProblems(field);
  const invalid = error !== undefined || problems.some((problem) => problem.severity === "error");
  return (
    <div className={clsx("flex flex-col gap-1", className)}>
      <label htmlFor={id} className={hideLabel ? "sr-only" : "text-sm font-medium"}>
        {label}
      </label>
      {children({ id, "aria-describedby": `${id}-notes`, "aria-invalid": invalid })}
      <div id={`${id}-notes`} className="empty:hidden">
        {hint && <p className="text-xs text-muted">{hint}</p>}
        {error && (
          <p role="alert" className="text-xs font-semibold text-bad">
            {error}
          </p>
        )}
        <ProblemList problems={problems} />
      </div>
    </div>
  );
}

function split<Props extends Labelled>(props: Props): [Labelled, Omit<Props, keyof Labelled>] {
  const { label, hint, field, hideLabel, className, ...rest } = props;
  return [{ label, hint, field, hideLabel, className }, rest];
}

export function TextField(props: Own<"input", string>): ReactNode {
  const [frame, { onChange, ...rest }] = split(props);
  return (
    <FieldFrame {...frame}>
      {(wiring) => (
        <input className="input" onChange={(event) => onChange(event.target.value)} {...wiring} {...rest} />
      )}
    </FieldFrame>
  );
}

export function TextArea(props: Own<"textarea", string>): ReactNode {
  const [frame, { onChange, ...rest }] = split(props);
  return (
    <FieldFrame {...frame}>
      {(wiring) => (
        <textarea
          className="input"
          rows={3}
          onChange={(event) => onChange(event.target.value)}
          {...wiring}
          {...rest}
        />
      )}
    </FieldFrame>
  );
}

export function SelectField<Value extends string>(
  props: Own<"select", Value> & { options: readonly { value: Value; label: string; disabled?: boolean }[] },
): ReactNode {
  const [frame, { onChange, options, ...rest }] = split(props);
  return (
    <FieldFrame {...frame}>
      {(wiring) => (
        <select
          className="input"
          onChange={(event) => onChange(event.target.value as Value)}
          {...wiring}
          {...rest}
        >
          {options.map(({ value, label, disabled }) => (
            <option key={value} value={value} disabled={disabled}>
              {label}
            </option>
          ))}
        </select>
      )}
    </FieldFrame>
  );
}

/** True, and the field is focused, if a number field in there shows something other than the number that it holds. */
export function hasUnreadNumber(within: Element | null): boolean {
  const field = within?.querySelector<HTMLInputElement>("input[data-unread]:enabled");
  // Leaving it first makes it say what is wrong.
  field?.blur();
  field?.focus();
  return Boolean(field);
}

/**
 * A whole number, typed or stepped. One out of range is passed on, to be judged. Anything else, and a number
 * that its owner doesn't take, stays in view as an error and holds back its form.
 */
export function NumberField(
  props: Own<"input", number> & { min?: number; max?: number; step?: number },
): ReactNode {
  const [frame, { value, onChange, min = 0, max = 1_000_000, step = 1, disabled, ...rest }] = split(props);
  // `leftAt` is the value when the field was left. A later one came from elsewhere, and takes the text's place.
  const [typed, setTyped] = useState<{ text: string; leftAt?: number } | null>(null);
  if (typed?.leftAt !== undefined && typed.leftAt !== value) setTyped(null);
  const unread = typed !== null && (typed.text === "" || Number(typed.text) !== value);
  const outOfRange = typed?.text && Number.isInteger(Number(typed.text));
  const range = outOfRange ? ` from ${min.toLocaleString("en")} to ${max.toLocaleString("en")}` : "";
  const error = unread && typed.leftAt !== undefined ? `Enter a whole number${range}.` : undefined;
  const stepper = (by: number, word: string, icon: ReactNode): ReactNode => (
    <Button
      className="w-10 px-0!"
      aria-label={`${word}: ${frame.label}`}
      disabled={disabled || (by < 0 ? value <= min : value >= max)}
      onClick={() => {
        setTyped(null);
        onChange(Math.min(max, Math.max(min, value + by)));
      }}
    >
      {icon}
    </Button>
  );
  return (
    <FieldFrame {...frame} error={error}>
      {(wiring) => (
        <div className="flex max-w-52 gap-1">
          {stepper(-step, "Less", <Minus size={16} />)}
          <input
            type="number"
            className="input appearance-[textfield] px-1! text-center font-semibold tabular-nums [&::-webkit-inner-spin-button]:hidden"
            value={typed?.text ?? value}
            disabled={disabled}
            data-unread={unread || undefined}
            onBlur={() => setTyped(unread ? { text: typed.text, leftAt: value } : null)}
            onChange={({ target }) => {
              setTyped({ text: target.value });
              if (Number.isSafeInteger(target.valueAsNumber)) onChange(target.valueAsNumber);
            }}
            {...wiring}
            {...rest}
          />
          {stepper(step, "More", <Plus size={16} />)}
        </div>
      )}
    </FieldFrame>
  );
}

export function CheckField({ label, hint, value, onChange, disabled }: Own<"input", boolean>): ReactNode {
  return (
    <label className="flex min-h-8 items-start gap-2 py-1 text-sm touch:min-h-11 touch:py-3">
      <input
        type="checkbox"
        className="size-5 shrink-0 accent-accent"
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.target.checked)}
      />
      <span>
        <span className="font-medium">{label}</span>
        {hint && <span className="block text-xs text-muted">{hint}</span>}
      </span>
    </label>
  );
}

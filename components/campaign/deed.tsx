"use client";

import { useState, type ComponentProps, type ReactNode } from "react";
import { performDeedAction } from "@/app/actions/campaigns";
import type { Field } from "@/lib/rules/core/choice";
import type { Refusal } from "@/lib/rules/core/refusal";
import { answersFor, FieldInputs, type Values } from "../procedure/field-inputs";
import { ActionButton } from "../ui/action-button";
import { Form } from "../ui/form";
import { toast } from "../ui/toast";
import { useAction, type Action } from "../ui/use-action";
import { useCampaign } from "./context";

export interface DeedDone {
  message: string;
  /** The procedures that it started. */
  started: string[];
}

function useDeedCall(deed: string): (input: unknown, key: string) => Promise<DeedDone | Refusal> {
  const campaignId = useCampaign().id;
  return async (input, key) => {
    const result = await performDeedAction({ campaignId, deed, input, key });
    if ("message" in result && result.message) toast(result.message);
    return result;
  };
}

/** Performs one of the game's deeds. The page refreshes by itself. Give the result to `<Form action>`. */
export function useDeed(
  deed: string,
): Omit<Action, "run"> & { run(input: unknown): Promise<DeedDone | null> } {
  const action = useAction();
  const call = useDeedCall(deed);
  return { ...action, run: (input) => action.run((key) => call(input, key)) };
}

type ButtonProps = Omit<ComponentProps<typeof ActionButton>, "run"> & { deed: string; input?: unknown };

export function DeedButton({ deed, input = {}, ...button }: ButtonProps): ReactNode {
  const call = useDeedCall(deed);
  return <ActionButton run={(key) => call(input, key)} {...button} />;
}

interface FormProps {
  deed: string;
  /** The input is these, and the fields' answers by name. */
  fixed?: object;
  fields: Field[];
  submit: string;
  onDone?(done: DeedDone): void;
  children?: ReactNode;
}

/** A form for a deed whose input is flat. */
export function DeedForm({ deed, fixed, fields, submit, onDone, children }: FormProps): ReactNode {
  const action = useDeed(deed);
  const [values, setValues] = useState<Values>({});
  const send = async (): Promise<void> => {
    const done = await action.run({ ...fixed, ...answersFor(fields, values) });
    if (!done) return;
    setValues({});
    onDone?.(done);
  };
  return (
    <Form action={action} submit={submit} onSubmit={send}>
      {children}
      <FieldInputs fields={fields} values={values} onChange={setValues} />
    </Form>
  );
}

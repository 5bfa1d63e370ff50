"use client";

import { use, type ComponentProps, type ReactNode } from "react";
import { performDeedAction } from "@/app/actions/campaigns";
import type { Field, Value } from "@/lib/rules/core/choice";
import type { Refusal } from "@/lib/rules/core/refusal";
import { answersFor, type Values } from "@/lib/rules/core/answers";
import { FieldInputs } from "../procedure/field-inputs";
import { ActionButton } from "../ui/action-button";
import { Form } from "../ui/form";
import { toast } from "../ui/toast";
import { useAction, type Action } from "../ui/use-action";
import { useDraft } from "../ui/use-draft";
import { useCampaign } from "./context";
import { InScene } from "./in-scene";

declare const checked: unique symbol;

/** A deed's id and input. Only a game's `toolsFor` makes one, so the compiler has held it against the deed. */
export interface DeedRequest {
  deed: string;
  input: unknown;
  [checked]: true;
}

export interface DeedDone {
  message: string;
  /** The procedures that it started. */
  started: string[];
}

export function useDeedCall(): (request: DeedRequest, key: string) => Promise<DeedDone | Refusal> {
  const campaignId = useCampaign().id;
  const scene = use(InScene);
  return async (request, key) => {
    const result = await performDeedAction({ campaignId, sceneId: scene?.sceneId, ...request, key });
    if ("message" in result) scene?.done();
    if ("message" in result && result.message) toast(result.message);
    return result;
  };
}

/** A name under which to keep what is typed for a request, given with its typed fields empty. */
export function useDraftName(request: DeedRequest): string {
  return `${useCampaign().id}:${JSON.stringify(request)}`;
}

/** Performs deeds. The page refreshes by itself. Give the result to `<Form action>`. */
export function usePerform(): Omit<Action, "run"> & { run(request: DeedRequest): Promise<DeedDone | null> } {
  const action = useAction();
  const call = useDeedCall();
  return { ...action, run: (request) => action.run((key) => call(request, key)) };
}

export type RequestButtonProps = Omit<ComponentProps<typeof ActionButton>, "run">;

export function RequestButton({
  request,
  ...button
}: RequestButtonProps & { request: DeedRequest }): ReactNode {
  const call = useDeedCall();
  return <ActionButton run={(key) => call(request, key)} {...button} />;
}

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

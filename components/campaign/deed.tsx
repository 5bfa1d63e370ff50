"use client";

import { use, type ComponentProps, type ReactNode } from "react";
import { performDeedAction } from "@/app/actions/campaigns";
import type { Refusal } from "@/lib/rules/core/refusal";
import { ActionButton } from "../ui/action-button";
import { toast } from "../ui/toast";
import { useAction, type Action } from "../ui/use-action";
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

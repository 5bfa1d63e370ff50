"use client";

import clsx from "clsx";
import { BellRing, Hourglass, PenLine } from "lucide-react";
import type { ReactNode } from "react";
import { nudgeAction, passInSceneAction } from "@/app/actions/journal";
import { isRefusal } from "@/lib/rules/core/refusal";
import { listOf } from "@/lib/rules/core/words";
import type { SceneWaitView } from "@/lib/server/verbs/journal/frame";
import { useCampaign } from "../campaign/context";
import { ActionButton } from "../ui/action-button";
import { Countdown } from "../ui/time";
import { toast } from "../ui/toast";
import { useScene } from "./context";

export function waitingText(waiting: SceneWaitView[], myId: string): string {
  const isMe = ({ userId, mine }: SceneWaitView): boolean => (userId === null ? mine : userId === myId);
  const names = waiting
    .toSorted((a, b) => Number(isMe(b)) - Number(isMe(a)))
    .map((wait) => (isMe(wait) ? "you" : wait.who));
  return names.length > 0 ? `Waiting for ${listOf(names)}` : "";
}

/** Whom the scene waits for, with a way to pass, or to nudge them. */
export function Waiting({ waiting }: { waiting: SceneWaitView[] }): ReactNode {
  const { me } = useCampaign();
  const { sceneId } = useScene();
  if (waiting.length === 0) return null;
  const own = waiting.filter(({ mine }) => mine);
  const dueAt = Math.min(...(own.length > 0 ? own : waiting).map((wait) => wait.dueAt ?? Infinity));
  const late = waiting.flatMap(({ overdue, who }) => (overdue ? who : []));
  const Icon = own.length > 0 ? PenLine : Hourglass;
  const nudge = async (key: string): Promise<unknown> => {
    const result = await nudgeAction({ sceneId, key });
    if (!isRefusal(result)) toast(`You nudged ${listOf(result.nudged)}.`);
    return result;
  };
  return (
    <div
      role="group"
      aria-label="Whose post it is"
      className={clsx(
        "flex min-h-11 flex-wrap items-center gap-1.5 rounded-xl py-1 pr-1 pl-3 text-sm",
        own.length > 0 ? "bg-accent/10" : "bg-sunken",
      )}
    >
      <Icon size={16} aria-hidden className={own.length > 0 ? "text-accent" : "text-muted"} />
      <p className="flex-1 basis-28 leading-tight">
        <strong>{waitingText(waiting, me.id)}</strong>
        <span className="block text-xs text-muted empty:hidden">
          {late.length > 0
            ? `Overdue: ${listOf(late)}`
            : dueAt < Infinity && (
                <>
                  Due <Countdown to={dueAt} />
                </>
              )}
        </span>
      </p>
      {own.map(({ userId, who }) => (
        <ActionButton key={userId} small run={(key) => passInSceneAction({ sceneId, userId, key })}>
          {userId === null || userId === me.id ? "Pass" : `Pass for ${who}`}
        </ActionButton>
      ))}
      {own.length < waiting.length && (
        <ActionButton small disabled={!waiting.some(({ nudgeable }) => nudgeable)} run={nudge}>
          <BellRing size={14} aria-hidden />{" "}
          {waiting.some(({ nudgeable }) => nudgeable) ? "Nudge" : "Nudged today"}
        </ActionButton>
      )}
    </div>
  );
}

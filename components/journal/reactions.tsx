"use client";

import clsx from "clsx";
import { Flame, Frown, Heart, Laugh, Sparkles, ThumbsUp } from "lucide-react";
import type { ReactNode } from "react";
import { reactAction } from "@/app/actions/journal";
import { REACTIONS, type Reaction } from "@/lib/rules/core/story";
import { listOf } from "@/lib/rules/core/words";
import type { PostView } from "@/lib/server/verbs/journal/views";
import { RefusalNotice } from "../ui/notice";
import { useAction } from "../ui/use-action";
import { useScene } from "./context";

const LOOKS = {
  like: { Icon: ThumbsUp, label: "Like" },
  love: { Icon: Heart, label: "Love" },
  laugh: { Icon: Laugh, label: "Laugh" },
  wow: { Icon: Sparkles, label: "Wow" },
  sad: { Icon: Frown, label: "Sad" },
  fire: { Icon: Flame, label: "Fire" },
};

/** Those that a post has. With `onPicked`, all that it could have. */
export function Reactions({ post, onPicked }: { post: PostView; onPicked?(): void }): ReactNode {
  const { reload } = useScene();
  const action = useAction();
  const toggle = async (reaction: Reaction, on: boolean): Promise<void> => {
    if (!(await action.run((key) => reactAction({ postId: post.id, reaction, on, key })))) return;
    onPicked?.();
    await reload();
  };
  if (!onPicked && post.reactions.length === 0) return null;
  return (
    <div role="group" aria-label="Reactions" className="flex flex-wrap gap-1">
      {REACTIONS.map((reaction) => {
        const { by = [], mine = false } = post.reactions.find((each) => each.reaction === reaction) ?? {};
        const { Icon, label } = LOOKS[reaction];
        const name = by.length > 0 ? `${label}: ${listOf(by)}` : label;
        return (
          (onPicked || by.length > 0) && (
            <button
              key={reaction}
              type="button"
              aria-label={name}
              title={name}
              aria-pressed={mine}
              onClick={() => toggle(reaction, !mine)}
              className={clsx(
                "grid place-items-center touch:min-w-11",
                onPicked ? "h-11 flex-1" : "touch:-my-1.5 touch:h-11",
              )}
            >
              <span
                className={clsx(
                  "flex items-center justify-center gap-1 rounded-full border text-xs font-semibold",
                  onPicked ? "size-full" : "h-7 px-2",
                  mine ? "border-accent bg-accent/10 text-accent" : "bg-surface text-muted hover:text-ink",
                )}
              >
                <Icon size={onPicked ? 20 : 14} aria-hidden /> {by.length > 0 && by.length}
              </span>
            </button>
          )
        );
      })}
      <RefusalNotice refusal={action.refusal} />
    </div>
  );
}

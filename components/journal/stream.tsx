"use client";

import clsx from "clsx";
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from "react";
import type { Stretch } from "@/lib/server/verbs/journal/story";
import type { PostView } from "@/lib/server/verbs/journal/views";
import { Button } from "../ui/button";
import { Contained } from "../ui/contained";
import { Post } from "./post";
import type { Loader } from "./use-stretch";

/** The next posts are fetched when this is still about a screen away. */
function Edge({ label, load }: { label: string; load(): Promise<boolean> }): ReactNode {
  const edge = useRef<HTMLDivElement>(null);
  const [failed, setFailed] = useState(false);
  const fetchMore = async (): Promise<void> => setFailed(!(await load()));
  const onNear = useEffectEvent(fetchMore);
  useEffect(() => {
    const near = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && onNear(), {
      rootMargin: "600px 0px",
    });
    if (edge.current) near.observe(edge.current);
    return () => near.disconnect();
  }, []);
  return (
    <div ref={edge} className="text-center">
      <Button small tone="quiet" onClick={fetchMore}>
        {failed ? "The server didn't answer. Try again" : label}
      </Button>
    </div>
  );
}

interface Props {
  stretch: Stretch;
  loader: Loader;
  /** The first post that was unread when the reader came, and the one that a link led to. */
  newFrom: string | null;
  lit: string | null;
  hideTableTalk: boolean;
  /** The battles that are played under the last post, which then needn't announce one of them. */
  battleIds: string[];
}

/** A scene's posts, which go on in both directions. */
export function Stream({
  stretch: { posts, earlier, later },
  loader,
  newFrom,
  lit,
  hideTableTalk,
  battleIds,
}: Props): ReactNode {
  const isHidden = ({ id, voice, mentions, card, withdrawn }: PostView): boolean =>
    (hideTableTalk && voice === "table" && id !== lit && !mentions.some(({ mine }) => mine)) ||
    (withdrawn && card?.type === "narration") ||
    (!later && id === posts.at(-1)?.id && card?.type === "procedure" && battleIds.includes(card.id));
  return (
    <div>
      {earlier && <Edge key={`before ${posts[0]?.id}`} label="Earlier posts" load={loader.earlier} />}
      {posts.map((post) => (
        <div
          key={post.id}
          id={post.id}
          data-post
          className={clsx("scroll-mt-12 scroll-mb-16", !isHidden(post) && "py-2.5")}
        >
          {post.id === newFrom && (
            <p className="mb-2.5 flex items-center gap-2 text-xs font-bold text-accent before:h-px before:flex-1 before:bg-accent after:h-px after:flex-1 after:bg-accent">
              New from here
            </p>
          )}
          {!isHidden(post) && (
            <div className={clsx(post.id === lit && "-m-1.5 rounded-xl p-1.5 ring-2 ring-accent")}>
              <Contained what="post">
                <Post post={post} />
              </Contained>
            </div>
          )}
          {post.unread && <div data-unread={post.id} />}
        </div>
      ))}
      {later && <Edge key={`after ${posts.at(-1)?.id}`} label="Later posts" load={loader.later} />}
    </div>
  );
}

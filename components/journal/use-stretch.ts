"use client";

import { useState } from "react";
import { sameJson } from "@/lib/rules/core/json";
import { isRefusal, type Refusal } from "@/lib/rules/core/refusal";
import type { Stretch } from "@/lib/server/verbs/journal/story";

const STEP = 30;
/** The page holds no more, so a scene of any length stays quick. What is scrolled far away is let go. */
const MOST_HELD = 120;
const PATIENCE_MS = 20_000;

type Plan = (now: Stretch) => Promise<Stretch>;

/** Each resolves to whether it worked. */
export interface Loader {
  /** Fetches those that are held again, with any new ones if they reach the end. */
  reload(): Promise<boolean>;
  earlier(): Promise<boolean>;
  later(): Promise<boolean>;
  /** Moves to a post, or to the "end", unless that is held already. */
  reach(postId: string): Promise<boolean>;
}

function loaderFor(sceneId: string, initial: Stretch, show: (stretch: Stretch) => void): Loader {
  let held = initial;
  // One fetch at a time, each from what the last one left.
  let queue = Promise.resolve(true);
  let waitingReload: Promise<boolean> | null = null;
  const ask = async (from: string, back: number, count: number): Promise<Stretch> => {
    const query = new URLSearchParams({ from, back: String(back), count: String(count) });
    const response = await fetch(`/api/scenes/${sceneId}/posts?${query}`, {
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const result = (await response.json()) as Stretch | Refusal;
    if (isRefusal(result)) throw new Error(result.refused);
    return result;
  };
  const take = (next: Stretch): boolean => {
    // A post that hasn't changed isn't drawn again.
    const old = new Map(held.posts.map((post) => [post.id, post]));
    held = {
      ...next,
      posts: next.posts.map((post) => (sameJson(old.get(post.id), post) ? (old.get(post.id) ?? post) : post)),
    };
    show(held);
    return true;
  };
  const run = (plan: Plan): Promise<boolean> =>
    (queue = queue.then(() => plan(held).then(take, () => false)));
  return {
    reload: () =>
      (waitingReload ??= run(({ posts, earlier, later }) => {
        waitingReload = null;
        const [first] = posts;
        if (!first) return ask("end", STEP, 0);
        // A post whose readers were widened may have appeared at the very top.
        return ask(
          first.id,
          earlier ? 0 : STEP,
          Math.min(MOST_HELD + STEP, posts.length + (later ? 0 : STEP)),
        );
      })),
    earlier: () =>
      run(async (now) => {
        const more = await ask(now.posts[0]?.id ?? "end", STEP, 0);
        const posts = [...more.posts, ...now.posts];
        return { ...more, posts: posts.slice(0, MOST_HELD), later: now.later || posts.length > MOST_HELD };
      }),
    later: () =>
      run(async (now) => {
        const last = now.posts.at(-1)?.id;
        const more = await ask(last ?? "end", 0, STEP + 1);
        const posts = [...now.posts.filter(({ id }) => id !== last), ...more.posts];
        return { ...more, posts: posts.slice(-MOST_HELD), earlier: now.earlier || posts.length > MOST_HELD };
      }),
    reach: (postId) =>
      run(async (now) => {
        if (postId === "end") return now.later ? ask("end", STEP, 0) : now;
        return now.posts.some(({ id }) => id === postId) ? now : ask(postId, 5, STEP);
      }),
  };
}

/** The posts that the page holds, and the ways to move along the scene. */
export function useStretch(sceneId: string, initial: Stretch): [Stretch, Loader] {
  const [stretch, show] = useState(initial);
  const [loader] = useState(() => loaderFor(sceneId, initial, show));
  return [stretch, loader];
}

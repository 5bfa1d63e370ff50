"use client";

import { useEffect, useEffectEvent, useRef, useState, type RefObject } from "react";
import { markSeenAction } from "@/app/actions/journal";
import { isRefusal } from "@/lib/rules/core/refusal";
import type { Stretch } from "@/lib/server/verbs/journal/story";

/** The scene's bar covers the top of the screen, and on a phone the places cover the bottom. */
const COVERED = "-60px 0px -56px 0px";
const GATHER_MS = 400;

type Unread = Pick<Stretch, "unread" | "firstUnread">;

/** Marks each post as read once its end has been on the screen. Returns what is left unread. */
export function useSeen(root: RefObject<HTMLElement | null>, sceneId: string, stretch: Stretch): Unread {
  const [seen, setSeen] = useState<ReadonlySet<string>>(new Set());
  const [visits, setVisits] = useState(0);
  const outbox = useRef({ ids: new Set<string>(), timer: 0 });
  const send = useEffectEvent(async () => {
    const { ids } = outbox.current;
    const postIds = [...ids].slice(0, 200);
    clearTimeout(outbox.current.timer);
    outbox.current.timer = 0;
    if (postIds.length === 0) return;
    // What doesn't arrive goes with the next.
    const result = await markSeenAction({ sceneId, postIds }).catch(() => null);
    if (result && !isRefusal(result)) for (const id of postIds) ids.delete(id);
  });
  useEffect(() => {
    const wake = (): void => (document.hidden ? void send() : setVisits((count) => count + 1));
    document.addEventListener("visibilitychange", wake);
    return () => {
      document.removeEventListener("visibilitychange", wake);
      void send();
    };
  }, []);
  useEffect(() => {
    const ends = new IntersectionObserver(
      (entries) => {
        const shown = entries.filter(({ isIntersecting }) => isIntersecting && !document.hidden);
        const ids = shown.flatMap(({ target }) => target.getAttribute("data-unread") ?? []);
        if (ids.length === 0) return;
        for (const { target } of shown) ends.unobserve(target);
        for (const id of ids) outbox.current.ids.add(id);
        outbox.current.timer ||= window.setTimeout(() => send(), GATHER_MS);
        setSeen((old) => new Set([...old, ...ids]));
      },
      { rootMargin: COVERED },
    );
    for (const end of root.current?.querySelectorAll("[data-unread]") ?? []) ends.observe(end);
    return () => ends.disconnect();
  }, [root, stretch, visits]);
  const held = stretch.posts.filter(({ unread }) => unread);
  const left = held.filter(({ id }) => !seen.has(id));
  const first = stretch.firstUnread;
  return {
    unread: Math.max(left.length, stretch.unread - (held.length - left.length)),
    firstUnread: first && !seen.has(first) ? first : (left[0]?.id ?? null),
  };
}

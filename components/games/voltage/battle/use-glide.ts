"use client";

import { useLayoutEffect, useRef, type RefObject } from "react";

/** Slides each `[data-token]` inside the element from where it last stood, when its `data-arena` changes. */
export function useGlide(): RefObject<HTMLDivElement | null> {
  const board = useRef<HTMLDivElement>(null);
  const places = useRef(new Map<string | undefined, { arena?: string; x: number; y: number }>());
  useLayoutEffect(() => {
    if (!board.current || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const origin = board.current.getBoundingClientRect();
    for (const token of board.current.querySelectorAll<HTMLElement>("[data-token]")) {
      if (token.getAnimations().length > 0) continue;
      const box = token.getBoundingClientRect();
      const now = { arena: token.dataset.arena, x: box.x - origin.x, y: box.y - origin.y };
      const was = places.current.get(token.dataset.token);
      places.current.set(token.dataset.token, now);
      if (!was || was.arena === now.arena) continue;
      const translate = [`${was.x - now.x}px ${was.y - now.y}px`, "0 0"];
      token.animate({ translate }, { duration: 350, easing: "ease-out" });
    }
  });
  return board;
}

"use client";

import { useLayoutEffect, useRef, type RefObject } from "react";

interface Point {
  x: number;
  y: number;
}

/** Where the middle of it is laid out, whatever is scrolled or in motion. */
function middleOf(element: HTMLElement): Point {
  const point = { x: element.offsetWidth / 2, y: element.offsetHeight / 2 };
  for (let at: Element | null = element; at instanceof HTMLElement; at = at.offsetParent) {
    point.x += at.offsetLeft;
    point.y += at.offsetTop;
  }
  return point;
}

/** Whenever `view` changes, slides each token of the board from where it last stood. */
export function useGlide(board: RefObject<HTMLElement | null>, view: unknown): void {
  const last = useRef({ width: 0, places: new Map<string | undefined, Point>() });
  useLayoutEffect(() => {
    if (!board.current || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const before = last.current;
    const now = { width: board.current.offsetWidth, places: new Map<string | undefined, Point>() };
    last.current = now;
    for (const token of board.current.querySelectorAll<HTMLElement>("[data-combatant]")) {
      const to = middleOf(token);
      const from = before.places.get(token.dataset.combatant);
      now.places.set(token.dataset.combatant, to);
      if (!from || before.width !== now.width || (from.x === to.x && from.y === to.y)) continue;
      const translate = [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"];
      token.animate({ translate }, { duration: 350, easing: "ease-out" });
    }
  }, [board, view]);
}

"use client";

import { useEffect, useLayoutEffect, useRef, type RefObject } from "react";

interface Anchor {
  element: Element;
  /** From the top of the page, so that the reader's own scrolling doesn't count. */
  top: number;
  newest: Element | undefined;
  battles: Element[];
}

const topOf = (element: Element): number => element.getBoundingClientRect().top + window.scrollY;
const battlesIn = (root: HTMLElement): Element[] => [...root.querySelectorAll("[data-battle]")];

/** What the reader is at: the form or the battle that they use, or else the first post that begins on the screen. */
function anchorIn(root: HTMLElement): Anchor | null {
  const reaches = (element: Element, from: number, to: number): boolean => {
    const { top, bottom } = element.getBoundingClientRect();
    return bottom > from && top < to;
  };
  const [height, posts] = [window.innerHeight, [...root.querySelectorAll("[data-post]")]];
  const used = document.activeElement?.closest("[data-steady]");
  const element =
    (used && reaches(used, 0, height) ? used : undefined) ??
    [...root.querySelectorAll("[data-steady]")].find((each) => reaches(each, height / 2, height / 2)) ??
    posts.find((post) => reaches(post, 0, height) && post.getBoundingClientRect().top >= 0) ??
    posts.findLast((post) => reaches(post, -Infinity, height));
  return element ? { element, top: topOf(element), newest: posts.at(-1), battles: battlesIn(root) } : null;
}

/**
 * An empty box gives way, so that news which is too long to fit above it, or a battle that breaks out, is seen from
 * its beginning. A battle that ends leaves the page, and its players then read on from its recap or the last post.
 */
function showNews(root: HTMLElement, { element, newest, battles }: Anchor): void {
  if (!newest?.isConnected) return;
  if (battles.includes(element) && !element.isConnected) {
    const recap = root.querySelector(
      `[data-post]:has([data-recap="${element.getAttribute("data-battle")}"])`,
    );
    return (recap ?? newest).scrollIntoView();
  }
  if (!element.matches("[data-steady=idle]")) return;
  const posts = [...root.querySelectorAll("[data-post]")];
  const news =
    posts.slice(posts.indexOf(newest) + 1).find((post) => post.querySelector("[data-unread]")) ??
    battlesIn(root).find((battle) => !battles.includes(battle));
  if (news && news.getBoundingClientRect().top < parseFloat(getComputedStyle(news).scrollMarginTop))
    news.scrollIntoView();
}

function keepPlace(root: HTMLElement | null, anchor: RefObject<Anchor | null>): void {
  const { element, top = 0 } = anchor.current ?? {};
  const moved = element?.getClientRects().length ? topOf(element) - top : 0;
  if (Math.abs(moved) >= 1) window.scrollBy(0, moved);
  if (root && anchor.current) showNews(root, anchor.current);
  anchor.current = root && anchorIn(root);
}

/**
 * Keeps the reader's place on the screen while posts come and go above it. The browser's own anchoring holds the top
 * of the screen, and so lets a new post push away the box that is being typed in.
 */
export function useAnchor(root: RefObject<HTMLElement | null>): void {
  const anchor = useRef<Anchor | null>(null);
  useLayoutEffect(() => keepPlace(root.current, anchor));
  useEffect(() => {
    const keep = (): void => keepPlace(root.current, anchor);
    const sizes = new ResizeObserver(keep);
    const events = new AbortController();
    if (root.current) sizes.observe(root.current);
    for (const type of ["scroll", "focusin"])
      window.addEventListener(type, keep, { passive: true, signal: events.signal });
    // The posts that a reload brings aren't those that the old position was among.
    history.scrollRestoration = "manual";
    return () => {
      sizes.disconnect();
      events.abort();
      history.scrollRestoration = "auto";
    };
  }, [root]);
}

"use client";

import dynamic from "next/dynamic";
import { useRouter } from "next/navigation";
import { useEffect, useState, type ReactNode } from "react";
import { Late } from "../ui/late";

const PreviewCard = dynamic(() => import("./preview-card"));

const REST_MS = 350;

const linkOf = ({ target }: Event): HTMLAnchorElement | null =>
  target instanceof Element ? target.closest("a[data-preview]") : null;
const inCard = ({ target }: Event): boolean =>
  target instanceof Element && target.closest("[data-preview-card]") !== null;

/** Gives the page's `[[links]]` their cards: under a resting mouse or the keyboard's focus, and at a first tap. */
export function LinkPreviews({ as }: { as?: string }): ReactNode {
  const router = useRouter();
  const [shown, setShown] = useState<HTMLAnchorElement | null>(null);
  useEffect(() => {
    const listening = new AbortController();
    const on = <Name extends keyof DocumentEventMap>(
      name: Name,
      listener: (event: DocumentEventMap[Name]) => void,
    ): void => document.addEventListener(name, listener, { signal: listening.signal });
    let timer: number | undefined;
    let tapped: { link: HTMLAnchorElement | null; first: boolean } = { link: null, first: false };
    const rest = (event: Event): void => {
      clearTimeout(timer);
      const link = linkOf(event);
      if (!inCard(event)) timer = window.setTimeout(() => setShown(link), REST_MS);
    };
    on("pointerover", (event) => event.pointerType === "mouse" && rest(event));
    on("focusin", rest);
    on("keydown", ({ key }) => key === "Escape" && setShown(null));
    on("pointerdown", (event) => {
      const link = linkOf(event);
      tapped = { link, first: event.pointerType === "touch" && link !== tapped.link };
      if (!link && !inCard(event)) setShown(null);
    });
    on("click", (event) => {
      const link = linkOf(event);
      if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      clearTimeout(timer);
      setShown(tapped.first ? link : null);
      if (!tapped.first) router.push(link.getAttribute("href") ?? "");
      tapped.first = false;
    });
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [router]);
  return (
    shown?.isConnected && (
      <Late>
        <PreviewCard key={shown.href} link={shown} as={as} />
      </Late>
    )
  );
}

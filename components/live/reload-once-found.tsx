"use client";

import { useRef } from "react";
import { useLive } from "./use-live";

async function reloadIfFound(): Promise<void> {
  const response = await fetch(window.location.href, { method: "HEAD" }).catch(() => null);
  if (response?.ok) window.location.reload();
}

/** For a page that was "not found", and may yet be restored or shown. The router's refresh doesn't leave that state. */
export function ReloadOnceFound(): null {
  const missedSome = useRef(false);
  useLive((event) => {
    missedSome.current ||= event.type === "down";
    const here = event.type === "campaign" && window.location.pathname.startsWith(`/c/${event.campaignId}`);
    if (here || (event.type === "hello" && missedSome.current)) void reloadIfFound();
  });
  return null;
}

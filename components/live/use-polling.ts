"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";

const EVERY_MS = 2000;

/** Draws the page again every so often, while it waits for something that no stream tells of. */
export function usePolling(waiting: boolean): void {
  const router = useRouter();
  useEffect(() => {
    if (!waiting) return;
    const timer = setInterval(() => document.hidden || !navigator.onLine || router.refresh(), EVERY_MS);
    return () => clearInterval(timer);
  }, [router, waiting]);
}

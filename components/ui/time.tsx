"use client";

import { useSyncExternalStore, type ReactNode } from "react";
import { plural } from "@/lib/rules/core/words";

function everySecond(tick: () => void): () => void {
  const timer = setInterval(tick, 1000);
  return () => clearInterval(timer);
}

/** Text that depends on the viewer's clock or zone, and so is left empty by the server. */
function useClockText(text: (now: number) => string): string {
  return useSyncExternalStore(
    everySecond,
    () => text(Math.floor(Date.now() / 1000) * 1000),
    () => "",
  );
}

function span(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${plural(Math.floor(hours / 24), "day")} ${hours % 24} h`;
  return hours >= 1 ? `${hours} h ${minutes % 60} min` : `${minutes} min ${seconds % 60} s`;
}

const dateText = (at: number): string =>
  new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** A date and time in the viewer's zone. */
export function LocalTime({ at }: { at: number }): ReactNode {
  return <time dateTime={new Date(at).toISOString()}>{useClockText(() => dateText(at))}</time>;
}

export function Ago({ at }: { at: number }): ReactNode {
  const text = useClockText((now) => {
    const minutes = Math.floor((now - at) / 60_000);
    if (minutes < 1) return "just now";
    if (minutes < 60) return `${minutes} min ago`;
    return minutes < 24 * 60 ? `${Math.floor(minutes / 60)} h ago` : dateText(at);
  });
  return <time dateTime={new Date(at).toISOString()}>{text}</time>;
}

/** "in 3 days 4 h", counting down. */
export function Countdown({ to }: { to: number }): ReactNode {
  return (
    <time dateTime={new Date(to).toISOString()} className="tabular-nums">
      {useClockText((now) => (to > now ? `in ${span(to - now)}` : "now"))}
    </time>
  );
}

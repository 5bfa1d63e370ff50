"use client";

import { useSyncExternalStore, type ReactNode } from "react";
import { plural } from "@/lib/rules/core/words";
import { useHydrated } from "./form";

const DAYS_COUNTED = 14;

function everySecond(tick: () => void): () => void {
  const timer = setInterval(tick, 1000);
  return () => clearInterval(timer);
}

const thisSecond = (): number => Math.floor(Date.now() / 1000) * 1000;

interface Props {
  at: number;
  /** In words that need no time zone, so that the server can give them too. Without any, it is a date. */
  relative?(now: number): string | undefined;
  className?: string;
}

function Time({ at, relative, className }: Props): ReactNode {
  const text = useSyncExternalStore(
    everySecond,
    () =>
      relative?.(thisSecond()) ??
      new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
    () => relative?.(thisSecond()) ?? "",
  );
  // The server's clock isn't the viewer's. The key has its words replaced once the script runs.
  const key = String(useHydrated());
  return (
    <time key={key} dateTime={new Date(at).toISOString()} className={className} suppressHydrationWarning>
      {text}
    </time>
  );
}

function span(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const days = Math.floor(hours / 24);
  if (days >= DAYS_COUNTED) return plural(days, "day");
  if (days >= 1) return `${plural(days, "day")} ${hours % 24} h`;
  return hours >= 1 ? `${hours} h ${minutes % 60} min` : `${minutes} min ${seconds % 60} s`;
}

function ago(milliseconds: number): string | undefined {
  const minutes = Math.floor(milliseconds / 60_000);
  const days = Math.floor(minutes / 60 / 24);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${minutes} min ago`;
  if (days < 1) return `${Math.floor(minutes / 60)} h ago`;
  return days < DAYS_COUNTED ? `${plural(days, "day")} ago` : undefined;
}

/** A date and time in the viewer's zone. */
export function LocalTime({ at }: { at: number }): ReactNode {
  return <Time at={at} />;
}

export function Ago({ at }: { at: number }): ReactNode {
  return <Time at={at} relative={(now) => ago(now - at)} />;
}

/** "in 3 days 4 h", counting down. */
export function Countdown({ to }: { to: number }): ReactNode {
  return (
    <Time at={to} relative={(now) => (to > now ? `in ${span(to - now)}` : "now")} className="tabular-nums" />
  );
}

"use client";

import { Inbox, WifiOff } from "lucide-react";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { buttonClass } from "../ui/button";
import { connect } from "./connection";
import { useLive } from "./use-live";

/** A stream that reopens this soon isn't worth a warning. */
const GRACE_MS = 3000;
const BANNER = "flex items-center justify-center gap-2 bg-warn px-3 py-1 text-sm font-medium text-page";

/** Keeps the count at the start of the tab's title, whatever a page sets it to. */
function useTitleCount(count: number): void {
  useEffect(() => {
    const mark = (): void => {
      const title = `${count > 0 ? `(${count}) ` : ""}${document.title.replace(/^\(\d+\) /, "")}`;
      if (document.title !== title && document.querySelector("title")) document.title = title;
    };
    const observer = new MutationObserver(mark);
    observer.observe(document.head, { subtree: true, childList: true, characterData: true });
    mark();
    return () => observer.disconnect();
  }, [count]);
}

/** Holds the live connection, says when it is lost, and counts what waits for the user. */
export function LiveStatus({ userId }: { userId: string }): ReactNode {
  const [count, setCount] = useState(0);
  const [lost, setLost] = useState(false);
  const [signedOut, setSignedOut] = useState(false);
  const timer = useRef<number>(undefined);
  useEffect(() => connect(userId), [userId]);
  useTitleCount(count);
  useLive((event) => {
    if (event.type === "down") {
      if (event.signedOut) setSignedOut(true);
      timer.current ??= window.setTimeout(() => setLost(true), GRACE_MS);
      return;
    }
    clearTimeout(timer.current);
    timer.current = undefined;
    setLost(false);
    setSignedOut(false);
    if (event.type === "count") setCount(event.count);
  });
  return (
    <>
      <div role="status" className="fixed inset-x-0 top-0 z-50 print:hidden">
        {signedOut && (
          <p className={BANNER}>
            You are signed out. {/* In a new tab, so that what is typed in this one stays. */}
            <a href="/sign-in" target="_blank" className="font-bold underline">
              Sign in again
            </a>
          </p>
        )}
        {lost && !signedOut && (
          <p className={BANNER}>
            <WifiOff size={16} aria-hidden /> Connection lost. Trying again…
          </p>
        )}
      </div>
      <Link
        href="/"
        aria-label={`Waiting for you: ${count}`}
        className={buttonClass({ tone: "quiet", small: true })}
      >
        <Inbox size={18} />
        {count > 0 && <span className="rounded-full bg-accent px-1.5 text-xs text-on-accent">{count}</span>}
      </Link>
    </>
  );
}

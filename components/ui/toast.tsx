"use client";

import { CircleCheck } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";

const EVENT = "tamerhall:toast";

/** Confirms briefly that something was done. Errors stay beside their form instead. */
export function toast(message: string): void {
  window.dispatchEvent(new CustomEvent(EVENT, { detail: message }));
}

export function Toaster(): ReactNode {
  const [message, setMessage] = useState("");
  useEffect(() => {
    let timer: number | undefined;
    const show = (event: Event): void => {
      setMessage((event as CustomEvent<string>).detail);
      clearTimeout(timer);
      timer = window.setTimeout(() => setMessage(""), 4000);
    };
    window.addEventListener(EVENT, show);
    return () => window.removeEventListener(EVENT, show);
  }, []);
  return (
    <div
      role="status"
      className="pointer-events-none fixed inset-x-3 top-2 z-50 flex justify-center print:hidden"
    >
      {message && (
        <p className="flex animate-rise items-center gap-2 rounded-xl bg-ink px-4 py-2 text-sm font-medium text-page shadow-lg">
          <CircleCheck size={16} aria-hidden />
          {message}
        </p>
      )}
    </div>
  );
}

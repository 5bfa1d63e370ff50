"use client";

import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import type { Spotlight } from "@/lib/rules/core/spotlight";
import { SpotlightCard } from "./spotlight";

const SHOWN_MS = 6000;

/** Covers the page until it is tapped, a key is pressed or a few seconds pass. It spares one who is writing. */
export default function BigMoment({ spotlight, done }: { spotlight: Spotlight; done(): void }): ReactNode {
  const [writing] = useState(() => document.activeElement instanceof HTMLTextAreaElement);
  const [version] = useState(Date.now);
  const finish = useEffectEvent(done);
  useEffect(() => {
    const close = (): void => finish();
    const timer = setTimeout(close, writing ? 0 : SHOWN_MS);
    window.addEventListener("keydown", close);
    return () => {
      clearTimeout(timer);
      window.removeEventListener("keydown", close);
    };
  }, [writing]);
  if (writing) return null;
  return (
    <div role="status" data-big-moment className="fixed inset-0 z-[60] print:hidden">
      <SpotlightCard spotlight={spotlight} version={version} />
      <button
        type="button"
        onClick={done}
        className="absolute inset-0 flex items-end justify-center pb-4 text-sm font-bold text-white"
      >
        Tap to go on
      </button>
    </div>
  );
}

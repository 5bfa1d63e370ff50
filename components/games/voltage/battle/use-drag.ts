"use client";

import { useEffect, useEffectEvent, useState, type PointerEvent as ReactPointerEvent } from "react";

/** A token that is being carried, and the Arena that it is over. */
export interface Carried {
  id: string;
  x: number;
  y: number;
  arena: string | undefined;
}

export interface Drag {
  carried: Carried | null;
  pickUp(id: string, press: ReactPointerEvent): void;
}

/** A press that moves less than this is a tap. */
const SLACK_PX = 8;

function arenaAt(x: number, y: number): string | undefined {
  const arenas = document.elementsFromPoint(x, y).flatMap((each) => each.getAttribute("data-arena") ?? []);
  return arenas[0];
}

/**
 * Carries a token to an Arena by finger or mouse. A library for it would be a twentieth of the page's script. The
 * keyboard needs none: every lit Arena is a button.
 */
export function useDrag(drop: (id: string, arena: string) => void): Drag {
  const [carried, setCarried] = useState<Carried | null>(null);
  const [dropped, setDropped] = useState<{ id: string; arena: string } | null>(null);
  // The board may have changed during the drag, so the drop is judged by the latest.
  const onDrop = useEffectEvent(drop);
  useEffect(() => void (dropped && onDrop(dropped.id, dropped.arena)), [dropped]);
  const pickUp: Drag["pickUp"] = (id, { button, isPrimary, clientX, clientY }) => {
    if (button !== 0 || !isPrimary) return;
    const listening = new AbortController();
    const { signal } = listening;
    let moved = false;
    const move = ({ clientX: x, clientY: y }: PointerEvent): void => {
      moved ||= Math.hypot(x - clientX, y - clientY) > SLACK_PX;
      if (moved) setCarried({ id, x, y, arena: arenaAt(x, y) });
    };
    const end = (): void => {
      listening.abort();
      setCarried(null);
    };
    const release = ({ clientX: x, clientY: y }: PointerEvent): void => {
      end();
      const arena = moved ? arenaAt(x, y) : undefined;
      if (arena) setDropped({ id, arena });
      // The click that ends a drag is no tap.
      if (moved)
        window.addEventListener("click", (click) => click.stopPropagation(), {
          capture: true,
          signal: AbortSignal.timeout(0),
        });
    };
    window.addEventListener("pointermove", move, { signal });
    window.addEventListener("pointerup", release, { signal });
    window.addEventListener("pointercancel", end, { signal });
    window.addEventListener("keydown", ({ key }) => key === "Escape" && end(), { signal });
  };
  return { carried, pickUp };
}

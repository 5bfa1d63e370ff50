"use client";

import { useEffect, type RefObject } from "react";

/** The keys 1 to 9 press the choices in order, and Enter then confirms, unless something is being typed or read. */
export function useNumberKeys(dock: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const { key, target, altKey, ctrlKey, metaKey, repeat } = event;
      if (altKey || ctrlKey || metaKey || repeat || !(target instanceof HTMLElement)) return;
      if (target.closest("input, textarea, select, dialog, [role=dialog]")) return;
      if (/^[1-9]$/.test(key)) {
        const pick = dock.current?.querySelectorAll<HTMLElement>("[data-pick]")[Number(key) - 1];
        dock.current?.querySelector<HTMLElement>("[data-choices]")?.focus();
        pick?.click();
      } else if (key === "Enter" && target.matches("[data-choices]")) {
        target.querySelector("form")?.requestSubmit();
      }
    };
    document.addEventListener("keydown", press);
    return () => document.removeEventListener("keydown", press);
  }, [dock]);
}

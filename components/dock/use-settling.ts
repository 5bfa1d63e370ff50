import { useEffect, useState } from "react";

/** About as long as it takes to see that the screen has changed, and stop a finger. */
const SETTLING_MS = 400;

/** True for a moment after `shown` changes, while a tap would still be meant for what was there before. */
export function useSettling(shown: string): boolean {
  const [settled, setSettled] = useState(shown);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(shown), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return settled !== shown;
}

import { setImmediate } from "node:timers/promises";

/** The server has one thread. Long work awaits this every few milliseconds, to let other requests through. */
export function giveWay(): Promise<void> {
  return setImmediate();
}

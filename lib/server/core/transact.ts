import { db, hall, noteFault } from "./hall";
import { log } from "./log";

/** Runs `announce` once the transaction has committed, and once for each `topic`. */
export function afterCommit(topic: string, announce: () => void): void {
  const { announcements } = hall();
  if (!announcements.has(topic)) announcements.set(topic, announce);
}

/** One synchronous transaction. Nobody hears of a change before it is stored. */
export function transact<T>(work: () => T): T {
  const { announcements } = hall();
  try {
    const result = db().transaction(work, { behavior: "immediate" });
    for (const announce of announcements.values()) {
      try {
        announce();
      } catch (err) {
        log.error({ err }, "A stored change couldn't be announced");
        noteFault(err);
      }
    }
    return result;
  } finally {
    announcements.clear();
  }
}

import { decline, type Refusal } from "@/lib/rules/core/refusal";
import { noteFault } from "./hall";
import { log } from "./log";
import { busy, refusalIn } from "./refused";

export function answering<T>(work: () => T): T | Refusal {
  try {
    return work();
  } catch (error) {
    return refusalFor(error);
  }
}

const FAULT = decline(
  "fault",
  "Something went wrong on the server, and nothing was changed. Its log has the details.",
);
const DISK_FULL = busy(
  "The server's disk is full or failing, so nothing was changed. Tell whoever runs it, then try again.",
  60,
);
const LOCKED = busy(
  "Another program has the database locked, so nothing was changed. Try again in a moment.",
  1,
);

export function refusalFor(error: unknown): Refusal {
  const refusal = refusalIn(error);
  if (refusal) return refusal;
  // Drizzle's wrapper quotes a query's values, which may be secrets: only its cause is logged.
  const err = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  const code = err instanceof Error && "code" in err ? String(err.code) : "";
  log.error({ err }, "A request failed");
  if (/^(SQLITE_FULL|SQLITE_IOERR|ENOSPC)/.test(code)) return DISK_FULL;
  if (/^SQLITE_(BUSY|LOCKED)/.test(code)) return LOCKED;
  noteFault(error);
  return FAULT;
}

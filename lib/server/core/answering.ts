import { refuse, type Refusal } from "@/lib/rules/core/refusal";
import { log } from "./log";
import { refusalIn } from "./refused";

export function answering<T>(work: () => T): T | Refusal {
  try {
    return work();
  } catch (error) {
    return refusalFor(error);
  }
}

export const FAULT = refuse(
  null,
  "Something went wrong on the server, and nothing was changed. Its log has the details.",
);

export function refusalFor(error: unknown): Refusal {
  const refusal = refusalIn(error);
  if (refusal) return refusal;
  // Drizzle's wrapper quotes a query's values, which may be secrets: only its cause is logged.
  const err = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  const code = err instanceof Error && "code" in err ? String(err.code) : "";
  log.error({ err }, "A request failed");
  if (/^(SQLITE_FULL|SQLITE_IOERR|ENOSPC)/.test(code)) {
    return refuse(
      null,
      "The server's disk is full or failing, so nothing was changed. Tell whoever runs it, then try again.",
    );
  }
  if (/^SQLITE_(BUSY|LOCKED)/.test(code)) {
    return refuse(
      null,
      "Another program has the database locked, so nothing was changed. Try again in a moment.",
    );
  }
  return FAULT;
}

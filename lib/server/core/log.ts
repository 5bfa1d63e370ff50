import { pino } from "pino";

/** JSON lines. Never give it a request, a password, a token or a procedure's state. */
export const log = pino({
  level: process.env.LOG_LEVEL ?? "info",
  base: undefined,
  timestamp: pino.stdTimeFunctions.isoTime,
});

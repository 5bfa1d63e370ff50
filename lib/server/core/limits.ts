import { plural } from "@/lib/rules/core/words";
import { hall, now } from "./hall";
import { busy, stop } from "./refused";

/** Set well above real use. docs/hosting.md lists them. */
export const LIMITS = {
  inputDepth: 24,
  inputCharacters: 500_000,
  changesAMinute: 1200,
  signInFailures: 8,
  signInMinutes: 10,
  signInsAMinute: 300,
  signUpsAnHour: 200,
  campaignsEach: 200,
  members: 200,
  sheets: 10_000,
  openProcedures: 1000,
  steps: 20_000,
  records: 10_000,
  streamsEach: 30,
  postCharacters: 60_000,
  postPictures: 10_000,
  chatCharacters: 2000,
  speciesPictures: 2000,
  backdrops: 2000,
  uploadsAMinute: 60,
  pages: 3000,
  /** Of pins, of passages and of prepared fights, on one page. */
  onAPage: 200,
  passageCharacters: 10_000,
  keepsakesEach: 100,
  /** Of all of a campaign's maps and handouts, as they are stored. */
  pagePictureBytes: 200 * 1024 * 1024,
  packBytes: 40 * 1024 * 1024,
  fitsAMinute: 12,
  importRowBytes: 32 * 1024 * 1024,
  /** An import may be as large as the disk has room for, short of this. */
  diskReserveBytes: 200 * 1024 * 1024,
  exportsAnHour: 120,
  importsAnHour: 20,
  binDays: 30,
} as const;

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Counts an attempt, or refuses it if there have been `most` within the window. */
export function throttle(what: string, most: number, window: number, sentence: string): void {
  const { attempts } = hall();
  const recent = (attempts.get(what) ?? []).filter((at) => at > now() - window && at <= now());
  if (recent.length >= most) {
    const wait = (recent[0] ?? 0) + window - now();
    stop(
      busy(`${sentence} Try again in ${plural(Math.ceil(wait / MINUTE), "minute")}.`, Math.ceil(wait / 1000)),
    );
  }
  attempts.set(what, [...recent, now()]);
}

export function forgetOldAttempts(): void {
  const { attempts } = hall();
  for (const [what, times] of attempts) if ((times.at(-1) ?? 0) < now() - HOUR) attempts.delete(what);
}

/** For input whose size is bounded in another way. */
export function checkDepth(input: unknown, depth = 0): void {
  if (typeof input !== "object" || input === null) return;
  if (depth > LIMITS.inputDepth)
    stop("invalid", `That is nested more than ${LIMITS.inputDepth} levels deep.`);
  for (const inner of Object.values(input)) checkDepth(inner, depth + 1);
}

/** Refuses input that is absurdly large or deep, before any schema walks it. */
export function checkSize(input: unknown): void {
  let left: number = LIMITS.inputCharacters;
  const walk = (value: unknown, depth: number): void => {
    left -= typeof value === "string" ? value.length + 1 : 1;
    if (left < 0)
      stop(
        "invalid",
        `That is too large: a request holds at most ${LIMITS.inputCharacters.toLocaleString("en")} characters.`,
      );
    if (typeof value !== "object" || value === null || value instanceof Uint8Array) return;
    if (depth > LIMITS.inputDepth)
      stop("invalid", `That is nested more than ${LIMITS.inputDepth} levels deep.`);
    for (const inner of Object.values(value)) walk(inner, depth + 1);
  };
  walk(input, 0);
}

import { hall, noteFault, now, type Failure } from "./hall";
import { HOUR } from "./limits";
import { log } from "./log";

/** Work is tried again within the hour, so a failure older than this is of work that is no longer due. */
const FORGOTTEN_AFTER = 2 * HOUR;

const keyOf = (job: string, campaignId: string | null): string => `${job} ${campaignId}`;

/** Keeps it for the admin page. Work that fails at every beat is logged once for each cause. */
export function noteFailure(job: string, campaignId: string | null, error: unknown): void {
  // Drizzle's wrapper quotes a query's values, which may be secrets.
  const err = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  // So does JSON's parser, of what it couldn't read.
  const cause =
    err instanceof SyntaxError
      ? "Something stored is damaged."
      : err instanceof Error
        ? err.message
        : String(err);
  const before = hall().failures.get(keyOf(job, campaignId));
  if (before?.cause !== cause) log.error({ err, campaignId }, `${job} failed`);
  hall().failures.set(keyOf(job, campaignId), {
    job,
    campaignId,
    cause,
    since: before?.since ?? now(),
    lastAt: now(),
  });
  noteFault(error);
}

export function noteSuccess(job: string, campaignId: string | null): void {
  hall().failures.delete(keyOf(job, campaignId));
}

export function failures(): Failure[] {
  return [...hall().failures.values()].filter(({ lastAt }) => lastAt > now() - FORGOTTEN_AFTER);
}

/** Work whose failure stops no other. Without a campaign it is the whole site's. */
export async function watched(
  job: string,
  work: () => unknown,
  campaignId: string | null = null,
): Promise<void> {
  try {
    await work();
    noteSuccess(job, campaignId);
  } catch (error) {
    noteFailure(job, campaignId, error);
  }
}

import { unstable_isUnrecognizedActionError as isOfAnotherBuild } from "next/navigation";
import { decline, type Refusal } from "@/lib/rules/core/refusal";

const UNREACHED = decline(
  "busy",
  "The server didn't answer. Nothing you typed is lost: check your connection and try again.",
);

const UPGRADED = decline(
  "stale",
  "Tamerhall has been upgraded since this page was opened, so that wasn't done. Reload the page, and try again.",
);

/** Why a call to a server action threw. */
export function unanswered(error: unknown): Refusal {
  return isOfAnotherBuild(error) ? UPGRADED : UNREACHED;
}

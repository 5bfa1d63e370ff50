import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/** V8 collects new objects when they fill 80% of their space, which is nearly always in the middle of a request. */
const COLLECT_FROM = 0.6;
/** Long enough for a command's live updates to have gone out. */
const QUIET_MS = 2;

/**
 * Has garbage collected between requests, where nobody waits for it.
 * @param {import("node:http").Server} server
 */
export function collectBetweenRequests(server) {
  // Left alone, V8 lets garbage pile up to four times the live heap before it collects.
  setFlagsFromString("--heap-growing-percent=45");
  setFlagsFromString("--expose-gc");
  /** @type {(options: { type: "minor" }) => void} */
  const collect = runInNewContext("gc");
  const collectIfDue = () => {
    const young = getHeapSpaceStatistics().find((space) => space.space_name === "new_space");
    if (!young) return;
    const { space_used_size: used, space_available_size: free } = young;
    if (used > COLLECT_FROM * (used + free)) collect({ type: "minor" });
  };
  /** @type {NodeJS.Timeout | undefined} */
  let timer;
  server.on("request", (_request, response) => {
    clearTimeout(timer);
    response.on("finish", () => {
      clearTimeout(timer);
      timer = setTimeout(collectIfDue, QUIET_MS).unref();
    });
  });
}

import { Temporal } from "temporal-polyfill";
import type { Options } from "../../core/options";
import { zoneId } from "../options";

export function inLeagueZone(options: Options, at: number): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(at).toZonedDateTimeISO(zoneId(String(options.resetZone)));
}

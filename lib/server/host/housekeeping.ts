import { and, eq, inArray, isNull, lt, not, or, sql } from "drizzle-orm";
import {
  calendarDates,
  campaigns,
  deliveries,
  discordCodes,
  discordScreens,
  endedSignIns,
  keptLinks,
  notices,
  passages,
  pins,
  records,
  portraits,
  postDrafts,
  postPictures,
  requests,
  resetLinks,
  scenes,
  sheets,
} from "@/db/schema";
import { areaRecord } from "@/lib/rules/encounters/areas";
import { watched } from "../core/failures";
import { db, hall, now } from "../core/hall";
import { DAY, forgetOldAttempts, HOUR, LIMITS } from "../core/limits";
import { putSetting, setting } from "../core/settings";
import { makeChange } from "../relay/relay";
import { backUp } from "./backup";
import { eraseCampaign } from "./erase";

/** A time in the future was noted by a clock that was wrong, and counts for nothing. */
const within = (span: number, at = 0): boolean => at <= now() && now() - at < span;

/** Once a day: a backup, and then the clearing out of what has run its time. */
export async function keepHouse(): Promise<void> {
  const { attempts } = hall();
  forgetOldAttempts();
  if (within(DAY, setting("lastHousekeeping") ?? setting("lastBackup"))) return;
  // A backup that failed, for want of room perhaps, isn't tried again within the hour.
  if (within(HOUR, attempts.get("backup")?.[0])) return;
  attempts.set("backup", [now()]);
  await backUp("daily");
  if (!within(HOUR, setting("lastBackup"))) return;
  putSetting("lastHousekeeping", now());
  await watched("Clearing out the bin", async () => {
    const binned = now() - LIMITS.binDays * DAY;
    makeChange(() => clearOut(binned));
    const old = db()
      .select({ id: campaigns.id })
      .from(campaigns)
      .where(lt(campaigns.deletedAt, binned))
      .all();
    for (const { id } of old) await eraseCampaign(id);
  });
}

function clearOut(binned: number): void {
  const oldSheets = db().select({ id: sheets.id }).from(sheets).where(lt(sheets.deletedAt, binned));
  db().delete(portraits).where(inArray(portraits.id, oldSheets)).run();
  const oldScenes = db().select({ id: scenes.id }).from(scenes).where(lt(scenes.deletedAt, binned));
  // A page's encounter table is a record of the same id.
  db()
    .delete(records)
    .where(and(eq(records.kind, areaRecord.kind), inArray(records.id, oldScenes)))
    .run();
  for (const column of [passages.subject, pins.target, keptLinks.target])
    db()
      .delete(column.table)
      .where(or(inArray(column, oldSheets), inArray(column, oldScenes)))
      .run();
  for (const table of [sheets, scenes]) db().delete(table).where(lt(table.deletedAt, binned)).run();
  const inDraft = sql`exists (select 1 from ${postDrafts} where ${postDrafts.sceneId} = ${postPictures.sceneId} and instr(${postDrafts.draft}, ${postPictures.key}))`;
  db()
    .delete(postPictures)
    .where(and(isNull(postPictures.postId), lt(postPictures.at, binned), not(inDraft)))
    .run();
  db().delete(notices).where(lt(notices.readAt, binned)).run();
  db()
    .delete(requests)
    .where(lt(requests.at, now() - 7 * DAY))
    .run();
  db()
    .delete(deliveries)
    .where(lt(deliveries.createdAt, now() - 3 * DAY))
    .run();
  db()
    .delete(discordScreens)
    .where(lt(discordScreens.createdAt, now() - 3 * DAY))
    .run();
  db()
    .delete(calendarDates)
    .where(lt(calendarDates.at, now() - 365 * DAY))
    .run();
  for (const table of [resetLinks, endedSignIns, discordCodes])
    db().delete(table).where(lt(table.expiresAt, now())).run();
}

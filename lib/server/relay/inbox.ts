import { activity, notices } from "@/db/schema";
import { db, now } from "../core/hall";
import { newId } from "../core/ids";
import type { Happening } from "../engine/happenings";
import type { News } from "./news/item";

/** Keeps news: as the campaign's activity, or as notices that stay until they are dismissed. */
export function tellInbox(_happening: Happening, news: News[]): void {
  for (const { scope, to, text, path } of news) {
    const row = { campaignId: scope.campaign.id, text, path, at: now() };
    if (Array.isArray(to)) {
      for (const userId of to)
        db()
          .insert(notices)
          .values({ ...row, id: newId(), userId })
          .run();
    } else {
      db()
        .insert(activity)
        .values({ ...row, id: newId(), gmOnly: to === "gms" })
        .run();
    }
  }
}

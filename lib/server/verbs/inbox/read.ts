import { and, desc, eq, inArray, isNull, sql } from "drizzle-orm";
import * as z from "zod";
import { campaigns, notices } from "@/db/schema";
import { db, now } from "../../core/hall";
import { id } from "../../core/ids";
import { happen } from "../../engine/happenings";
import { allTasks, byUrgency, campaignIds } from "../../relay/tasks";
import { DONE, query, verb } from "../verb";

const MOST_NOTICES = 30;

export const readInbox = query(z.object({}), (user) => ({
  tasks: allTasks(user).toSorted(byUrgency),
  notices: db()
    .select({ notice: notices, campaign: campaigns.name })
    .from(notices)
    .innerJoin(campaigns, eq(campaigns.id, notices.campaignId))
    .where(
      and(
        eq(notices.userId, user.id),
        isNull(notices.readAt),
        inArray(notices.campaignId, campaignIds(user)),
      ),
    )
    .orderBy(desc(sql`${notices}.rowid`))
    .limit(MOST_NOTICES)
    .all()
    .map(({ notice, campaign }) => ({
      id: notice.id,
      campaign,
      text: notice.text,
      at: notice.at,
      href: `/c/${notice.campaignId}${notice.path ? `/${notice.path}` : ""}`,
    })),
}));

export const dismissNotices = verb(z.object({ ids: z.array(id).max(MOST_NOTICES) }), (user, { ids }) => {
  db()
    .update(notices)
    .set({ readAt: now() })
    .where(and(eq(notices.userId, user.id), inArray(notices.id, ids)))
    .run();
  happen({ type: "noticesRead", userId: user.id });
  return DONE;
});

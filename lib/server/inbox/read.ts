import { and, desc, eq, inArray, isNotNull, isNull, or, sql } from "drizzle-orm";
import * as z from "zod";
import { campaigns, members, notices, procedures, seatHolders, sheets, waits } from "@/db/schema";
import { BATTLE } from "@/lib/rules/core/battle/define";
import { isGm } from "@/lib/rules/core/people";
import { enter, type Access } from "../campaigns/access";
import { db, now } from "../core/hall";
import { id } from "../core/ids";
import { DONE, query, verb, type User } from "../core/verb";
import { inboxChanged } from "../live/announce";
import { playersFor, refereesAmong } from "../procedures/standing";

/** Something that can't go on until this user acts. */
export interface Task {
  key: string;
  campaignId: string;
  campaign: string;
  game: string;
  title: string;
  text: string;
  href: string;
  kind: "turn" | "decision" | "sheet";
  since: number;
  dueAt: number | null;
}

const MOST_NOTICES = 30;

function isReferee(access: Access, procedureId: string): boolean {
  if (!isGm(access.person)) return false;
  const holders = db().select().from(seatHolders).where(eq(seatHolders.procedureId, procedureId)).all();
  return refereesAmong(
    access,
    holders.map(({ userId }) => userId),
  ).includes(access.person.id);
}

export function tasksIn(access: Access): Task[] {
  const { campaign, person } = access;
  const base = { campaignId: campaign.id, campaign: campaign.name, game: campaign.game, dueAt: null };
  const href = `/c/${campaign.id}`;
  const tasks = new Map<string, Task>();
  const { title, kind } = procedures;
  const pending = db()
    .select({ wait: waits, title, kind })
    .from(waits)
    .innerJoin(procedures, eq(procedures.id, waits.procedureId))
    .where(and(eq(waits.campaignId, campaign.id), eq(waits.computer, false)))
    .all();
  for (const { wait, ...procedure } of pending) {
    const { procedureId: key, userId, prompt, since, dueAt } = wait;
    if (tasks.has(key) || !(userId ? playersFor(access, userId).includes(person.id) : isReferee(access, key)))
      continue;
    const kind = procedure.kind === BATTLE ? "turn" : "decision";
    tasks.set(key, {
      ...base,
      key,
      kind,
      title: procedure.title,
      text: prompt,
      href: `${href}/p/${key}`,
      since,
      dueAt,
    });
  }
  const asked = and(
    eq(procedures.campaignId, campaign.id),
    isNull(procedures.outcome),
    isNotNull(procedures.takeBack),
  );
  for (const { id: key, ...row } of db()
    .select({ id: procedures.id, title, since: procedures.updatedAt })
    .from(procedures)
    .where(asked)
    .all()) {
    if (!isReferee(access, key)) continue;
    tasks.set(key, {
      ...base,
      ...row,
      key,
      kind: "turn",
      text: "Answer a take-back",
      href: `${href}/p/${key}`,
    });
  }
  const returned = and(eq(sheets.status, "returned"), eq(sheets.ownerId, person.id));
  const unfinished = db()
    .select({ key: sheets.id, title: sheets.name, status: sheets.status, since: sheets.updatedAt })
    .from(sheets)
    .where(
      and(
        eq(sheets.campaignId, campaign.id),
        isNull(sheets.deletedAt),
        or(returned, isGm(person) ? eq(sheets.status, "submitted") : undefined),
      ),
    )
    .all();
  for (const { status, ...row } of unfinished) {
    const text = status === "returned" ? "The GM has returned this sheet" : "Approve or return this sheet";
    tasks.set(row.key, { ...base, ...row, kind: "sheet", text, href: `${href}/sheets/${row.key}` });
  }
  return [...tasks.values()];
}

function campaignIds(user: User): string[] {
  return db()
    .select({ id: campaigns.id })
    .from(members)
    .innerJoin(campaigns, eq(campaigns.id, members.campaignId))
    .where(and(eq(members.userId, user.id), isNull(members.removedAt), isNull(campaigns.deletedAt)))
    .all()
    .map((campaign) => campaign.id);
}

const URGENCY = { turn: 0, decision: 1, sheet: 2 };

/** The nearest deadline first, then turns before other decisions, then whatever has waited longest. */
export function byUrgency(a: Task, b: Task): number {
  const never = Number.MAX_SAFE_INTEGER;
  return (a.dueAt ?? never) - (b.dueAt ?? never) || URGENCY[a.kind] - URGENCY[b.kind] || a.since - b.since;
}

const allTasks = (user: User): Task[] =>
  campaignIds(user).flatMap((campaignId) => tasksIn(enter(user, campaignId)));

export const countInbox = query(z.object({}), (user) => ({ count: allTasks(user).length }));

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
  inboxChanged([user.id]);
  return DONE;
});

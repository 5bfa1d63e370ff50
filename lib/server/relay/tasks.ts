import { and, eq, inArray, isNotNull, isNull } from "drizzle-orm";
import { campaigns, members, procedures, sheets, waits } from "@/db/schema";
import { isGm } from "@/lib/rules/core/people";
import { placeholder, prepared } from "../core/prepared";
import { playersFor, refereesAmong } from "../store/parts";
import { seatedIn } from "../store/procedures";
import { rulesOf } from "../store/procedures";
import { enter, type MemberScope } from "../store/scope";
import type { User } from "../store/users";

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

const inCampaign = placeholder("campaignId");

const waitsForPeople = prepared((database) =>
  database
    .select({ wait: waits, title: procedures.title, kind: procedures.kind })
    .from(waits)
    .innerJoin(procedures, eq(procedures.id, waits.procedureId))
    .where(and(eq(waits.campaignId, inCampaign), eq(waits.computer, false))),
);

const takeBacks = prepared((database) =>
  database
    .select({ id: procedures.id, title: procedures.title, since: procedures.updatedAt })
    .from(procedures)
    .where(
      and(eq(procedures.campaignId, inCampaign), isNull(procedures.outcome), isNotNull(procedures.takeBack)),
    ),
);

const sheetsInReview = prepared((database) =>
  database
    .select({
      key: sheets.id,
      title: sheets.name,
      status: sheets.status,
      ownerId: sheets.ownerId,
      since: sheets.updatedAt,
    })
    .from(sheets)
    .where(
      and(
        eq(sheets.campaignId, inCampaign),
        inArray(sheets.status, ["submitted", "returned"]),
        isNull(sheets.deletedAt),
      ),
    ),
);

const campaignsOf = prepared((database) =>
  database
    .select({ id: campaigns.id })
    .from(members)
    .innerJoin(campaigns, eq(campaigns.id, members.campaignId))
    .where(
      and(eq(members.userId, placeholder("userId")), isNull(members.removedAt), isNull(campaigns.deletedAt)),
    ),
);

function isReferee(scope: MemberScope, procedureId: string): boolean {
  return isGm(scope.person) && refereesAmong(scope, seatedIn(procedureId)).includes(scope.person.id);
}

export function tasksIn(scope: MemberScope): Task[] {
  const { campaign, person } = scope;
  const base = { campaignId: campaign.id, campaign: campaign.name, game: campaign.game, dueAt: null };
  const href = `/c/${campaign.id}`;
  const tasks = new Map<string, Task>();
  for (const { wait, ...procedure } of waitsForPeople().all(base)) {
    const { procedureId: key, userId, prompt, since, dueAt } = wait;
    if (tasks.has(key) || !(userId ? playersFor(scope, userId).includes(person.id) : isReferee(scope, key)))
      continue;
    const kind = rulesOf(scope, procedure.kind).turns ? "turn" : "decision";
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
  for (const { id: key, ...row } of takeBacks().all(base)) {
    if (!isReferee(scope, key)) continue;
    tasks.set(key, {
      ...base,
      ...row,
      key,
      kind: "turn",
      text: "Answer a take-back",
      href: `${href}/p/${key}`,
    });
  }
  for (const { status, ownerId, ...row } of sheetsInReview().all(base)) {
    if (status === "returned" ? ownerId !== person.id : !isGm(person)) continue;
    const text = status === "returned" ? "The GM has returned this sheet" : "Approve or return this sheet";
    tasks.set(row.key, { ...base, ...row, kind: "sheet", text, href: `${href}/sheets/${row.key}` });
  }
  return [...tasks.values()];
}

export function campaignIds(user: User): string[] {
  return campaignsOf()
    .all({ userId: user.id })
    .map((campaign) => campaign.id);
}

const URGENCY = { turn: 0, decision: 1, sheet: 2 };

/** The nearest deadline first, then turns before other decisions, then whatever has waited longest. */
export function byUrgency(a: Task, b: Task): number {
  const never = Number.MAX_SAFE_INTEGER;
  return (a.dueAt ?? never) - (b.dueAt ?? never) || URGENCY[a.kind] - URGENCY[b.kind] || a.since - b.since;
}

export const allTasks = (user: User): Task[] =>
  campaignIds(user).flatMap((campaignId) => tasksIn(enter(user, campaignId)));

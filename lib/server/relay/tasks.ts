import { and, eq, inArray, isNotNull, isNull } from "drizzle-orm";
import { campaigns, members, procedures, sheets, waits } from "@/db/schema";
import { must } from "@/lib/rules/core/json";
import { isGm } from "@/lib/rules/core/people";
import { contained } from "../core/contained";
import { placeholder, prepared } from "../core/prepared";
import { factsOf } from "../engine/facts";
import { playersFor, refereesAmong } from "../store/parts";
import { scenePath } from "../store/posts";
import { rulesOf, seatedIn } from "../store/procedures";
import { answerersOfWait, isLate, sceneWaitsIn, type SceneWait } from "../store/scene-waits";
import { enter, namer, type MemberScope } from "../store/scope";
import { sheetRow } from "../store/sheets";
import type { User } from "../store/users";
import { isOverdue, settlesItself, type Wait } from "../store/waits";
import { pathOfLink } from "./news/item";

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
  /** Its deadline has passed. */
  overdue: boolean;
  /** Set where a scene waits for a post. */
  sceneId?: string;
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

/** What a wait asks of this member: their own answer, or as referee to see to someone else's. */
function askedOf(scope: MemberScope, wait: Wait): { text: string; own: boolean } | undefined {
  const { procedureId, userId, prompt } = wait;
  const players = userId ? playersFor(scope, userId) : [];
  if (players.includes(scope.person.id)) return { text: prompt, own: true };
  if ((players.length > 0 && !isOverdue(wait)) || !isReferee(scope, procedureId)) return undefined;
  if (!userId) return settlesItself(scope, wait) ? undefined : { text: prompt, own: true };
  const why = players.length > 0 ? "is late" : "isn't playing";
  return { text: `${namer(scope)(userId) ?? "Its player"} ${why}: ${prompt}`, own: false };
}

/** The same for a scene. */
function askedInScene(scope: MemberScope, wait: SceneWait): { text: string; own: boolean } | undefined {
  const { person } = scope;
  const [players, who] = [answerersOfWait(scope, wait), namer(scope)(wait.userId)];
  if (players.includes(person.id)) {
    const own = wait.userId === person.id ? "Post or pass" : `Post or pass for ${who}`;
    return { text: who ? own : "Everyone has answered: carry on the story", own: true };
  }
  if (!isGm(person) || (players.length > 0 && !isLate(wait))) return undefined;
  return {
    text: `${who} ${players.length > 0 ? "is late" : "isn't playing"}: wait on, or move on`,
    own: false,
  };
}

export function tasksIn(scope: MemberScope): Task[] {
  const { campaign, person } = scope;
  const base = {
    campaignId: campaign.id,
    campaign: campaign.name,
    game: campaign.game,
    dueAt: null,
    overdue: false,
  };
  const href = `/c/${campaign.id}`;
  const tasks = new Map<string, Task>();
  const own = new Set<string>();
  for (const { wait, ...procedure } of waitsForPeople().all(base)) {
    const { procedureId: key, since, dueAt } = wait;
    const asked = own.has(key) ? undefined : askedOf(scope, wait);
    if (!asked || (tasks.has(key) && !asked.own)) continue;
    if (asked.own) own.add(key);
    const kind = rulesOf(scope, procedure.kind).turns ? "turn" : "decision";
    tasks.set(key, {
      ...base,
      key,
      kind,
      title: procedure.title,
      text: asked.text,
      href: `${href}/p/${key}`,
      since,
      dueAt,
      overdue: isOverdue(wait),
    });
  }
  for (const { wait, title } of sceneWaitsIn(scope)) {
    const { sceneId, since, dueAt } = wait;
    const asked = own.has(sceneId) ? undefined : askedInScene(scope, wait);
    if (!asked) continue;
    if (asked.own) own.add(sceneId);
    const timing = { since, dueAt, overdue: isLate(wait) };
    tasks.set(sceneId, {
      ...base,
      ...timing,
      key: sceneId,
      sceneId,
      kind: "decision",
      title,
      text: asked.text,
      href: `${href}/${scenePath(sceneId)}`,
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
  const gameTasks = contained(campaign.id, () => scope.game.tasks?.(person, factsOf(scope))) ?? [];
  for (const { link, since: begun, ...task } of gameTasks) {
    const since = typeof begun === "number" ? begun : must(sheetRow(begun.sheet)).updatedAt;
    tasks.set(task.key, { ...base, ...task, since, kind: "decision", href: `${href}/${pathOfLink(link)}` });
  }
  return [...tasks.values()];
}

export function campaignIds(user: User): string[] {
  return campaignsOf()
    .all({ userId: user.id })
    .map((campaign) => campaign.id);
}

const URGENCY = { turn: 0, decision: 1, sheet: 2 };
const urgency = ({ kind, sceneId }: Task): number => URGENCY[sceneId ? "turn" : kind];

/** The nearest deadline first, then turns before other decisions, then whatever has waited longest. */
export function byUrgency(a: Task, b: Task): number {
  const due = ({ overdue, dueAt }: Task): number => (overdue ? 0 : (dueAt ?? Number.MAX_SAFE_INTEGER));
  return due(a) - due(b) || urgency(a) - urgency(b) || a.since - b.since;
}

export const allTasks = (user: User): Task[] =>
  campaignIds(user).flatMap(
    (campaignId) => contained(campaignId, () => tasksIn(enter(user, campaignId))) ?? [],
  );

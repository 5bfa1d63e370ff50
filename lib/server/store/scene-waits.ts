import { and, eq, isNull, lte, sql, type SQL } from "drizzle-orm";
import { scenes, sceneWaits } from "@/db/schema";
import { db, now } from "../core/hall";
import { DAY } from "../core/limits";
import { placeholder, prepared } from "../core/prepared";
import { playersFor } from "./parts";
import { gmIds, type MemberScope, type Scope } from "./scope";

export type SceneWait = typeof sceneWaits.$inferSelect;

export function waitsOfScene(sceneId: string): SceneWait[] {
  return db()
    .select()
    .from(sceneWaits)
    .where(eq(sceneWaits.sceneId, sceneId))
    .orderBy(sql`rowid`)
    .all();
}

const ofCampaign = prepared((database) =>
  database
    .select({ wait: sceneWaits, title: scenes.title })
    .from(sceneWaits)
    .innerJoin(scenes, eq(scenes.id, sceneWaits.sceneId))
    .where(and(eq(sceneWaits.campaignId, placeholder("campaignId")), isNull(scenes.deletedAt))),
);

export function sceneWaitsIn({ campaign }: Scope): { wait: SceneWait; title: string }[] {
  return ofCampaign().all({ campaignId: campaign.id });
}

export function sceneWaitKey({ sceneId, userId }: Pick<SceneWait, "sceneId" | "userId">): SQL | undefined {
  return and(eq(sceneWaits.sceneId, sceneId), sql`${sceneWaits.userId} is ${userId}`);
}

export function updateSceneWait(wait: SceneWait, change: Partial<SceneWait>): void {
  db().update(sceneWaits).set(change).where(sceneWaitKey(wait)).run();
}

/** Its deadline has passed, and it is still unanswered. */
export const isLate = ({ seconds, dueAt }: SceneWait): boolean => seconds > 0 && dueAt === null;

/** Who can answer it: its member and their stand-in, or the GMs. Nobody can for a member who no longer plays. */
export const answerersOfWait = (scope: Scope, { userId }: SceneWait): string[] =>
  userId === null ? gmIds(scope) : playersFor(scope, userId);

/** By anyone who can't answer it, once a day among them all. */
export function mayBeNudged(scope: MemberScope, wait: SceneWait): boolean {
  const rested = wait.nudgedAt === null || now() - wait.nudgedAt >= DAY;
  return rested && !answerersOfWait(scope, wait).includes(scope.person.id);
}

export function sceneWaitsPast(time: "warnAt" | "dueAt"): SceneWait[] {
  return db().select().from(sceneWaits).where(lte(sceneWaits[time], now())).all();
}

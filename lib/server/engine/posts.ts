import { and, eq, isNull } from "drizzle-orm";
import { posts, scenes } from "@/db/schema";
import { isGm } from "@/lib/rules/core/people";
import { db, now } from "../core/hall";
import { newId } from "../core/ids";
import { found } from "../core/refused";
import { sceneRow, type PostRow, type SceneRow } from "../store/posts";
import type { Scope } from "../store/scope";
import { happen } from "./happenings";

type NewPost = Omit<typeof posts.$inferInsert, "id" | "campaignId" | "sceneId" | "at">;

export function addScene(
  scope: Scope,
  scene: Pick<SceneRow, "kind" | "title" | "gmOnly" | "byId">,
): SceneRow {
  const campaignId = scope.campaign.id;
  happen({ type: "sceneChanged", scope, gmOnly: scene.gmOnly });
  return db()
    .insert(scenes)
    .values({ ...scene, id: newId(), campaignId, createdAt: now(), activeAt: now() })
    .returning()
    .get();
}

export function addPost(scope: Scope, scene: SceneRow, post: NewPost): PostRow {
  const row = db()
    .insert(posts)
    .values({ ...post, id: newId(), campaignId: scene.campaignId, sceneId: scene.id, at: now() })
    .returning()
    .get();
  if (row.audience === "all")
    db().update(scenes).set({ activeAt: now() }).where(eq(scenes.id, scene.id)).run();
  happen({ type: "postWritten", scope, scene, post: row });
  return row;
}

/** Puts the game's own words, or a procedure, into a scene. */
export function announceInScene(
  scope: Scope,
  sceneId: string,
  { body, gmOnly, procedureId }: { body: string; gmOnly?: boolean; procedureId?: string },
): void {
  const scene = sceneRow(sceneId);
  const allowed =
    scene?.campaignId === scope.campaign.id && (!scene.gmOnly || !scope.person || isGm(scope.person));
  addPost(scope, found(allowed && scene.kind === "scene" && scene), {
    audience: gmOnly ? "gm" : "all",
    body,
    procedureId,
  });
}

/** Posts under a member's name in the open scene of this title, which is made if need be. */
export function postInScene(scope: Scope, title: string, authorId: string, body: string): void {
  const everyones = and(eq(scenes.kind, "scene"), eq(scenes.gmOnly, false), isNull(scenes.deletedAt));
  const scene = db()
    .select()
    .from(scenes)
    .where(and(eq(scenes.campaignId, scope.campaign.id), eq(scenes.title, title), everyones))
    .get();
  addPost(scope, scene ?? addScene(scope, { kind: "scene", title, gmOnly: false, byId: authorId }), {
    audience: "all",
    authorId,
    body,
  });
}

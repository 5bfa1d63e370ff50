import { and, eq, isNull } from "drizzle-orm";
import { posts, scenes } from "@/db/schema";
import { isGm, type Person } from "@/lib/rules/core/people";
import type { Scope } from "../campaigns/access";
import { db, now } from "../core/hall";
import { newId } from "../core/ids";
import { found } from "../core/refused";
import { campaignChanged } from "../live/announce";

export type SceneRow = typeof scenes.$inferSelect;
export type PostRow = typeof posts.$inferSelect;
type NewPost = Omit<typeof posts.$inferInsert, "id" | "campaignId" | "sceneId" | "at">;

export function sceneRow(id: string): SceneRow | undefined {
  return db()
    .select()
    .from(scenes)
    .where(and(eq(scenes.id, id), isNull(scenes.deletedAt)))
    .get();
}

export function mayRead(
  person: Person,
  scene: SceneRow,
  post: Pick<PostRow, "audience" | "authorId" | "whisperTo">,
): boolean {
  if (isGm(person)) return true;
  return (
    !scene.gmOnly &&
    (post.audience === "all" || post.authorId === person.id || post.whisperTo.includes(person.id))
  );
}

export function addScene(
  scope: Scope,
  scene: Pick<SceneRow, "kind" | "title" | "gmOnly" | "byId">,
): SceneRow {
  const campaignId = scope.campaign.id;
  campaignChanged(campaignId, scene.gmOnly ? isGm : undefined);
  return db()
    .insert(scenes)
    .values({ ...scene, id: newId(), campaignId, createdAt: now(), activeAt: now() })
    .returning()
    .get();
}

export function addPost(scene: SceneRow, post: NewPost): PostRow {
  const row = db()
    .insert(posts)
    .values({ ...post, id: newId(), campaignId: scene.campaignId, sceneId: scene.id, at: now() })
    .returning()
    .get();
  if (row.audience === "all")
    db().update(scenes).set({ activeAt: now() }).where(eq(scenes.id, scene.id)).run();
  campaignChanged(scene.campaignId, (person) => mayRead(person, scene, row));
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
  addPost(found(allowed && scene.kind === "scene" && scene), {
    audience: gmOnly ? "gm" : "all",
    body,
    procedureId,
  });
}

export function publishInScene(scope: Scope, title: string, authorId: string, body: string): void {
  const open = and(eq(scenes.kind, "scene"), eq(scenes.gmOnly, false), isNull(scenes.deletedAt));
  const scene = db()
    .select()
    .from(scenes)
    .where(and(eq(scenes.campaignId, scope.campaign.id), eq(scenes.title, title), open))
    .get();
  addPost(scene ?? addScene(scope, { kind: "scene", title, gmOnly: false, byId: authorId }), {
    audience: "all",
    authorId,
    body,
  });
}

import { and, eq, isNull } from "drizzle-orm";
import { postEdits, posts, scenes } from "@/db/schema";
import { must } from "@/lib/rules/core/json";
import type { PostCard } from "@/lib/rules/core/story";
import { db, now } from "../core/hall";
import { newId } from "../core/ids";
import { found, stop } from "../core/refused";
import { dismissNoticesAt } from "../store/reading";
import { mayOpen, mayRead, postPath, sceneRow, type PostRow, type SceneRow } from "../store/posts";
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

export function addPost(scope: Scope, scene: SceneRow, post: NewPost, asked: string[] = []): PostRow {
  const row = db()
    .insert(posts)
    .values({ ...post, id: newId(), campaignId: scene.campaignId, sceneId: scene.id, at: now() })
    .returning()
    .get();
  if (row.audience === "all")
    db().update(scenes).set({ activeAt: now() }).where(eq(scenes.id, scene.id)).run();
  happen({ type: "postWritten", scope, scene, post: row, asked });
  return row;
}

/** Every change to a post comes through here. Whoever can no longer read it loses their notice of it. */
export function changePost(
  scope: Scope,
  scene: SceneRow,
  before: PostRow,
  change: Partial<PostRow>,
): PostRow {
  const post = { ...before, ...change };
  if (post.body !== before.body) {
    post.revision += 1;
    const replaced = { postId: post.id, revision: before.revision, body: before.body };
    if (before.body)
      db()
        .insert(postEdits)
        .values({ ...replaced, byId: must(scope.person).id, at: now() })
        .run();
  }
  db()
    .update(posts)
    .set({ ...change, revision: post.revision })
    .where(eq(posts.id, post.id))
    .run();
  for (const person of scope.people) {
    const lost = post.withdrawnAt !== null || !mayRead(person, scene, post);
    if (lost && dismissNoticesAt(person.id, [postPath(post)]))
      happen({ type: "noticesRead", userId: person.id });
  }
  happen({ type: "postEdited", scope, scene, post, before });
  return post;
}

export function withdraw(scope: Scope, scene: SceneRow, post: PostRow): void {
  changePost(scope, scene, post, { body: "", mentions: [], withdrawnAt: now() });
}

export function demandOpen(scene: SceneRow): void {
  if (scene.closedAt !== null)
    stop("stale", `“${scene.title}” is closed. Its GM or its starter can open it again.`);
}

/** The scene in which work is done. One that is named must be the doer's to write in; the scope's own is already. */
export function sceneOfWork(scope: Scope, named?: string): SceneRow | undefined {
  if (named === undefined || named === scope.sceneId)
    return scope.sceneId ? sceneRow(scope.sceneId) : undefined;
  const row = sceneRow(named);
  const allowed = row?.campaignId === scope.campaign.id && (!scope.person || mayOpen(scope.person, row));
  const scene = found(allowed && row.kind === "scene" && row);
  demandOpen(scene);
  return scene;
}

/** For work that its doer says is done in this scene. */
export function inScene<Entered extends Scope>(scope: Entered, sceneId: string | undefined): Entered {
  return sceneId === undefined ? scope : { ...scope, sceneId: sceneOfWork(scope, sceneId)?.id };
}

/** Puts the game's own words, or a procedure, into a scene. */
export function addLine(
  scope: Scope,
  scene: SceneRow | undefined,
  { gmOnly, ...line }: { body: string; gmOnly?: boolean; procedureId?: string; card?: PostCard },
): void {
  if (scene) addPost(scope, scene, { audience: gmOnly ? "gm" : "all", ...line });
}

/** Posts under a member's name in the open scene of this title, which is made if need be. */
export function postInScene(scope: Scope, title: string, authorId: string, body: string): void {
  const everyones = and(
    eq(scenes.kind, "scene"),
    eq(scenes.gmOnly, false),
    isNull(scenes.deletedAt),
    isNull(scenes.closedAt),
  );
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

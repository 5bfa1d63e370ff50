import { and, eq, or, sql, type SQL } from "drizzle-orm";
import { posts } from "@/db/schema";
import { isGm, type Person } from "@/lib/rules/core/people";
import { demand, enter, type Access, type Need } from "../campaigns/access";
import { db } from "../core/hall";
import { found } from "../core/refused";
import type { User } from "../core/verb";
import { mayRead, sceneRow, type PostRow, type SceneRow } from "./store";

export function openScene(
  user: User,
  sceneId: string,
  need: Need = "member",
): { access: Access; scene: SceneRow } {
  const scene = found(sceneRow(sceneId));
  const access = enter(user, scene.campaignId);
  found(!scene.gmOnly || isGm(access.person));
  demand(access.person, need);
  return { access, scene };
}

export function openPost(user: User, postId: string): { access: Access; scene: SceneRow; post: PostRow } {
  const post = found(db().select().from(posts).where(eq(posts.id, postId)).get());
  const { access, scene } = openScene(user, post.sceneId);
  found(mayRead(access.person, scene, post));
  return { access, scene, post };
}

/** `mayRead`, as a condition on the posts of scenes that the person may open. */
export function readable(person: Person): SQL | undefined {
  if (isGm(person)) return undefined;
  const whispered = sql`exists (select 1 from json_each(${posts.whisperTo}) where value = ${person.id})`;
  return or(
    eq(posts.audience, "all"),
    eq(posts.authorId, person.id),
    and(eq(posts.audience, "whisper"), whispered),
  );
}

/** A post is its author's to edit, or a GM's. Every player may edit a notes page. */
export function mayEdit(person: Person, scene: SceneRow, post: PostRow): boolean {
  if (person.role === "spectator" || post.authorId === null) return false;
  return isGm(person) || post.authorId === person.id || scene.kind === "notes";
}

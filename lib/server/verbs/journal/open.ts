import { eq } from "drizzle-orm";
import { posts } from "@/db/schema";
import { isGm, type Person } from "@/lib/rules/core/people";
import { db } from "../../core/hall";
import { found } from "../../core/refused";
import { mayRead, sceneRow, type PostRow, type SceneRow } from "../../store/posts";
import { demand, enter, type MemberScope, type Need } from "../../store/scope";
import type { User } from "../../store/users";

export function openScene(
  user: User,
  sceneId: string,
  need: Need = "member",
): { scope: MemberScope; scene: SceneRow } {
  const scene = found(sceneRow(sceneId));
  const scope = enter(user, scene.campaignId);
  found(!scene.gmOnly || isGm(scope.person));
  demand(scope.person, need);
  return { scope, scene };
}

export function openPost(user: User, postId: string): { scope: MemberScope; scene: SceneRow; post: PostRow } {
  const post = found(db().select().from(posts).where(eq(posts.id, postId)).get());
  const { scope, scene } = openScene(user, post.sceneId);
  found(mayRead(scope.person, scene, post));
  return { scope, scene, post };
}

/** A post is its author's to edit, or a GM's. Every player may edit a notes page. */
export function mayEdit(person: Person, scene: SceneRow, post: PostRow): boolean {
  if (person.role === "spectator" || post.authorId === null) return false;
  return isGm(person) || post.authorId === person.id || scene.kind === "notes";
}

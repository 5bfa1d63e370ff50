import { isGm, type Person } from "@/lib/rules/core/people";
import { found, stop } from "../../core/refused";
import { demandOpen } from "../../engine/posts";
import { mayEditPage, pageRow } from "../../store/pages";
import { mayOpen, mayRead, postRow, sceneRow, type PostRow, type SceneRow } from "../../store/posts";
import { demand, enter, type MemberScope, type Need } from "../../store/scope";
import type { User } from "../../store/users";

export function openScene(
  user: User,
  sceneId: string,
  need: Need = "member",
): { scope: MemberScope; scene: SceneRow } {
  const scene = found(sceneRow(sceneId));
  const scope = enter(user, scene.campaignId);
  found(mayOpen(scope.person, scene));
  demand(scope.person, need);
  return { scope, scene };
}

export function openPost(user: User, postId: string): { scope: MemberScope; scene: SceneRow; post: PostRow } {
  const post = found(postRow(postId));
  const { scope, scene } = openScene(user, post.sceneId);
  found(mayRead(scope.person, scene, post));
  return { scope, scene, post };
}

/** A scene that can be played in now. */
export function openToPlay(
  user: User,
  sceneId: string,
  need: Need = "player",
): { scope: MemberScope; scene: SceneRow } {
  const opened = openScene(user, sceneId, need);
  if (opened.scene.kind === "notes") stop("invalid", "A notes page is edited, not posted to.");
  demandOpen(opened.scene);
  return opened;
}

/** The GMs run a scene, and so does the player who began it. */
export function runs(person: Person, scene: SceneRow): boolean {
  return isGm(person) || (scene.byId === person.id && person.role === "player");
}

/** Its author and the GMs may withdraw a post, change its readers, and read it once it is withdrawn. */
export function keeps(person: Person, post: PostRow): boolean {
  return post.authorId !== null && (isGm(person) || post.authorId === person.id);
}

/** A post is its author's to edit, or a GM's. A page says for itself who may. */
export function mayEdit(person: Person, scene: SceneRow, post: PostRow): boolean {
  if (person.role === "spectator" || post.authorId === null || post.withdrawnAt !== null) return false;
  const page = scene.kind === "notes" ? pageRow(scene.id) : undefined;
  return page ? mayEditPage(person, page) : isGm(person) || post.authorId === person.id;
}

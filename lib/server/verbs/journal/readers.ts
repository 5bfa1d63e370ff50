import * as z from "zod";
import { AUDIENCES, type Audience } from "@/lib/rules/core/story";
import { mentioned } from "@/lib/rules/text/mentions";
import { id } from "../../core/ids";
import { LIMITS } from "../../core/limits";
import { stop } from "../../core/refused";
import { mayOpen, mayRead, type PostRow, type SceneRow } from "../../store/posts";
import { demand, type Member, type MemberScope } from "../../store/scope";

export const memberIds = z.array(id).max(LIMITS.members);
export const readerFields = { audience: z.enum(AUDIENCES).default("all"), whisperTo: memberIds.default([]) };

/** These members, each of whom must be able to open the scene. `what` reads on from "so": "a whisper can't reach them". */
export function presentIn(scope: MemberScope, scene: SceneRow, ids: string[], what: string): Member[] {
  if (ids.some((each) => !scope.people.some((person) => person.id === each)))
    stop("invalid", `One of those you picked isn't a member of this campaign, so ${what}.`);
  const picked = scope.people.filter((person) => ids.includes(person.id));
  const outside = picked.find((person) => !mayOpen(person, scene));
  if (outside) stop("invalid", `${outside.name} can't open this scene, so ${what}.`);
  return picked;
}

export function readersFrom(
  scope: MemberScope,
  scene: SceneRow,
  { audience, whisperTo }: { audience: Audience; whisperTo: string[] },
): Pick<PostRow, "audience" | "whisperTo"> {
  if (audience === "gm") demand(scope.person, "gm");
  const listeners =
    audience === "whisper" ? presentIn(scope, scene, whisperTo, "a whisper can't reach them") : [];
  return { audience, whisperTo: listeners.map((person) => person.id) };
}

/** Those whom a post mentions by a name, but who can't read it and so aren't told. */
export function untoldBy(scope: MemberScope, scene: SceneRow, post: PostRow): string[] {
  const called = mentioned(post.mentions);
  return scope.people.flatMap((person) =>
    called.includes(person.id) && !mayRead(person, scene, post) ? person.name : [],
  );
}

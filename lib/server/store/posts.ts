import { and, eq, isNull, or, sql, type SQL } from "drizzle-orm";
import { posts, scenes } from "@/db/schema";
import { isGm, type Person } from "@/lib/rules/core/people";
import { db } from "../core/hall";

export type SceneRow = typeof scenes.$inferSelect;
export type PostRow = typeof posts.$inferSelect;

export function sceneRow(id: string): SceneRow | undefined {
  return db()
    .select()
    .from(scenes)
    .where(and(eq(scenes.id, id), isNull(scenes.deletedAt)))
    .get();
}

export function postRow(id: string): PostRow | undefined {
  return db().select().from(posts).where(eq(posts.id, id)).get();
}

export const scenePath = (sceneId: string): string => `journal/${sceneId}`;

/** Under the campaign's address. It lands on that very post. */
export const postPath = ({ id, sceneId }: Pick<PostRow, "id" | "sceneId">): string =>
  `${scenePath(sceneId)}?post=${id}#${id}`;

export const mayOpen = (person: Person, scene: SceneRow): boolean => !scene.gmOnly || isGm(person);

/** `mayOpen`, as a condition on a campaign's scenes. */
export function openableScenes(campaignId: string, person: Person): SQL | undefined {
  return and(
    eq(scenes.campaignId, campaignId),
    isNull(scenes.deletedAt),
    isGm(person) ? undefined : eq(scenes.gmOnly, false),
  );
}

/** Those whom it names and who still play, or else all the players. */
export function castOf<Member extends Person>(people: Member[], scene: SceneRow): Member[] {
  const named = people.filter(({ id, role }) => scene.cast.includes(id) && role !== "spectator");
  return named.length > 0 ? named : people.filter(({ role }) => role === "player");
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

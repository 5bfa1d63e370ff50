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

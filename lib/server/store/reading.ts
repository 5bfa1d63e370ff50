import { and, eq, gt, inArray, isNull, lte, sql, type SQL } from "drizzle-orm";
import { notices, postReads, posts, sceneFollows, sceneReads } from "@/db/schema";
import type { Person } from "@/lib/rules/core/people";
import { db, now } from "../core/hall";
import { readable, type PostRow } from "./posts";

// A reader has a mark in each scene, and a list of what they have seen beyond it.

/** Unread posts are counted up to this. */
const MOST_UNREAD = 99;

function markOf(sceneId: string, userId: string): number {
  return (
    db()
      .select({ seq: posts.seq })
      .from(sceneReads)
      .innerJoin(posts, eq(posts.id, sceneReads.postId))
      .where(and(eq(sceneReads.sceneId, sceneId), eq(sceneReads.userId, userId)))
      .get()?.seq ?? 0
  );
}

const ownReads = (sceneId: string, userId: string): SQL | undefined =>
  and(eq(postReads.sceneId, sceneId), eq(postReads.userId, userId));

/** The first of this person's unread posts, of those that also meet `more`. */
export function unreadPosts(
  person: Person,
  sceneId: string,
  more?: SQL,
  most = MOST_UNREAD,
): Pick<PostRow, "id" | "seq" | "mentions">[] {
  const seen = db()
    .select({ id: postReads.postId })
    .from(postReads)
    .where(and(ownReads(sceneId, person.id), eq(postReads.postId, posts.id)));
  return db()
    .select({ id: posts.id, seq: posts.seq, mentions: posts.mentions })
    .from(posts)
    .where(
      and(
        eq(posts.sceneId, sceneId),
        gt(posts.seq, markOf(sceneId, person.id)),
        readable(person),
        isNull(posts.withdrawnAt),
        sql`${posts.authorId} is not ${person.id} and not exists ${seen}`,
        more,
      ),
    )
    .orderBy(posts.seq)
    .limit(most)
    .all();
}

/** This post and all before it have been read. The mark never moves back. */
export function moveMark(userId: string, post: Pick<PostRow, "id" | "seq" | "sceneId">): void {
  const { id: postId, sceneId, seq } = post;
  if (seq <= markOf(sceneId, userId)) return;
  db()
    .insert(sceneReads)
    .values({ sceneId, userId, postId })
    .onConflictDoUpdate({ target: [sceneReads.sceneId, sceneReads.userId], set: { postId } })
    .run();
  const passed = db()
    .select({ id: posts.id })
    .from(posts)
    .where(and(eq(posts.id, postReads.postId), lte(posts.seq, seq)));
  db()
    .delete(postReads)
    .where(and(ownReads(sceneId, userId), sql`exists ${passed}`))
    .run();
}

/** Marks these posts of one scene alone. */
export function markPosts(person: Person, sceneId: string, postIds: string[]): void {
  for (const postId of postIds)
    db().insert(postReads).values({ sceneId, userId: person.id, postId }).onConflictDoNothing().run();
  const [next] = unreadPosts(person, sceneId, undefined, 1);
  const reached = db()
    .select({ id: posts.id, seq: posts.seq, sceneId: posts.sceneId })
    .from(posts)
    .where(and(eq(posts.sceneId, sceneId), readable(person), next && lte(posts.seq, next.seq - 1)))
    .orderBy(sql`${posts.seq} desc`)
    .get();
  if (reached) moveMark(person.id, reached);
}

export type FollowLevel = typeof sceneFollows.$inferSelect.level;

export function followsOf(sceneId: string): Map<string, FollowLevel> {
  const rows = db().select().from(sceneFollows).where(eq(sceneFollows.sceneId, sceneId)).all();
  return new Map(rows.map(({ userId, level }) => [userId, level]));
}

export const noticesAt = (userId: string, paths: string[]): SQL | undefined =>
  and(eq(notices.userId, userId), isNull(notices.readAt), inArray(notices.path, paths));

/** Says whether there were any. */
export function dismissNoticesAt(userId: string, paths: string[]): boolean {
  return db().update(notices).set({ readAt: now() }).where(noticesAt(userId, paths)).run().changes > 0;
}

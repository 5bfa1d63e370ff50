import { and, desc, eq, inArray, lte } from "drizzle-orm";
import * as z from "zod";
import { posts, sceneFollows } from "@/db/schema";
import { db } from "../../core/hall";
import { id } from "../../core/ids";
import { happen } from "../../engine/happenings";
import { postPath, readable, scenePath, type PostRow } from "../../store/posts";
import { dismissNoticesAt, markPosts, moveMark, unreadPosts } from "../../store/reading";
import type { MemberScope } from "../../store/scope";
import { DONE, verb } from "../verb";
import { openPost, openScene } from "./open";

/** A notice that leads to what has been read has done its work. */
function dismissFor({ person }: MemberScope, sceneId: string, read: Pick<PostRow, "id">[]): void {
  const paths = [scenePath(sceneId), ...read.map((post) => postPath({ ...post, sceneId }))];
  if (dismissNoticesAt(person.id, paths)) happen({ type: "noticesRead", userId: person.id });
}

function readUpTo(scope: MemberScope, post: PostRow): void {
  dismissFor(scope, post.sceneId, unreadPosts(scope.person, post.sceneId, lte(posts.seq, post.seq)));
  moveMark(scope.person.id, post);
}

/** The reader has seen this post and those before it. */
export const markRead = verb(z.object({ postId: id }), (user, { postId }) => {
  const { scope, post } = openPost(user, postId);
  readUpTo(scope, post);
  return DONE;
});

export const markAllRead = verb(z.object({ sceneId: id }), (user, { sceneId }) => {
  const { scope } = openScene(user, sceneId);
  const last = db()
    .select()
    .from(posts)
    .where(and(eq(posts.sceneId, sceneId), readable(scope.person)))
    .orderBy(desc(posts.seq))
    .get();
  if (last) readUpTo(scope, last);
  return DONE;
});

/** The reader has seen these posts, and perhaps not those between them. */
export const markSeen = verb(
  z.object({ sceneId: id, postIds: z.array(id).max(200, "Mark at most 200 posts at once.") }),
  (user, { sceneId, postIds }) => {
    const { scope } = openScene(user, sceneId);
    const seen = db()
      .select({ id: posts.id })
      .from(posts)
      .where(and(inArray(posts.id, postIds), eq(posts.sceneId, sceneId), readable(scope.person)))
      .all();
    const fresh = unreadPosts(scope.person, sceneId, inArray(posts.id, postIds), postIds.length);
    markPosts(
      scope.person,
      sceneId,
      fresh.map((post) => post.id),
    );
    dismissFor(scope, sceneId, seen);
    const unread = unreadPosts(scope.person, sceneId);
    return { unread: unread.length, firstUnread: unread[0]?.id ?? null };
  },
);

/** A follower gets a notice of new posts. A muted scene stays off the home page, but can still call on its member. */
export const followScene = verb(
  z.object({ sceneId: id, level: z.enum(["follow", "mute"]).nullable() }),
  (user, { sceneId, level }) => {
    openScene(user, sceneId);
    db()
      .delete(sceneFollows)
      .where(and(eq(sceneFollows.sceneId, sceneId), eq(sceneFollows.userId, user.id)))
      .run();
    if (level) db().insert(sceneFollows).values({ sceneId, userId: user.id, level }).run();
    return DONE;
  },
);

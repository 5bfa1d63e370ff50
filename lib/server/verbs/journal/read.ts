import { and, count, desc, eq, gte, lte, type SQL } from "drizzle-orm";
import * as z from "zod";
import { postEdits, posts } from "@/db/schema";
import { isGm } from "@/lib/rules/core/people";
import { contained } from "../../core/contained";
import { db } from "../../core/hall";
import { id } from "../../core/ids";
import { PAGE_SIZE } from "../../core/paging";
import { found } from "../../core/refused";
import { latestSnapshot, type Snapshot } from "../../engine/snapshot";
import { pageRow } from "../../store/pages";
import { readable } from "../../store/posts";
import { procedureRow } from "../../store/procedures";
import { namer, type MemberScope } from "../../store/scope";
import { query } from "../verb";
import { frameOf } from "./frame";
import { keeps, openPost, openScene } from "./open";
import { postViews, type PostView } from "./views";

const countPosts = (where: SQL | undefined): number =>
  db().select({ n: count() }).from(posts).where(where).get()?.n ?? 0;

/** With the procedure that it shows, if it shows one. */
function withProcedure(scope: MemberScope, post: PostView): PostView & { procedure: Snapshot | null } {
  const row = post.card?.type === "procedure" ? procedureRow(post.card.id) : undefined;
  if (!row) return { ...post, procedure: null };
  const procedure = contained(post.id, () =>
    latestSnapshot(scope, row, { reader: "page", from: row.lastStep }),
  );
  return procedure
    ? { ...post, procedure }
    : { ...post, body: "What was settled here can't be shown.", procedure: null };
}

/** Opens at the page asked for, at the page that holds `post`, or else at the last. */
export const readScene = query(
  z.object({
    sceneId: id,
    page: z.coerce.number().int().min(1).optional().catch(undefined),
    post: id.optional().catch(undefined),
  }),
  (user, input) => {
    const { scope, scene } = openScene(user, input.sceneId);
    const visible = and(eq(posts.sceneId, scene.id), readable(scope.person));
    const total = countPosts(visible);
    const pages = Math.max(1, Math.ceil(total / PAGE_SIZE));
    const target = input.post
      ? db()
          .select()
          .from(posts)
          .where(and(visible, eq(posts.id, input.post)))
          .get()
      : undefined;
    const holding = target && Math.ceil(countPosts(and(visible, lte(posts.seq, target.seq))) / PAGE_SIZE);
    const page = Math.min(pages, holding ?? input.page ?? pages);
    // Counted from the end, where most reading is done.
    const later = Math.max(0, total - page * PAGE_SIZE);
    const shown = db()
      .select()
      .from(posts)
      .where(visible)
      .orderBy(desc(posts.seq))
      .limit(total - later - (page - 1) * PAGE_SIZE)
      .offset(later)
      .all()
      .reverse();
    const items = postViews(scope, scene, shown).map((post) => withProcedure(scope, post));
    return { ...frameOf(scope, scene), posts: { page, more: later > 0, items } };
  },
);

/** A withdrawn post's history is its author's and the GMs'. What a page said while it was hidden is the GMs'. */
export const readPostEdits = query(z.object({ postId: id }), (user, { postId }) => {
  const { scope, post } = openPost(user, postId);
  found(post.withdrawnAt === null || keeps(scope.person, post));
  const first = isGm(scope.person) ? 1 : (pageRow(post.sceneId)?.historyFrom ?? 1);
  return db()
    .select()
    .from(postEdits)
    .where(and(eq(postEdits.postId, postId), gte(postEdits.revision, first)))
    .orderBy(desc(postEdits.revision))
    .limit(PAGE_SIZE)
    .all()
    .map(({ revision, body, byId, at }) => ({ revision, body, at, by: namer(scope)(byId) }));
});

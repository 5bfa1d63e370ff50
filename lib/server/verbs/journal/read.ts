import { and, count, desc, eq, gt, inArray, isNull, lte, sql, type SQL } from "drizzle-orm";
import * as z from "zod";
import { postEdits, posts, rolls, sceneReads, scenes } from "@/db/schema";
import type { Roll } from "@/lib/rules/core/dice";
import { isGm } from "@/lib/rules/core/people";
import { contained } from "../../core/contained";
import { db } from "../../core/hall";
import { id } from "../../core/ids";
import { PAGE_SIZE, paged, pageNumber } from "../../core/paging";
import { latestSnapshot, type Snapshot } from "../../engine/snapshot";
import { readable, type PostRow, type SceneRow } from "../../store/posts";
import { mayWatch, procedureRow } from "../../store/procedures";
import { enter, namer, type MemberScope } from "../../store/scope";
import { gamePanels } from "../campaigns/pages";
import { query } from "../verb";
import { mayEdit, openPost, openScene } from "./open";
import { firstSpeakers } from "./speakers";

export interface PostView extends Pick<
  PostRow,
  "id" | "body" | "sheetId" | "speaker" | "audience" | "revision" | "at" | "editedAt"
> {
  author: string | null;
  whisperTo: string[];
  rolls: Roll[];
  unread: boolean;
  editable: boolean;
  procedure: Snapshot | null;
}

const countPosts = (where: SQL | undefined): number =>
  db().select({ n: count() }).from(posts).where(where).get()?.n ?? 0;

function readUpTo(sceneId: string, userId: string): number {
  return (
    db()
      .select({ seq: posts.seq })
      .from(sceneReads)
      .innerJoin(posts, eq(posts.id, sceneReads.postId))
      .where(and(eq(sceneReads.sceneId, sceneId), eq(sceneReads.userId, userId)))
      .get()?.seq ?? 0
  );
}

function unreadIn({ person }: MemberScope, sceneId: string): SQL | undefined {
  const after = gt(posts.seq, readUpTo(sceneId, person.id));
  return and(eq(posts.sceneId, sceneId), after, readable(person), sql`${posts.authorId} is not ${person.id}`);
}

/** Unread posts are counted up to this. */
const MOST_UNREAD = 99;

export const listScenes = query(
  z.object({
    campaignId: id,
    kind: z.enum(["scene", "notes"]).catch("scene").default("scene"),
    page: pageNumber,
  }),
  (user, { campaignId, kind, page }) => {
    const scope = enter(user, campaignId);
    const visible = isGm(scope.person) ? undefined : eq(scenes.gmOnly, false);
    const rows = db()
      .select()
      .from(scenes)
      .where(and(eq(scenes.campaignId, campaignId), eq(scenes.kind, kind), isNull(scenes.deletedAt), visible))
      .orderBy(desc(scenes.activeAt));
    const unread = (sceneId: string): number =>
      db().select({ seq: posts.seq }).from(posts).where(unreadIn(scope, sceneId)).limit(MOST_UNREAD).all()
        .length;
    return {
      kind,
      scenes: paged(page, rows, ({ id: key, title, gmOnly, activeAt }) => ({
        id: key,
        title,
        gmOnly,
        activeAt,
        unread: unread(key),
      })),
    };
  },
);

type Content = Pick<PostView, "body" | "procedure">;

const UNREADABLE: Content = { body: "What was settled here can't be shown.", procedure: null };

function contentOf(scope: MemberScope, { body, procedureId }: PostRow): Content {
  const row = procedureId ? procedureRow(procedureId) : undefined;
  if (!row) return { body, procedure: null };
  if (!mayWatch(scope, row)) return { body: "Something is being settled in private.", procedure: null };
  return { body, procedure: latestSnapshot(scope, row, { reader: "page", from: row.lastStep }) };
}

function postViews(scope: MemberScope, scene: SceneRow, rows: PostRow[]): PostView[] {
  const nameOf = namer(scope);
  const readTo = readUpTo(scene.id, scope.person.id);
  const rolled = db()
    .select()
    .from(rolls)
    .where(
      inArray(
        rolls.postId,
        rows.map((post) => post.id),
      ),
    )
    .orderBy(sql`rowid`)
    .all()
    .filter(({ roll, byId }) => !roll.secret || isGm(scope.person) || byId === scope.person.id);
  return rows.map((post) => {
    return {
      id: post.id,
      ...(contained(post.id, () => contentOf(scope, post)) ?? UNREADABLE),
      sheetId: post.sheetId,
      speaker: post.speaker,
      audience: post.audience,
      revision: post.revision,
      at: post.at,
      editedAt: post.editedAt,
      author: nameOf(post.authorId),
      whisperTo: post.whisperTo.flatMap((each) => nameOf(each) ?? []),
      rolls: rolled.filter((each) => each.postId === post.id).map((each) => each.roll),
      unread: post.seq > readTo && post.authorId !== scope.person.id,
      editable: mayEdit(scope.person, scene, post),
    };
  });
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
    const { person } = scope;
    const visible = and(eq(posts.sceneId, scene.id), readable(person));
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
    const writes = person.role !== "spectator" && scene.kind === "scene";
    return {
      campaignId: scene.campaignId,
      scene: { id: scene.id, kind: scene.kind, title: scene.title, gmOnly: scene.gmOnly },
      manages: isGm(person) || (scene.byId === person.id && person.role === "player"),
      posts: { page, more: later > 0, items: postViews(scope, scene, shown) },
      speakers: writes ? firstSpeakers(scope) : null,
      panels: writes && !scene.gmOnly ? gamePanels(scope, "scene", { sceneId: scene.id }) : [],
    };
  },
);

export const readPostEdits = query(z.object({ postId: id }), (user, { postId }) => {
  const { scope } = openPost(user, postId);
  return db()
    .select()
    .from(postEdits)
    .where(eq(postEdits.postId, postId))
    .orderBy(desc(postEdits.revision))
    .limit(PAGE_SIZE)
    .all()
    .map(({ revision, body, byId, at }) => ({ revision, body, at, by: namer(scope)(byId) }));
});

import { and, desc, eq, gte, lt, type SQL } from "drizzle-orm";
import * as z from "zod";
import { posts } from "@/db/schema";
import type { Refusal } from "@/lib/rules/core/refusal";
import { db } from "../../core/hall";
import { id } from "../../core/ids";
import { PAGE_SIZE } from "../../core/paging";
import { accepted, found } from "../../core/refused";
import { mayRead, postRow, readable, type PostRow, type SceneRow } from "../../store/posts";
import { unreadPosts } from "../../store/reading";
import type { MemberScope } from "../../store/scope";
import { readBattleFaces } from "../faces/backdrops";
import { query } from "../verb";
import { frameOf } from "./frame";
import { openScene } from "./open";
import { postViews, type PostView } from "./views";

/** Posts that follow one another in a scene. */
export interface Stretch {
  posts: PostView[];
  /** Whether there are more on either side. */
  earlier: boolean;
  later: boolean;
  /** How many of the scene's posts are unread, up to 99, and the first of them. */
  unread: number;
  firstUnread: string | null;
}

const MOST_AT_ONCE = 200;
/** A reader arrives with this many posts above their place. */
const LEAD_IN = 5;

function rowsOf(
  scope: MemberScope,
  scene: SceneRow,
  where: SQL | undefined,
  most: number,
  order: SQL | typeof posts.seq,
): PostRow[] {
  const visible = and(eq(posts.sceneId, scene.id), readable(scope.person), where);
  return db().select().from(posts).where(visible).orderBy(order).limit(most).all();
}

/** `back` posts before the place `seq`, and `count` from it on. */
function stretchAt(scope: MemberScope, scene: SceneRow, seq: number, back: number, count: number): Stretch {
  const before = rowsOf(scope, scene, lt(posts.seq, seq), back + 1, desc(posts.seq));
  const after = rowsOf(scope, scene, gte(posts.seq, seq), count + 1, posts.seq);
  const unread = unreadPosts(scope.person, scene.id);
  return {
    posts: postViews(scope, scene, [...before.slice(0, back).reverse(), ...after.slice(0, count)]),
    earlier: before.length > back,
    later: after.length > count,
    unread: unread.length,
    firstUnread: unread[0]?.id ?? null,
  };
}

const END = Number.MAX_SAFE_INTEGER;
const howMany = z.coerce
  .number()
  .int()
  .min(0)
  .max(MOST_AT_ONCE, `Ask for at most ${MOST_AT_ONCE} posts at once.`);

/**
 * `count` posts from `from` on, and `back` before it. `from` is a post, "unread" or "end". A post that the reader
 * could once read still serves as a place.
 */
export const readPosts = query(
  z.object({
    sceneId: id,
    from: id.default("unread"),
    back: howMany.default(0),
    count: howMany.default(PAGE_SIZE),
  }),
  (user, { sceneId, from, back, count }): Stretch => {
    const { scope, scene } = openScene(user, sceneId);
    if (from === "end") return stretchAt(scope, scene, END, back, count);
    if (from === "unread")
      return stretchAt(
        scope,
        scene,
        unreadPosts(scope.person, sceneId, undefined, 1)[0]?.seq ?? END,
        back,
        count,
      );
    const post = postRow(from);
    return stretchAt(scope, scene, found(post?.sceneId === sceneId && post).seq, back, count);
  },
);

/** Where a link of earlier releases, which counted pages from the first, leads. */
function firstOfPage(scope: MemberScope, scene: SceneRow, page: number): PostRow | undefined {
  const visible = and(eq(posts.sceneId, scene.id), readable(scope.person));
  return db()
    .select()
    .from(posts)
    .where(visible)
    .orderBy(posts.seq)
    .limit(1)
    .offset((page - 1) * PAGE_SIZE)
    .get();
}

/** A scene as its page opens: at the post that is asked for, at the first unread one, or else at the end. */
export const readScenePage = query(
  z.object({
    sceneId: id,
    post: id.optional().catch(undefined),
    page: z.coerce.number().int().min(1).max(1_000_000).optional().catch(undefined),
  }),
  (user, input) => {
    const { scope, scene } = openScene(user, input.sceneId);
    const asked = input.post
      ? postRow(input.post)
      : input.page
        ? firstOfPage(scope, scene, input.page)
        : undefined;
    const linked = asked?.sceneId === scene.id && mayRead(scope.person, scene, asked) ? asked : undefined;
    const place = linked ?? unreadPosts(scope.person, scene.id, undefined, 1)[0];
    const frame = frameOf(scope, scene);
    return {
      ...frame,
      battles: frame.running
        .filter(({ board }) => board)
        .map(({ id: procedureId, title }) => ({
          id: procedureId,
          title,
          ...accepted(readBattleFaces(user, { procedureId })),
        })),
      battleLabel: scope.game.battle.label,
      landing: place?.id ?? null,
      /** The post that was asked for is gone, or isn't this reader's. */
      missing: input.post !== undefined && !linked,
      stretch: place
        ? stretchAt(scope, scene, place.seq, LEAD_IN, PAGE_SIZE)
        : stretchAt(scope, scene, END, PAGE_SIZE, 0),
    };
  },
);

export type ScenePage = Exclude<ReturnType<typeof readScenePage>, Refusal>;

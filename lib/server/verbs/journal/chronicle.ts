import { and, eq, gt, sql } from "drizzle-orm";
import * as z from "zod";
import { posts, scenes } from "@/db/schema";
import { listOf } from "@/lib/rules/core/words";
import { entryHtml, entryMarkdown, plainInMarkdown, type Entry } from "@/lib/rules/text/chronicle";
import { escapeHtml } from "@/lib/rules/text/markdown";
import { db } from "../../core/hall";
import { id } from "../../core/ids";
import { publicOrigin } from "../../core/origin";
import { found } from "../../core/refused";
import { openableScenes, postRow, readable, type SceneRow } from "../../store/posts";
import { enter, type MemberScope } from "../../store/scope";
import { query } from "../verb";
import { postViews, type PostView } from "./views";

/** A piece takes a few milliseconds, so that ten years of it hold nobody up. */
const POSTS_IN_A_PIECE = 40;

function entryOf(post: PostView): Entry[] {
  const { voice, audience, card, withdrawn } = post;
  if (withdrawn && post.rolls.length === 0) return [];
  const notes = [
    audience === "gm" && "for the GMs only",
    audience === "whisper" && `whispered to ${listOf([...post.whisperTo, "the GMs"])}`,
    withdrawn && "withdrawn",
    card?.type === "narration" && card.action,
  ].filter((note) => typeof note === "string" && note !== "") as string[];
  const by = post.speaker ?? post.author ?? "";
  if (card?.type !== "procedure") return [{ ...post, by, notes }];
  // A battle's end has a post of its own.
  const body = card.board
    ? `${card.label}: ${card.title}.`
    : `${card.title}. ${card.outcome ?? "It is still open."}`;
  return [{ ...post, voice, by, notes, body, html: `<p>${escapeHtml(body)}</p>` }];
}

/** In the order in which they were begun. */
function sceneAfter(
  { campaign, person }: MemberScope,
  only: string | undefined,
  previous?: string,
): SceneRow | undefined {
  const place = sql`(${scenes.createdAt}, ${scenes}.rowid)`;
  const later = previous
    ? sql`${place} > (select created_at, rowid from scenes where id = ${previous})`
    : undefined;
  return db()
    .select()
    .from(scenes)
    .where(
      and(openableScenes(campaign.id, person), only ? eq(scenes.id, only) : eq(scenes.kind, "scene"), later),
    )
    .orderBy(scenes.createdAt, sql`rowid`)
    .get();
}

/** One piece of a scene, or of all of them, as this reader may have it. Ask again with `after` set to `next`. */
export const readChronicle = query(
  z.object({
    campaignId: id,
    sceneId: id.optional(),
    format: z.enum(["markdown", "html"]).default("markdown"),
    tableTalk: z.enum(["yes", "no"]).default("yes"),
    after: id.optional(),
  }),
  (user, { campaignId, sceneId, format, tableTalk, after }) => {
    const scope = enter(user, campaignId);
    const markdown = format === "markdown";
    // `after` is the last post that was given, or a scene that was given to its end.
    const last = after ? postRow(after) : undefined;
    const scene = last ? found(sceneAfter(scope, last.sceneId)) : sceneAfter(scope, sceneId, after);
    if (sceneId && !after) found(scene);
    const title = scope.campaign.name;
    if (!scene) return { title, text: "", next: null };
    const rows = db()
      .select()
      .from(posts)
      .where(and(eq(posts.sceneId, scene.id), gt(posts.seq, last?.seq ?? 0), readable(scope.person)))
      .orderBy(posts.seq)
      .limit(POSTS_IN_A_PIECE)
      .all();
    const entries = postViews(scope, scene, rows)
      .filter(({ voice }) => tableTalk === "yes" || voice !== "table")
      .flatMap(entryOf);
    const name = `${scene.title}${scene.gmOnly ? " (for the GMs only)" : ""}`;
    const heading = markdown ? `## ${plainInMarkdown(name)}\n\n` : `<h2>${escapeHtml(name)}</h2>\n`;
    const told = entries.map((entry) =>
      markdown ? entryMarkdown(entry, publicOrigin() ?? "") : entryHtml(entry),
    );
    const more = rows.length === POSTS_IN_A_PIECE;
    return {
      title,
      text: (last ? "" : heading) + told.join(""),
      next: more ? (rows.at(-1)?.id ?? null) : sceneAfter(scope, sceneId, scene.id) ? scene.id : null,
    };
  },
);

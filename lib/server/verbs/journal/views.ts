import { and, eq, gte, inArray, sql } from "drizzle-orm";
import { postPictures, posts, procedures, reactions, rolls } from "@/db/schema";
import { BATTLE } from "@/lib/rules/core/battle/define";
import type { Roll } from "@/lib/rules/core/dice";
import { isGm } from "@/lib/rules/core/people";
import { REACTIONS, type Reaction, type Recap } from "@/lib/rules/core/story";
import { momentsOf, sentenceOf } from "@/lib/rules/play/moments";
import { escapeHtml } from "@/lib/rules/text/markdown";
import { lastWords, postHtml, type PostPicture } from "@/lib/rules/text/post-html";
import { contained } from "../../core/contained";
import { db } from "../../core/hall";
import { onlookersLog } from "../../engine/recap";
import { mayRead, postRow, type PostRow, type SceneRow } from "../../store/posts";
import { mayWatch, procedureRow, rulesOf } from "../../store/procedures";
import { unreadPosts } from "../../store/reading";
import { namer, type MemberScope } from "../../store/scope";
import { sheetRow } from "../../store/sheets";
import { logRows } from "../../store/steps";
import { revealCard, type RevealCard } from "../world/cards";
import { linkerFor } from "../world/links";
import { keeps, mayEdit } from "./open";

/** What the game has set into a post, as one reader may know it. */
export type CardView =
  | { type: "procedure"; id: string; title: string; label: string; board: boolean; outcome: string | null }
  /** Only a GM is sent the `note`, and the `foes` that have yet to be fought. */
  | { type: "encounter"; note: string; foes: { id: string; name: string }[] }
  | { type: "narration"; procedureId: string; action: string }
  | RevealCard
  | ({ type: "recap"; procedureId: string } & Recap);

export interface PostView extends Pick<
  PostRow,
  "id" | "body" | "sheetId" | "speaker" | "audience" | "revision" | "at" | "editedAt"
> {
  /** Its text as safe HTML, with its rolls, mentions, links and pictures. */
  html: string;
  /** "game" is what the game itself tells, and "table" is out of character. */
  voice: "character" | "narrator" | "table" | "game";
  author: string | null;
  whisperTo: string[];
  /** The same members, by id. */
  whisperIds: string[];
  rolls: Roll[];
  pictures: PostPicture[];
  mentions: { name: string; mine: boolean }[];
  replyTo: { id: string; by: string; words: string } | null;
  reactions: { reaction: Reaction; by: string[]; mine: boolean }[];
  card: CardView | null;
  withdrawn: boolean;
  mine: boolean;
  unread: boolean;
  editable: boolean;
  /** The reader may withdraw it, put it back and change its readers. */
  managed: boolean;
}

type Content = Pick<PostView, "body" | "card">;

const UNREADABLE: Content = { body: "What was settled here can't be shown.", card: null };
const REPLY_WORDS = 80;

export const pictureAddress = (sceneId: string, key: string): string =>
  `/api/scenes/${sceneId}/pictures/${key}`;

/** The action that a narration goes with. */
function actionOf(scope: MemberScope, procedureId: string, step: number): string {
  const row = procedureRow(procedureId);
  if (!row || !mayWatch(scope, row)) return "";
  const moments = momentsOf(onlookersLog(scope, row.kind, logRows(procedureId, step, step + 1)));
  return moments.slice(0, 3).map(sentenceOf).join(" ");
}

/** Whether the next battle of the scene had this sheet in it. */
function foughtSince(sceneId: string, at: number, sheetId: string): boolean {
  const next = db()
    .select({ fought: sql`instr(${procedures.state}, ${sheetId})` })
    .from(procedures)
    .where(and(eq(procedures.sceneId, sceneId), eq(procedures.kind, BATTLE), gte(procedures.createdAt, at)))
    .orderBy(sql`rowid`)
    .get();
  return Boolean(next?.fought);
}

function contentOf(scope: MemberScope, { body, procedureId, card, sceneId, at }: PostRow): Content {
  const row = procedureId ? procedureRow(procedureId) : undefined;
  if (row && !mayWatch(scope, row)) return { body: "Something is being settled in private.", card: null };
  if (row) {
    const { label, board = false } = rulesOf(scope, row.kind);
    return {
      body,
      card: { type: "procedure", id: row.id, title: row.title, label, board, outcome: row.outcome },
    };
  }
  if (card?.type === "narration") {
    const action = body && actionOf(scope, card.procedureId, card.step);
    return { body, card: { type: card.type, procedureId: card.procedureId, action } };
  }
  if (card?.type === "reveal") return { body, card: revealCard(scope, card) };
  if (card?.type !== "encounter") return { body, card };
  if (!isGm(scope.person)) return { body, card: { type: card.type, note: "", foes: [] } };
  const foes = card.foes.flatMap((id) => {
    const foe = sheetRow(id);
    return foe?.campaignId === scope.campaign.id && foe.status === "approved" && foe.ownerId === null
      ? { id, name: foe.name }
      : [];
  });
  return {
    body,
    card: { type: card.type, note: card.note, foes: foes.filter(({ id }) => !foughtSince(sceneId, at, id)) },
  };
}

export function voiceOf({ authorId, speaker, narrator }: PostRow): PostView["voice"] {
  if (authorId === null) return "game";
  return narrator ? "narrator" : speaker === null ? "table" : "character";
}

export function bylineOf(scope: MemberScope, post: PostRow): string {
  return post.speaker ?? (post.narrator ? "Narrator" : (namer(scope)(post.authorId) ?? ""));
}

function repliedTo(scope: MemberScope, scene: SceneRow, { replyTo }: PostRow): PostView["replyTo"] {
  const post = replyTo ? postRow(replyTo) : undefined;
  if (post?.sceneId !== scene.id || !post.body || !mayRead(scope.person, scene, post)) return null;
  return {
    id: post.id,
    by: bylineOf(scope, post),
    words: lastWords(contentOf(scope, post).body, REPLY_WORDS),
  };
}

/** Give it only posts of this scene that the member may read. */
export function postViews(scope: MemberScope, scene: SceneRow, rows: PostRow[]): PostView[] {
  const { person } = scope;
  const [nameOf, link] = [namer(scope), linkerFor(scope)];
  const ids = rows.map((post) => post.id);
  const unread = unreadPosts(person, scene.id, inArray(posts.id, ids), ids.length).map(({ id }) => id);
  const rolled = db()
    .select()
    .from(rolls)
    .where(inArray(rolls.postId, ids))
    .orderBy(sql`rowid`)
    .all()
    .filter(({ roll, byId }) => !roll.secret || isGm(person) || byId === person.id);
  const reacted = db()
    .select()
    .from(reactions)
    .where(inArray(reactions.postId, ids))
    .orderBy(sql`rowid`)
    .all();
  const { key, postId, width, height } = postPictures;
  const pictured = db()
    .select({ key, postId, width, height })
    .from(postPictures)
    .where(and(inArray(postId, ids), eq(postPictures.sceneId, scene.id)))
    .all();
  return rows.map((post) => {
    const content = contained(post.id, () => contentOf(scope, post)) ?? UNREADABLE;
    const voice = voiceOf(post);
    const parts = {
      rolls: rolled.filter((each) => each.postId === post.id).map((each) => each.roll),
      mentions: post.mentions.map(({ name, people }) => ({ name, mine: people.includes(person.id) })),
      pictures: pictured
        .filter((each) => each.postId === post.id && post.body.includes(each.key))
        .map(({ key, width, height }) => ({ key, width, height, src: pictureAddress(scene.id, key) })),
    };
    return {
      id: post.id,
      ...content,
      ...parts,
      // The game's own lines hold names, which must not turn into marks.
      html:
        voice === "game"
          ? `<p>${escapeHtml(content.body)}</p>`
          : (contained(post.id, () => link(postHtml({ body: content.body, ...parts }), post.id)) ??
            "<p>This post can't be shown.</p>"),
      voice,
      sheetId: post.sheetId,
      speaker: post.speaker,
      audience: post.audience,
      revision: post.revision,
      at: post.at,
      editedAt: post.editedAt,
      author: nameOf(post.authorId),
      whisperTo: post.whisperTo.flatMap((each) => nameOf(each) ?? []),
      whisperIds: post.whisperTo,
      replyTo: post.body ? (contained(post.id, () => repliedTo(scope, scene, post)) ?? null) : null,
      reactions: REACTIONS.flatMap((reaction) => {
        const by = reacted.flatMap((each) =>
          each.postId === post.id && each.reaction === reaction ? each.userId : [],
        );
        return by.length > 0
          ? { reaction, by: by.flatMap((id) => nameOf(id) ?? []), mine: by.includes(person.id) }
          : [];
      }),
      withdrawn: post.withdrawnAt !== null,
      mine: post.authorId === person.id,
      unread: unread.includes(post.id),
      editable: mayEdit(person, scene, post),
      managed: scene.kind === "scene" && person.role !== "spectator" && keeps(person, post),
    };
  });
}

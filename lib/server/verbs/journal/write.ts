import { eq } from "drizzle-orm";
import * as z from "zod";
import { rolls, scenes } from "@/db/schema";
import { isGm, type Person } from "@/lib/rules/core/people";
import { NARRATOR } from "@/lib/rules/core/story";
import { renderMarkdown } from "@/lib/rules/text/markdown";
import { mentioned } from "@/lib/rules/text/mentions";
import { db, now } from "../../core/hall";
import { id } from "../../core/ids";
import { LIMITS } from "../../core/limits";
import { stop } from "../../core/refused";
import { addPost, changePost } from "../../engine/posts";
import { answeredBy, answerWaits, dropWaits, joinCast, waitFor } from "../../engine/scene-waits";
import { rollTypedDice } from "../../engine/typed-dice";
import { putDraft } from "../../store/drafts";
import { mayRead, postRow, type PostRow, type SceneRow } from "../../store/posts";
import { storeRolls } from "../../store/rolls";
import type { MemberScope } from "../../store/scope";
import { mentionsOf } from "../../store/voices";
import { verb } from "../verb";
import { awaitable } from "./cast";
import { mayEdit, openPost, openToPlay } from "./open";
import { attachPictures } from "./pictures";
import { memberIds, readerFields, readersFrom, untoldBy } from "./readers";
import { speakerFor } from "./speakers";

const body = z
  .string()
  .max(
    LIMITS.postCharacters,
    `A post can have at most ${LIMITS.postCharacters.toLocaleString("en")} characters. Split it in two.`,
  )
  .transform((text) =>
    text
      .replace(/\r\n?/g, "\n")
      .replace(/^\uFEFF/, "")
      .trimEnd(),
  )
  .pipe(z.string().min(1, "Write something first."))
  .superRefine((text, context) => {
    const { excess } = renderMarkdown(text);
    if (excess) context.addIssue(excess);
  });

export const writePost = verb(
  z.object({
    sceneId: id,
    body,
    /** The character who speaks. With none it is out of character, or else the Narrator's. */
    sheetId: id.nullable().default(null),
    narrator: z.boolean().default(false),
    ...readerFields,
    replyTo: id.nullable().default(null),
    /** The members whose posts the scene is then to wait for. */
    waitFor: memberIds.default([]),
    /** And the players whom it mentions, of those who can read it. */
    waitForMentioned: z.boolean().default(false),
    /** It is the author's draft, which is then emptied. */
    fromDraft: z.boolean().default(false),
  }),
  (user, input) => {
    const { scope, scene } = openToPlay(user, input.sceneId);
    const { person } = scope;
    const { body, narrator, replyTo } = input;
    const readers = readersFrom(scope, scene, input);
    if (narrator && !isGm(person)) stop("forbidden", "Only a GM has the Narrator's voice.");
    if (narrator && input.sheetId) stop("invalid", "A post is the Narrator's or a character's, not both.");
    const sheet = input.sheetId === null ? null : speakerFor(scope, input.sheetId);
    const answered = replyTo === null ? null : postRow(replyTo);
    if (answered !== null && (answered?.sceneId !== scene.id || !mayRead(person, scene, answered)))
      stop("stale", "The post that you reply to is no longer there for you. Send yours without the reply.");
    const mentions = mentionsOf(scope, scene, body);
    const reads = (member: Person): boolean => mayRead(member, scene, { ...readers, authorId: user.id });
    const named = scope.people.filter(
      (each) =>
        input.waitForMentioned &&
        each.role === "player" &&
        each !== person &&
        reads(each) &&
        mentioned(mentions).includes(each.id),
    );
    const wanted = [...input.waitFor, ...named.map((each) => each.id)];
    const asked = wanted.length > 0 ? awaitable(scope, scene, wanted) : [];
    const unaware = asked.find((each) => !reads(each));
    if (unaware) stop("invalid", `${unaware.name} can't read this post, so it can't ask for their answer.`);
    const rolled = rollTypedDice(body);
    const askedIds = asked.map((each) => each.id);
    const voice = { authorId: user.id, sheetId: sheet?.id, speaker: sheet?.name, narrator };
    const post = addPost(scope, scene, { body, replyTo, mentions, ...voice, ...readers }, askedIds);
    storeRolls(scope, rolled, { postId: post.id });
    attachPictures(scope, post);
    // One who asks others in turn hands the scene to them, and not to the GM.
    (asked.length > 0 ? dropWaits : answerWaits)(
      scope,
      scene,
      answeredBy(scope, scene, sheet?.ownerId ?? null),
    );
    waitFor(scope, scene, askedIds);
    if (sheet?.ownerId && post.audience === "all") joinCast(scope, scene, [sheet.ownerId]);
    const emptied = { body: "", sheetId: narrator ? NARRATOR : (sheet?.id ?? ""), ...readers, replyTo: null };
    return {
      postId: post.id,
      untold: untoldBy(scope, scene, post),
      draft: input.fromDraft ? putDraft(scene.id, user.id, emptied) : null,
    };
  },
);

export function rewritePost(scope: MemberScope, scene: SceneRow, post: PostRow, text: string): PostRow {
  const already = db().select().from(rolls).where(eq(rolls.postId, post.id)).all();
  // A notes page starts empty, so its first text is no afterthought.
  const rolled = rollTypedDice(text, post.body ? already.map(({ roll }) => roll) : undefined);
  storeRolls(scope, rolled, { postId: post.id });
  const edited = changePost(scope, scene, post, {
    body: text,
    mentions: mentionsOf(scope, scene, text),
    editedAt: post.body ? now() : null,
  });
  attachPictures(scope, edited);
  if (scene.kind === "notes")
    db().update(scenes).set({ activeAt: now() }).where(eq(scenes.id, scene.id)).run();
  return edited;
}

/** `theirs` is set, and nothing is written, if someone else edited it first. Rolls stay as they fell. */
export const editPost = verb(z.object({ postId: id, revision: z.int(), body }), (user, input) => {
  const { scope, scene, post } = openPost(user, input.postId);
  if (post.withdrawnAt !== null) stop("stale", "This post has been withdrawn.");
  if (!mayEdit(scope.person, scene, post)) stop("forbidden", "Only its author or a GM can edit a post.");
  if (input.body === post.body) return { revision: post.revision, theirs: null };
  if (input.revision !== post.revision) return { revision: post.revision, theirs: post.body };
  return { revision: rewritePost(scope, scene, post, input.body).revision, theirs: null };
});

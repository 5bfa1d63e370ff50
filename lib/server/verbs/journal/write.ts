import { eq, sql } from "drizzle-orm";
import * as z from "zod";
import { postEdits, posts, rolls, sceneReads, scenes } from "@/db/schema";
import { controls } from "@/lib/rules/core/sheet";
import { renderMarkdown } from "@/lib/rules/text/markdown";
import { db, now } from "../../core/hall";
import { id } from "../../core/ids";
import { LIMITS } from "../../core/limits";
import { found, stop } from "../../core/refused";
import { happen } from "../../engine/happenings";
import { addPost } from "../../engine/posts";
import { rollTypedDice } from "../../engine/typed-dice";
import { storeRolls } from "../../store/rolls";
import { demand } from "../../store/scope";
import { sheetRow } from "../../store/sheets";
import { DONE, verb } from "../verb";
import { mayEdit, openPost, openScene } from "./open";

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
    /** The character who speaks. */
    sheetId: id.nullable().default(null),
    audience: z.enum(["all", "whisper", "gm"]).default("all"),
    whisperTo: z.array(id).max(LIMITS.members).default([]),
  }),
  (user, { sceneId, ...input }) => {
    const { scope, scene } = openScene(user, sceneId, "player");
    if (scene.kind === "notes") stop("invalid", "A notes page is edited, not posted to.");
    if (input.audience === "gm") demand(scope.person, "gm");
    const sheet = input.sheetId === null ? null : found(sheetRow(input.sheetId));
    if (sheet) found(sheet.campaignId === scene.campaignId && controls(scope.person, sheet));
    const listeners = scope.people.filter(
      (person) => input.audience === "whisper" && input.whisperTo.includes(person.id),
    );
    const whisperTo = listeners.map((person) => person.id);
    const rolled = rollTypedDice(input.body);
    const post = addPost(scope, scene, { ...input, whisperTo, authorId: user.id, speaker: sheet?.name });
    storeRolls(scope, rolled, { postId: post.id });
    return { postId: post.id };
  },
);

/** `theirs` is set, and nothing is written, if someone else edited it first. Rolls stay as they fell. */
export const editPost = verb(z.object({ postId: id, revision: z.int(), body }), (user, input) => {
  const { scope, scene, post } = openPost(user, input.postId);
  if (!mayEdit(scope.person, scene, post)) stop("forbidden", "Only its author or a GM can edit a post.");
  if (input.body === post.body) return { revision: post.revision, theirs: null };
  if (input.revision !== post.revision) return { revision: post.revision, theirs: post.body };
  const already = db().select().from(rolls).where(eq(rolls.postId, post.id)).all();
  storeRolls(
    scope,
    rollTypedDice(
      input.body,
      // A notes page starts empty, so its first text is no afterthought.
      post.body ? already.map(({ roll }) => roll) : undefined,
    ),
    { postId: post.id },
  );
  const revision = post.revision + 1;
  if (post.body)
    db()
      .insert(postEdits)
      .values({ postId: post.id, revision: post.revision, body: post.body, byId: user.id, at: now() })
      .run();
  db()
    .update(posts)
    .set({ body: input.body, revision, editedAt: post.body ? now() : null })
    .where(eq(posts.id, post.id))
    .run();
  if (scene.kind === "notes")
    db().update(scenes).set({ activeAt: now() }).where(eq(scenes.id, scene.id)).run();
  happen({ type: "postEdited", scope, scene, post });
  return { revision, theirs: null };
});

/** The reader has seen this post and those before it. The mark never moves back. */
export const markRead = verb(z.object({ postId: id }), (user, { postId }) => {
  const { post } = openPost(user, postId);
  db()
    .insert(sceneReads)
    .values({ sceneId: post.sceneId, userId: user.id, postId })
    .onConflictDoUpdate({
      target: [sceneReads.sceneId, sceneReads.userId],
      set: { postId },
      setWhere: sql`(select seq from ${posts} where id = scene_reads.post_id) < ${post.seq}`,
    })
    .run();
  return DONE;
});

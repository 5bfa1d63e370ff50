import { and, desc, eq } from "drizzle-orm";
import * as z from "zod";
import { postEdits, reactions, steps } from "@/db/schema";
import { must } from "@/lib/rules/core/json";
import { AUDIENCES, REACTIONS } from "@/lib/rules/core/story";
import { db } from "../../core/hall";
import { id } from "../../core/ids";
import { stop } from "../../core/refused";
import { happen } from "../../engine/happenings";
import { changePost, withdraw } from "../../engine/posts";
import type { PostRow } from "../../store/posts";
import { demand } from "../../store/scope";
import type { User } from "../../store/users";
import { mentionsOf } from "../../store/voices";
import { DONE, verb } from "../verb";
import { keeps, openPost } from "./open";
import { readerFields, readersFrom, untoldBy } from "./readers";

function openOwnPost(user: User, postId: string): ReturnType<typeof openPost> {
  const opened = openPost(user, postId);
  demand(opened.scope.person, "player");
  if (opened.scene.kind === "notes") stop("invalid", "That is a notes page, and not a post.");
  if (!keeps(opened.scope.person, opened.post))
    stop("forbidden", "Only its author or a GM can do that to a post.");
  return opened;
}

function wasUndone({ card }: PostRow): boolean {
  if (card?.type !== "narration") return false;
  const step = and(eq(steps.procedureId, card.procedureId), eq(steps.n, card.step));
  return db().select({ struck: steps.struck }).from(steps).where(step).get()?.struck ?? false;
}

/** Others are left with its rolls. Its author and the GMs keep its text, and can put it back. */
export const withdrawPost = verb(
  z.object({ postId: id, withdrawn: z.boolean().default(true) }),
  (user, { postId, withdrawn }) => {
    const { scope, scene, post } = openOwnPost(user, postId);
    if (withdrawn === (post.withdrawnAt !== null)) return DONE;
    if (withdrawn) {
      withdraw(scope, scene, post);
      return DONE;
    }
    const last = must(
      db()
        .select()
        .from(postEdits)
        .where(eq(postEdits.postId, postId))
        .orderBy(desc(postEdits.revision))
        .get(),
    );
    if (wasUndone(post)) stop("invalid", "The action that it told of was undone.");
    if (last.byId !== user.id) demand(scope.person, "gm");
    db()
      .delete(postEdits)
      .where(and(eq(postEdits.postId, postId), eq(postEdits.revision, last.revision)))
      .run();
    changePost(scope, scene, post, {
      body: last.body,
      mentions: mentionsOf(scope, scene, last.body),
      withdrawnAt: null,
    });
    return DONE;
  },
);

/** Its earlier versions, its pictures and its rolls go with it. */
export const setPostReaders = verb(
  z.object({ postId: id, ...readerFields, audience: z.enum(AUDIENCES) }),
  (user, input) => {
    const { scope, scene, post } = openOwnPost(user, input.postId);
    if (post.card?.type === "narration")
      stop("invalid", "Narration is also in its battle's log, which everyone there reads.");
    // Only a GM can have made it so.
    if (post.audience === "gm") demand(scope.person, "gm");
    return {
      untold: untoldBy(scope, scene, changePost(scope, scene, post, readersFrom(scope, scene, input))),
    };
  },
);

/** Spectators may too, as they may chat. */
export const react = verb(
  z.object({ postId: id, reaction: z.enum(REACTIONS), on: z.boolean().default(true) }),
  (user, { postId, reaction, on }) => {
    const { scope, scene, post } = openPost(user, postId);
    if (post.withdrawnAt !== null) stop("stale", "This post has been withdrawn.");
    const own = and(
      eq(reactions.postId, postId),
      eq(reactions.userId, user.id),
      eq(reactions.reaction, reaction),
    );
    if (on) db().insert(reactions).values({ postId, userId: user.id, reaction }).onConflictDoNothing().run();
    else db().delete(reactions).where(own).run();
    happen({ type: "postReacted", scope, scene, post });
    return DONE;
  },
);

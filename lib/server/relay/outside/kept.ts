import { and, desc, eq, inArray, isNull, or, sql, type SQL } from "drizzle-orm";
import { discordMessages, posts } from "@/db/schema";
import { db, now } from "../../core/hall";
import type { Happening } from "../../engine/happenings";
import { mirrorOf, mirrorsIn, tieOf, updateMirror, type KeptMessage } from "../../store/discord";
import { sceneRow } from "../../store/posts";
import { allOpenRows, type ProcedureRow } from "../../store/procedures";
import type { Scope } from "../../store/scope";

// This only notes which of the bot's messages are out of date. What each should say is worked out as it is sent,
// so a message never says what has since been undone or hidden.

/** A new mirror starts with this many of the scene's latest posts. */
const POSTS_COPIED = 10;

const outdated = (): { changes: SQL; dueAt: SQL } => ({
  changes: sql`${discordMessages.changes} + 1`,
  dueAt: sql`coalesce(${discordMessages.dueAt}, ${now()})`,
});

function keep(scope: Scope, kind: KeptMessage["kind"], subjectId: string, sceneId?: string): void {
  db()
    .insert(discordMessages)
    .values({ subjectId, kind, sceneId, campaignId: scope.campaign.id, dueAt: now() })
    .onConflictDoUpdate({ target: discordMessages.subjectId, set: outdated() })
    .run();
}

function renew(which: SQL | undefined): void {
  db().update(discordMessages).set(outdated()).where(which).run();
}

function keepCard(scope: Scope, row: ProcedureRow): void {
  if (row.private || row.sparrerId !== null || !tieOf(scope.campaign.id)) return;
  if (row.outcome === null) keep(scope, "procedure", row.id);
  else renew(eq(discordMessages.subjectId, row.id));
}

/** The title of a scene that a spectator may read. */
export function publicTitle(sceneId: string): string | null {
  const scene = sceneRow(sceneId);
  return scene && !scene.gmOnly ? scene.title : null;
}

function followScenes(scope: Scope): void {
  for (const { sceneId, shownAs } of mirrorsIn(scope.campaign.id)) {
    const title = publicTitle(sceneId);
    if (title === shownAs) continue;
    updateMirror(sceneId, { shownAs: title });
    renew(eq(title && shownAs ? discordMessages.subjectId : discordMessages.sceneId, sceneId));
  }
}

function beginMirror(scope: Scope, sceneId: string): void {
  keep(scope, "scene", sceneId, sceneId);
  const latest = db()
    .select({ id: posts.id })
    .from(posts)
    .where(and(eq(posts.sceneId, sceneId), eq(posts.audience, "all"), isNull(posts.withdrawnAt)))
    .orderBy(desc(posts.seq))
    .limit(POSTS_COPIED)
    .all();
  for (const { id } of latest.toReversed()) keep(scope, "post", id, sceneId);
}

/** Notes which cards and mirrored posts a happening has put out of date. */
export function tellKeptMessages(happening: Happening): void {
  if (!("scope" in happening)) return;
  const { scope } = happening;
  switch (happening.type) {
    case "procedureStarted":
    case "stepCommitted":
    case "stepsUndone":
    case "logWritten":
    case "waitsChanged":
    case "clocksReset":
    case "deadlineMissed":
    case "procedureEnded":
    case "procedureLapsed":
      return keepCard(scope, happening.row);
    case "channelTied":
      return allOpenRows(scope).forEach((row) => keepCard(scope, row));
    case "sceneMirrored":
      return beginMirror(scope, happening.sceneId);
    case "sceneChanged":
    case "binChanged":
      return followScenes(scope);
    case "campaignRestored":
      return renew(eq(discordMessages.campaignId, scope.campaign.id));
    case "postWritten": {
      const { id, sceneId } = happening.post;
      return mirrorOf(sceneId)?.active ? keep(scope, "post", id, sceneId) : undefined;
    }
    case "postEdited": {
      const { post, before } = happening;
      const opened = post.audience === "all" && before.audience !== "all" && mirrorOf(post.sceneId)?.active;
      if (opened) return keep(scope, "post", post.id, post.sceneId);
      // A reply names the speaker of the post that it answers, for as long as that can be read.
      const replies = db()
        .select({ id: posts.id })
        .from(posts)
        .where(and(eq(posts.sceneId, post.sceneId), eq(posts.replyTo, post.id)));
      return renew(or(eq(discordMessages.subjectId, post.id), inArray(discordMessages.subjectId, replies)));
    }
  }
}

import { and, eq } from "drizzle-orm";
import { postDrafts } from "@/db/schema";
import type { PostDraft } from "@/lib/rules/core/story";
import { db } from "../core/hall";

export interface StoredDraft {
  draft: PostDraft;
  revision: number;
}

export function draftOf(sceneId: string, userId: string): StoredDraft | undefined {
  return db()
    .select({ draft: postDrafts.draft, revision: postDrafts.revision })
    .from(postDrafts)
    .where(and(eq(postDrafts.sceneId, sceneId), eq(postDrafts.userId, userId)))
    .get();
}

export function putDraft(sceneId: string, userId: string, draft: PostDraft): StoredDraft {
  const stored = { draft, revision: (draftOf(sceneId, userId)?.revision ?? 0) + 1 };
  db()
    .insert(postDrafts)
    .values({ sceneId, userId, ...stored })
    .onConflictDoUpdate({ target: [postDrafts.sceneId, postDrafts.userId], set: stored })
    .run();
  return stored;
}

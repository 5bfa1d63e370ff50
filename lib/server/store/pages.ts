import { and, eq, isNull, sql, type SQL } from "drizzle-orm";
import { pages, passages, posts, scenes } from "@/db/schema";
import { must } from "@/lib/rules/core/json";
import { isGm, type Person } from "@/lib/rules/core/people";
import type { Audience } from "@/lib/rules/world/page";
import { db } from "../core/hall";
import type { PostRow, SceneRow } from "./posts";

export type PageDetails = Omit<typeof pages.$inferSelect, "sceneId">;
export type Page = SceneRow & PageDetails & { audience: Audience };
export type PassageRow = typeof passages.$inferSelect;

const DEFAULTS: PageDetails = {
  type: "lore",
  parent: null,
  shownTo: [],
  locked: false,
  historyFrom: 1,
  party: null,
  quest: null,
};

function pagesWhere(where: SQL | undefined): Page[] {
  return db()
    .select({ scene: scenes, details: pages })
    .from(scenes)
    .leftJoin(pages, eq(pages.sceneId, scenes.id))
    .where(and(eq(scenes.kind, "notes"), where))
    .orderBy(sql`${scenes}.rowid`)
    .all()
    .map(({ scene, details }) => {
      const { sceneId, ...rest } = details ?? { sceneId: scene.id, ...DEFAULTS };
      return { ...scene, ...rest, audience: scene.gmOnly ? rest.shownTo : "all" };
    });
}

export function pageEvenBinned(id: string): Page | undefined {
  return pagesWhere(eq(scenes.id, id))[0];
}

export function pageRow(id: string): Page | undefined {
  return pagesWhere(and(eq(scenes.id, id), isNull(scenes.deletedAt)))[0];
}

/** Oldest first, with those in the bin. */
export function everyPage(campaignId: string): Page[] {
  return pagesWhere(eq(scenes.campaignId, campaignId));
}

export function mayKnow(person: Person, { audience }: { audience: Audience }): boolean {
  return isGm(person) || audience === "all" || audience.includes(person.id);
}

export function knownPages(campaignId: string, person: Person): Page[] {
  return everyPage(campaignId).filter((page) => page.deletedAt === null && mayKnow(person, page));
}

/** Players edit a page that everyone reads, unless the GM keeps it to themselves. */
export function mayEditPage(person: Person, page: Page): boolean {
  return isGm(person) || (person.role === "player" && !page.locked && page.audience === "all");
}

export function putDetails(pageId: string, details: Partial<PageDetails>): void {
  db()
    .insert(pages)
    .values({ sceneId: pageId, ...details })
    .onConflictDoUpdate({ target: pages.sceneId, set: details })
    .run();
}

export function textOf(page: Pick<Page, "id">): PostRow {
  return must(db().select().from(posts).where(eq(posts.sceneId, page.id)).get(), "A page's text");
}

/** Those that this person may read, if they may know of their subject. */
export function passagesOn(campaignId: string, subject: string | undefined, person: Person): PassageRow[] {
  return db()
    .select()
    .from(passages)
    .where(
      and(
        eq(passages.campaignId, campaignId),
        subject === undefined ? undefined : eq(passages.subject, subject),
      ),
    )
    .orderBy(sql`rowid`)
    .all()
    .filter((passage) => mayKnow(person, passage));
}

import { and, count, eq, sql } from "drizzle-orm";
import { pagePictures, pages, posts, scenes } from "@/db/schema";
import { must } from "@/lib/rules/core/json";
import { isGm, type Person } from "@/lib/rules/core/people";
import { areaRecord } from "@/lib/rules/encounters/areas";
import type { Area } from "@/lib/rules/encounters/area";
import { db, now } from "../core/hall";
import { newId } from "../core/ids";
import { LIMITS } from "../core/limits";
import type { SizedPicture } from "../core/pictures/page-pictures";
import { stop } from "../core/refused";
import { keepLinks } from "../store/links";
import {
  mayKnow,
  pageEvenBinned,
  pageRow,
  putDetails,
  textOf,
  type Page,
  type PageDetails,
} from "../store/pages";
import { recordData, recordsOfKind } from "../store/records";
import type { Scope } from "../store/scope";
import { EXPORTED } from "../store/tables";
import { happen } from "./happenings";

/** Has the open pages of those who can tell the difference drawn again. */
export function worldChanged(scope: Scope, seenBy: (person: Person) => boolean = isGm): void {
  happen({ type: "worldChanged", scope, people: scope.people.filter(seenBy).map(({ id }) => id) });
}

export function pageChanged(scope: Scope, page: Page): void {
  worldChanged(scope, (person) => mayKnow(person, page));
}

type NewPage = Pick<Page, "title" | "gmOnly"> & Partial<PageDetails> & { id?: string; body?: string };

export function addPage(scope: Scope, { id = newId(), title, gmOnly, body = "", ...details }: NewPage): Page {
  const campaignId = scope.campaign.id;
  const byId = must(scope.person ?? scope.people.find(isGm)).id;
  db()
    .insert(scenes)
    .values({ id, campaignId, kind: "notes", title, gmOnly, byId, createdAt: now(), activeAt: now() })
    .run();
  db()
    .insert(posts)
    .values({ id: newId(), campaignId, sceneId: id, authorId: byId, audience: "all", body, at: now() })
    .run();
  putDetails(id, details);
  const page = must(pageRow(id));
  pageChanged(scope, page);
  return page;
}

export function checkRoomForPages(scope: Scope, more = 1): void {
  const own = and(eq(scenes.campaignId, scope.campaign.id), eq(scenes.kind, "notes"));
  if ((db().select({ n: count() }).from(scenes).where(own).get()?.n ?? 0) + more > LIMITS.pages)
    stop("invalid", `A campaign holds at most ${LIMITS.pages.toLocaleString("en")} pages.`);
}

export function renamePage(scope: Scope, page: Page, title: string): void {
  keepLinks(scope.campaign.id, page.id, page.title, title);
  db().update(scenes).set({ title }).where(eq(scenes.id, page.id)).run();
  pageChanged(scope, page);
}

export function binPage(scope: Scope, page: Page): void {
  db().update(scenes).set({ deletedAt: now() }).where(eq(scenes.id, page.id)).run();
  pageChanged(scope, page);
}

export function putPagePicture(scope: Scope, pageId: string, picture: SizedPicture | null): void {
  db().delete(pagePictures).where(eq(pagePictures.sceneId, pageId)).run();
  if (!picture) return;
  const bytes = sql<number>`coalesce(sum(length(${pagePictures.image})), 0)`;
  const held =
    db().select({ bytes }).from(pagePictures).where(EXPORTED.pagePictures.of(scope.campaign.id)).get()
      ?.bytes ?? 0;
  if (held + picture.image.length > LIMITS.pagePictureBytes)
    stop(
      "invalid",
      `A campaign's maps and handouts can take ${LIMITS.pagePictureBytes / 2 ** 20} MB in all, those in the bin too. Remove a picture first.`,
    );
  db()
    .insert(pagePictures)
    .values({ sceneId: pageId, ...picture, at: now() })
    .run();
}

const addPlace = (scope: Scope, id: string, area: Area): Page =>
  addPage(scope, { id, title: area.name, gmOnly: true, type: "place", locked: true });

/** Nobody has made more of it than the page that came with its area. */
function isBare(page: Page): boolean {
  const pictured = db()
    .select({ at: pagePictures.at })
    .from(pagePictures)
    .where(eq(pagePictures.sceneId, page.id))
    .get();
  const holding = db().select({ id: pages.sceneId }).from(pages).where(eq(pages.parent, page.id)).get();
  return page.gmOnly && page.shownTo.length === 0 && !textOf(page).body && !pictured && !holding;
}

/** After the rules have written a record: an area has a page, of the same id and name. */
export function followArea(scope: Scope, { kind, id }: { kind: string; id: string }): void {
  if (kind !== areaRecord.kind) return;
  const [area, page] = [recordData(scope, kind, id) as Area | undefined, pageEvenBinned(id)];
  if (area && !page) addPlace(scope, id, area);
  else if (area && page && area.name !== page.title) renamePage(scope, page, area.name);
  else if (!area && page && isBare(page)) binPage(scope, page);
}

/** For a campaign from an export that is older than pages. */
export function givePagesToAreas(scope: Scope): void {
  for (const { id, data } of recordsOfKind(scope, areaRecord.kind))
    if (!pageEvenBinned(id)) addPlace(scope, id, data as Area);
}

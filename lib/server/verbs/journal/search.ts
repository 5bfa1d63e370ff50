import { and, desc, eq, isNull, sql, type SQL } from "drizzle-orm";
import * as z from "zod";
import { posts, scenes, sheets } from "@/db/schema";
import { folded, searchText } from "@/db/search-text";
import { must } from "@/lib/rules/core/json";
import { shownData } from "@/lib/rules/core/notes";
import { TABLE_CHAPTER } from "@/lib/rules/core/rulebook";
import { controls } from "@/lib/rules/core/sheet";
import { db } from "../../core/hall";
import { id } from "../../core/ids";
import { PAGE_SIZE, paged, pageNumber } from "../../core/paging";
import { openableScenes, readable } from "../../store/posts";
import { enter, type MemberScope } from "../../store/scope";
import { dataOf, kindOf, sheetRow, visibleSheets } from "../../store/sheets";
import { tileOf, type SheetTile } from "../sheets/list";
import { query } from "../verb";
import { searchWorld } from "../world/search";
import { excerpt } from "./excerpt";
import { bylineOf } from "./views";

const MOST_WORDS = 12;

const hasAll = (text: string, words: string[]): boolean =>
  words.every((word) => folded(text).includes(folded(word)));

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** The index knows runs of three letters, and folds accents as we do only in the Latin script, and never "ß". */
function mayHold(words: string[]): SQL | undefined {
  const indexed = words.flatMap((word) => word.split("ss")).filter((part) => /^[a-z0-9]{3,}$/.test(part));
  if (indexed.length === 0) return undefined;
  const match = indexed.map((word) => `"${word}"`).join(" ");
  return sql`${sheets.id} in (select sheet_id from sheet_search_rows where seq in
    (select rowid from sheet_search where sheet_search match ${match}))`;
}

/** The index holds secrets too, so it only narrows the search: a match is in what the viewer would be shown. */
function matchingSheets(scope: MemberScope, words: string[]): SheetTile[] {
  const candidates = and(visibleSheets(scope.campaign.id, scope.person), mayHold(words));
  const tiles: SheetTile[] = [];
  for (const { id: sheetId } of db()
    .select({ id: sheets.id })
    .from(sheets)
    .where(candidates)
    .orderBy(sql`rowid`)
    .all()) {
    const row = must(sheetRow(sheetId));
    const kind = kindOf(scope, row.kind);
    const data = dataOf(kind, row);
    const shown = controls(scope.person, row) ? data : shownData(kind, { ...row, data });
    if (hasAll(textsIn(shown).join(" "), words)) tiles.push(tileOf(scope, row));
    if (tiles.length === PAGE_SIZE) break;
  }
  return tiles;
}

/** Every word must be there, whole or as the start of one. Nothing typed is taken as search syntax. */
export const search = query(
  z.object({ campaignId: id, q: z.string().catch("").default(""), page: pageNumber }),
  (user, input) => {
    const scope = enter(user, input.campaignId);
    const { person, game } = scope;
    const words = (folded(input.q.slice(0, 500)).match(/[\p{L}\p{N}\p{M}]+/gu) ?? []).slice(0, MOST_WORDS);
    const [first] = words;
    if (first === undefined) return { q: input.q, found: null };
    const visibleScenes = openableScenes(input.campaignId, person);
    const match = sql`${posts.seq} in (select rowid from post_search where post_search match ${words.map((word) => `"${searchText(word)}"*`).join(" ")})`;
    const rows = db()
      .select({ post: posts, scene: scenes.title })
      .from(posts)
      .innerJoin(scenes, eq(scenes.id, posts.sceneId))
      .where(and(match, visibleScenes, readable(person), isNull(posts.procedureId)))
      .orderBy(desc(posts.seq));
    const firstPage = input.page === 1;
    const titles = firstPage
      ? db().select({ id: scenes.id, title: scenes.title }).from(scenes).where(visibleScenes).all()
      : [];
    const rules = firstPage ? [...game.chapters, TABLE_CHAPTER].flatMap((chapter) => chapter.rules) : [];
    return {
      q: input.q,
      found: {
        posts: paged(input.page, rows, ({ post, scene }) => ({
          id: post.id,
          sceneId: post.sceneId,
          scene,
          by: bylineOf(scope, post) || null,
          at: post.at,
          excerpt: excerpt(post.body, first),
        })),
        scenes: titles.filter(({ title }) => hasAll(title, words)).slice(0, PAGE_SIZE),
        world: firstPage ? searchWorld(scope, words) : [],
        sheets: firstPage ? matchingSheets(scope, words) : [],
        rules: rules
          .filter((rule) => hasAll([rule.title, rule.text, ...(rule.rulings ?? [])].join(" "), words))
          .map((rule) => ({ id: rule.id, title: rule.title })),
      },
    };
  },
);

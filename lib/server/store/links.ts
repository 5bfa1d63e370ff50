import { and, desc, eq, sql, type SQL } from "drizzle-orm";
import { keptLinks, passages, posts, sheets } from "@/db/schema";
import { folded, searchText } from "@/db/search-text";
import { TABLE_CHAPTER } from "@/lib/rules/core/rulebook";
import { maySee } from "@/lib/rules/core/sheet";
import { linkKey, linksTo } from "@/lib/rules/world/links";
import { PAGE_TYPE_NAMES } from "@/lib/rules/world/page";
import { db } from "../core/hall";
import { everyPage, mayKnow } from "./pages";
import type { MemberScope } from "./scope";
import { kindOf } from "./sheets";

/** Something that a link can lead to. */
export interface Target {
  kind: "page" | "sheet" | "rule";
  id: string;
  name: string;
  /** What it is, in a word: "Place". */
  label: string;
  /** Under the campaign's address. */
  path: string;
  binned: boolean;
}

/** Only what this member may know of, so that nothing that they read can depend on the rest. */
export function targetsFor(scope: MemberScope): Target[] {
  const { campaign, game, person } = scope;
  const pages = everyPage(campaign.id)
    .filter((page) => mayKnow(person, page))
    .map(({ id, title, type, deletedAt }): Target => ({
      kind: "page",
      id,
      name: title,
      label: PAGE_TYPE_NAMES[type],
      path: `world/${id}`,
      binned: deletedAt !== null,
    }));
  const { id, name, kind, ownerId, hidden, status, deletedAt } = sheets;
  const known = db()
    .select({ id, name, kind, ownerId, hidden, status, deletedAt })
    .from(sheets)
    .where(eq(sheets.campaignId, campaign.id))
    .orderBy(sql`${status} != 'approved'`, sql`rowid`)
    .all()
    .filter((row) => row.name && maySee(person, row))
    .map((row): Target => ({
      kind: "sheet",
      id: row.id,
      name: row.name,
      label: kindOf(scope, row.kind).label,
      path: `sheets/${row.id}`,
      binned: row.deletedAt !== null,
    }));
  const rules = [...game.chapters, TABLE_CHAPTER]
    .flatMap((chapter) => chapter.rules)
    .map((rule): Target => ({
      kind: "rule",
      id: rule.id,
      name: rule.title,
      label: "Rule",
      path: `rules#${rule.id}`,
      binned: false,
    }));
  return [...pages, ...known, ...rules];
}

/** `source` is the post or passage that holds the link. `renamed` is set if the target had that name once. */
export type Resolver = (name: string, source?: string) => (Target & { renamed: boolean }) | undefined;

const ORDER = ["page", "sheet", "rule"];
const rank = ({ kind, binned }: Target): number => ORDER.indexOf(kind) + (binned ? ORDER.length : 0);

/** Pages come before sheets, and sheets before rules. Of each, one that a link was kept for comes first. */
export function resolverFor(scope: MemberScope): Resolver {
  let index: { byId: Map<string, Target>; byKey: Map<string, Target> } | undefined;
  const build = (): NonNullable<typeof index> => {
    const targets = targetsFor(scope).toSorted((a, b) => rank(a) - rank(b));
    const keyed = targets.flatMap((target) =>
      [target.name, ...(target.kind === "rule" ? [target.id] : [])].map(
        (name) => [linkKey(name), target] as const,
      ),
    );
    return {
      byId: new Map(targets.map((target) => [target.id, target])),
      byKey: new Map(keyed.toReversed()),
    };
  };
  const keptIn = new Map<string, { key: string; target: string }[]>();
  return (name, source = "") => {
    const { byId, byKey } = (index ??= build());
    const key = linkKey(name);
    const kept =
      keptIn.get(source) ??
      db()
        .select()
        .from(keptLinks)
        .where(eq(keptLinks.source, source))
        .orderBy(sql`rowid`)
        .all();
    keptIn.set(source, kept);
    const candidates = [
      ...kept.filter((link) => link.key === key).map((link) => byId.get(link.target)),
      byKey.get(key),
    ];
    const [target] = candidates.filter((each) => each !== undefined).toSorted((a, b) => rank(a) - rank(b));
    return target && { ...target, renamed: target.kind !== "rule" && linkKey(target.name) !== key };
  };
}

/** Narrows the posts down by the search index. A single letter may be what followed an apostrophe. */
function mayName(name: string): SQL | undefined {
  const words = (folded(name).match(/[\p{L}\p{N}\p{M}]{2,}/gu) ?? []).slice(0, 6);
  if (words.length === 0) return undefined;
  const match = words.map((word) => `"${searchText(word)}"*`).join(" ");
  return sql`${posts.seq} in (select rowid from post_search where post_search match ${match})`;
}

/** The ids of the posts, newest first, and of the passages, that link to this name. `only` narrows the posts. */
export function textsNaming(campaignId: string, name: string, most = -1, only?: SQL): string[] {
  const inPosts = db()
    .select({ id: posts.id, body: posts.body })
    .from(posts)
    .where(and(eq(posts.campaignId, campaignId), mayName(name), sql`instr(${posts.body}, '[[')`, only))
    .orderBy(desc(posts.seq))
    .limit(most)
    .all();
  const inPassages = db()
    .select({ id: passages.id, body: passages.body })
    .from(passages)
    .where(and(eq(passages.campaignId, campaignId), sql`instr(${passages.body}, '[[')`))
    .all();
  const key = linkKey(name);
  return [...inPosts, ...inPassages].filter(({ body }) => linksTo(body, key)).map(({ id }) => id);
}

/** After a rename: what linked to the old name goes on leading to the same thing. Later texts don't. */
export function keepLinks(campaignId: string, target: string, oldName: string, newName: string): void {
  const key = linkKey(oldName);
  if (!key || key === linkKey(newName)) return;
  for (const source of textsNaming(campaignId, oldName))
    db().insert(keptLinks).values({ campaignId, source, key, target }).onConflictDoNothing().run();
}

export function keptLinksTo(campaignId: string, target: string): { source: string; key: string }[] {
  return db()
    .select()
    .from(keptLinks)
    .where(and(eq(keptLinks.campaignId, campaignId), eq(keptLinks.target, target)))
    .orderBy(sql`rowid desc`)
    .all();
}

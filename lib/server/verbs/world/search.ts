import { and, eq, sql } from "drizzle-orm";
import { keepsakes, posts, sheets } from "@/db/schema";
import { folded, searchText } from "@/db/search-text";
import { isGm } from "@/lib/rules/core/people";
import { areaRecord } from "@/lib/rules/encounters/areas";
import { PAGE_TYPE_NAMES } from "@/lib/rules/world/page";
import { db } from "../../core/hall";
import { PAGE_SIZE } from "../../core/paging";
import { factsOf } from "../../engine/facts";
import { knownPages, passagesOn, textOf, type Page } from "../../store/pages";
import type { MemberScope } from "../../store/scope";
import { visibleSheets } from "../../store/sheets";
import { excerpt } from "../journal/excerpt";
import { fightsOf } from "./fights";
import { subjectOf } from "./open";
import { notesOf } from "./private-notes";

export interface WorldHit {
  /** What was found: "Place", "Secret", "Your note". */
  label: string;
  title: string;
  path: string;
  excerpt: string;
}

type Candidate = Omit<WorldHit, "excerpt"> & { text: string };

function pageCandidates(scope: MemberScope, words: string[]): Candidate[] {
  const { campaign, person } = scope;
  const match = words.map((word) => `"${searchText(word)}"*`).join(" OR ");
  const mentioning = db()
    .selectDistinct({ id: posts.sceneId })
    .from(posts)
    .where(
      and(
        eq(posts.campaignId, campaign.id),
        sql`${posts.seq} in (select rowid from post_search where post_search match ${match})`,
      ),
    )
    .all();
  const worthReading = new Set(mentioning.map(({ id }) => id));
  const tables = new Map(
    isGm(person) ? areaRecord.all(factsOf(scope)).map(({ id, data }) => [id, data.wild ?? []]) : [],
  );
  const textFor = (page: Page): string[] => {
    const quest = page.type === "quest" ? page.quest : null;
    return [
      worthReading.has(page.id) ? textOf(page).body : "",
      ...(quest?.steps ?? []).filter(({ hidden }) => isGm(person) || !hidden).map(({ text }) => text),
      quest?.reward.keepsake ?? "",
      ...(tables.get(page.id) ?? []).map(({ kind }) => kind),
    ];
  };
  return knownPages(campaign.id, person).map((page) => ({
    label: PAGE_TYPE_NAMES[page.type],
    title: page.title,
    path: `world/${page.id}`,
    text: textFor(page).filter(Boolean).join("\n"),
  }));
}

/** Pages, secrets, private notes, keepsakes and prepared fights that hold all of these folded words. */
export function searchWorld(scope: MemberScope, words: string[]): WorldHit[] {
  const { campaign, person } = scope;
  const holdsAll = (text: string): boolean => {
    const plain = folded(text);
    return words.every((word) => plain.includes(word));
  };
  const secrets = passagesOn(campaign.id, undefined, person)
    .filter(({ body }) => holdsAll(body))
    .flatMap(({ subject: id, body }) => {
      const subject = subjectOf(id);
      return subject?.knownTo(person)
        ? { label: "Secret", title: subject.name, path: subject.path, text: body }
        : [];
    });
  const owned = db()
    .select({ text: keepsakes.name, title: sheets.name, id: sheets.id })
    .from(keepsakes)
    .innerJoin(sheets, eq(sheets.id, keepsakes.sheetId))
    .where(visibleSheets(campaign.id, person))
    .all()
    .map(({ id, ...keepsake }) => ({ ...keepsake, label: "Keepsake", path: `sheets/${id}` }));
  const notes = notesOf(scope).map(({ about, body }) => ({
    label: "Your note",
    title: about?.name ?? "My notes",
    path: about?.path ?? "world/notes",
    text: body,
  }));
  const prepared = fightsOf(scope).map(({ title, line, on }) => ({
    label: "Prepared fight",
    title,
    path: on.path,
    text: line,
  }));
  return [
    ...[...pageCandidates(scope, words), ...prepared].filter(({ title, text }) =>
      holdsAll(`${title}\n${text}`),
    ),
    ...secrets,
    ...[...notes, ...owned].filter(({ text }) => holdsAll(text)),
  ]
    .toSorted((a, b) => Number(holdsAll(b.title)) - Number(holdsAll(a.title)))
    .slice(0, PAGE_SIZE)
    .map(({ text, ...hit }) => ({ ...hit, excerpt: excerpt(text, words[0] ?? "") }));
}

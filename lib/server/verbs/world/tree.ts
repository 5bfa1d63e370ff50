import { isGm } from "@/lib/rules/core/people";
import { ancestorsOf, outline, type Audience, type PageType } from "@/lib/rules/world/page";
import { everyPage, knownPages, type Page } from "../../store/pages";
import type { MemberScope } from "../../store/scope";

export interface PageEntry {
  id: string;
  title: string;
  type: PageType;
  parentId: string | null;
  depth: number;
  /** Told to the GMs alone. */
  audience: Audience | null;
  /** Of a quest. */
  completed: boolean;
}

/** Each known page is seen inside the nearest known page above it, so that a hidden one leaves no gap. */
export function seenParents(campaignId: string, known: Page[]): Map<string, string | null> {
  const parents = new Map(everyPage(campaignId).map(({ id, parent }) => [id, parent]));
  const ids = new Set(known.map(({ id }) => id));
  return new Map(
    known.map(({ id, parent }) => {
      if (parent === null || ids.has(parent)) return [id, parent];
      return [id, ancestorsOf(id, (each) => parents.get(each)).find((each) => ids.has(each)) ?? null];
    }),
  );
}

const byTitle = new Intl.Collator("en", { numeric: true }).compare;

/** The pages that this member knows of, each followed by those inside it. */
export function treeOf({ campaign, person }: MemberScope): PageEntry[] {
  const known = knownPages(campaign.id, person);
  const parents = seenParents(campaign.id, known);
  return outline(
    known
      .toSorted((a, b) => byTitle(a.title, b.title))
      .map(({ id, title, type, audience, quest }) => ({
        id,
        title,
        type,
        parentId: parents.get(id) ?? null,
        audience: isGm(person) ? audience : null,
        completed: Boolean(quest?.completedAt),
      })),
  );
}

export const PAGE_TYPES = ["place", "person", "group", "lore", "handout", "quest", "map"] as const;
export type PageType = (typeof PAGE_TYPES)[number];

export const PAGE_TYPE_NAMES: Record<PageType, string> = {
  place: "Place",
  person: "Person",
  group: "Group",
  lore: "Lore",
  handout: "Handout",
  quest: "Quest",
  map: "Map",
};

/** Who may know of a page or a passage besides the GMs: everyone, or these members. */
export type Audience = "all" | string[];

/** A spot on a map is counted in these parts of its width and of its height. */
export const MAP_SPAN = 10_000;

export interface Spot {
  x: number;
  y: number;
}

export interface Nested {
  id: string;
  parentId: string | null;
}

/** Those above a page, nearest first. An imported file may hold a ring, which is walked once. */
export function ancestorsOf(id: string, parentOf: (id: string) => string | null | undefined): string[] {
  const seen = new Set([id]);
  for (let above = parentOf(id); above && !seen.has(above); above = parentOf(above)) seen.add(above);
  return [...seen].slice(1);
}

/** Each page followed by those inside it, which keep their order. */
export function outline<Page extends Nested>(pages: Page[]): (Page & { depth: number })[] {
  const inside = new Map<string | null, Page[]>();
  for (const page of pages) {
    const siblings = inside.get(page.parentId);
    if (siblings) siblings.push(page);
    else inside.set(page.parentId, [page]);
  }
  const listed = new Map<string, Page & { depth: number }>();
  // The second pass takes in any whose parent isn't among them.
  for (const top of [...(inside.get(null) ?? []), ...pages]) {
    const left = [{ ...top, depth: 0 }];
    for (let page = left.pop(); page; page = left.pop()) {
      if (listed.has(page.id)) continue;
      listed.set(page.id, page);
      const depth = page.depth + 1;
      left.push(...(inside.get(page.id) ?? []).map((each) => ({ ...each, depth })).toReversed());
    }
  }
  return [...listed.values()];
}

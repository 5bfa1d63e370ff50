import type { ReactNode } from "react";
import { PAGE_TYPE_NAMES } from "@/lib/rules/world/page";
import type { PageEntry } from "@/lib/server/verbs/world/tree";
import { Link } from "../ui/link";
import { AudienceBadge } from "./audience-badge";
import { PageIcon } from "./page-icon";

const DEEPEST_INDENT = 5;

/** `as` is the player through whose eyes a GM is looking. */
export function pageAddress(href: string, pageId: string, as?: string): string {
  return `${href}/world/${pageId}${as ? `?as=${as}` : ""}`;
}

export function PageList({
  pages,
  href,
  as,
  nested,
}: {
  pages: PageEntry[];
  href: string;
  as?: string;
  nested?: boolean;
}): ReactNode {
  return (
    <ul className="divide-y">
      {pages.map(({ id, title, type, depth, audience, completed }) => (
        <li key={id}>
          <Link
            href={pageAddress(href, id, as)}
            style={{ paddingLeft: `${0.5 + (nested ? Math.min(depth, DEEPEST_INDENT) : 0)}rem` }}
            className="-mx-2 flex min-h-11 items-center gap-2.5 rounded-lg px-2 py-1.5 hover:bg-sunken"
          >
            <span className="shrink-0 text-accent">
              <PageIcon type={type} />
            </span>
            <span className="flex-1 text-sm">
              <span className="font-semibold">{title}</span>{" "}
              <span className="text-xs text-muted">
                {PAGE_TYPE_NAMES[type]}
                {completed && ", complete"}
              </span>
            </span>{" "}
            {audience && audience !== "all" && <AudienceBadge audience={audience} />}
          </Link>
        </li>
      ))}
    </ul>
  );
}

"use client";

import { BookOpen } from "lucide-react";
import { createContext, use, type ReactNode } from "react";

/** Where the rules reference is, and the title of each rule by its id. */
export const RulebookContext = createContext<{ href: string; titles: Record<string, string> } | null>(null);

/** Opens in a new tab, so that neither a form nor a half-made choice is lost. */
export function RuleLink({ rule }: { rule: string | null }): ReactNode {
  const book = use(RulebookContext);
  const title = rule && book?.titles[rule];
  if (!book || !title) return null;
  return (
    <a
      href={`${book.href}#${rule}`}
      target="_blank"
      className="link inline-flex min-h-6 gap-1 items-center text-xs touch:-my-2.5 touch:min-h-11 touch:min-w-11"
    >
      <BookOpen size={12} aria-hidden />
      <span className="sr-only">Rule: </span>
      {title}
    </a>
  );
}

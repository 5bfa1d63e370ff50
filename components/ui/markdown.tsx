import type { ReactNode } from "react";
import { renderMarkdown } from "@/lib/rules/text/markdown";

/** Users' Markdown. One that is past the limits is shown as it was typed, with the cause. */
export function Markdown({ children }: { children: string }): ReactNode {
  const { html, excess } = renderMarkdown(children);
  if (html !== undefined) return <div className="markdown" dangerouslySetInnerHTML={{ __html: html }} />;
  return (
    <div className="space-y-2">
      <p className="text-xs text-muted">Shown as plain text. {excess}</p>
      <p className="leading-relaxed wrap-anywhere whitespace-pre-wrap">{children}</p>
    </div>
  );
}

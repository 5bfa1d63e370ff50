import type { ReactNode } from "react";

/** `html` is the server's own rendering of users' Markdown. */
export function Prose({ html }: { html: string }): ReactNode {
  return <div className="markdown" dangerouslySetInnerHTML={{ __html: html }} />;
}

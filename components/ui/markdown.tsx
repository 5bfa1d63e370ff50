import type { ReactNode } from "react";
import ReactMarkdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";

const outward = (href: string | undefined, text: ReactNode): ReactNode => (
  <a href={href} target="_blank" rel="noreferrer nofollow">
    {text}
  </a>
);

// A picture becomes a link, because nothing loads from another host.
const COMPONENTS: Components = {
  a: ({ href, children }) => outward(href, children),
  img: ({ src, alt }) => outward(typeof src === "string" ? src : undefined, alt || "Picture"),
};

/** Users' Markdown. HTML in it is shown as text. */
export function Markdown({ children }: { children: string }): ReactNode {
  return (
    <div className="markdown">
      <ReactMarkdown remarkPlugins={[remarkGfm]} components={COMPONENTS}>
        {children}
      </ReactMarkdown>
    </div>
  );
}

import { BookOpen, Download } from "lucide-react";
import type { ReactNode } from "react";
import { buttonClass } from "../ui/button";

/** For one scene, or without `sceneId` for the whole story. Neither is a page of the site, so they are plain links. */
export function ChronicleLinks({ href, sceneId }: { href: string; sceneId?: string }): ReactNode {
  const query = sceneId ? `?sceneId=${sceneId}` : "";
  return (
    <>
      <a href={`${href}/chronicle/book${query}`} className={buttonClass({ small: true })}>
        <BookOpen size={16} aria-hidden /> Print as a book
      </a>
      <a href={`${href}/chronicle/markdown${query}`} download className={buttonClass({ small: true })}>
        <Download size={16} aria-hidden /> Download as Markdown
      </a>
    </>
  );
}

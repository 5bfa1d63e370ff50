import { BookOpen, MessagesSquare, Swords } from "lucide-react";
import type { ReactNode } from "react";
import type { Appearance } from "@/lib/server/verbs/world/appearances";
import { Panel } from "../ui/card";
import { RowLink, Rows } from "../ui/rows";

const KINDS = {
  page: [BookOpen, "Page"],
  scene: [MessagesSquare, "Scene"],
  battle: [Swords, "Battle"],
} as const;

export function Appearances({
  appearances,
  href,
  as,
}: {
  appearances: Appearance[];
  href: string;
  as?: string;
}): ReactNode {
  if (appearances.length === 0) return null;
  return (
    <Panel title="Appears in">
      <Rows>
        {appearances.map(({ kind, title, path }) => {
          const [Icon, label] = KINDS[kind];
          const address = `${href}/${path}${as && path.startsWith("world/") ? `?as=${as}` : ""}`;
          return (
            <RowLink
              key={path}
              href={address}
              title={title}
              icon={<Icon size={16} aria-hidden />}
              aside={path.startsWith("sheets/") ? "Sheet" : label}
            />
          );
        })}
      </Rows>
    </Panel>
  );
}

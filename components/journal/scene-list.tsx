import type { ReactNode } from "react";
import { Badge } from "../ui/badge";
import { RowLink, Rows } from "../ui/rows";
import { Ago } from "../ui/time";

interface Props {
  href: string;
  scenes: { id: string; title: string; gmOnly: boolean; activeAt: number; unread: number }[];
}

export function SceneList({ href, scenes }: Props): ReactNode {
  return (
    <Rows>
      {scenes.map(({ id, title, gmOnly, activeAt, unread }) => (
        <RowLink
          key={id}
          href={`${href}/journal/${id}`}
          title={
            <>
              {title} {gmOnly && <Badge tone="warn">GMs only</Badge>}
            </>
          }
          aside={unread > 0 && <Badge tone="accent">{unread} new</Badge>}
        >
          <Ago at={activeAt} />
        </RowLink>
      ))}
    </Rows>
  );
}

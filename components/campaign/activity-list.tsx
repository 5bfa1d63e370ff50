import type { ReactNode } from "react";
import { Empty } from "../ui/card";
import { Row, RowLink, Rows } from "../ui/rows";
import { Ago } from "../ui/time";

interface Props {
  href: string;
  items: { id: string; text: string; path: string | null; at: number }[];
}

export function ActivityList({ href, items }: Props): ReactNode {
  if (items.length === 0)
    return <Empty>Approvals, battles and awards will be listed here as they happen.</Empty>;
  return (
    <Rows>
      {items.map(({ id, text, path, at }) => {
        const row = { title: <span className="font-normal">{text}</span>, children: <Ago at={at} /> };
        return path ? <RowLink key={id} href={`${href}/${path}`} {...row} /> : <Row key={id} {...row} />;
      })}
    </Rows>
  );
}

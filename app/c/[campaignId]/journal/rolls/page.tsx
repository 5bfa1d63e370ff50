import type { ReactNode } from "react";
import { load, type RouteProps } from "@/app/load";
import { RollLine } from "@/components/procedure/roll-line";
import { Badge } from "@/components/ui/badge";
import { Card, Empty, PageHeader } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { Pager, Row, Rows } from "@/components/ui/rows";
import { Ago } from "@/components/ui/time";
import { readRollLog } from "@/lib/server/verbs/journal/roll-log";

export const metadata = { title: "Roll log" };

export default async function RollsPage({ params, searchParams }: RouteProps): Promise<ReactNode> {
  const { campaignId } = await params;
  const { items, page, more } = await load(readRollLog, { ...(await searchParams), campaignId });
  return (
    <>
      <PageHeader title="Roll log" />
      <Card>
        {items.length === 0 && (
          <Empty>No dice yet. Write [[2d6+1]] in a post, or /roll 2d6+1 in a battle&apos;s chat.</Empty>
        )}
        <Rows>
          {items.map(({ id, roll, by, at, struck, where, path }) => (
            <Row
              key={id}
              title={<RollLine roll={roll} />}
              aside={struck && <Badge tone="warn">Undone</Badge>}
            >
              {by && `${by} · `}
              <Ago at={at} />{" "}
              {path && (
                <Link href={`/c/${campaignId}/${path}`} className="link tappable">
                  {where}
                </Link>
              )}
            </Row>
          ))}
        </Rows>
      </Card>
      <Pager page={page} more={more} />
    </>
  );
}

import type { ReactNode } from "react";
import { load, loadIn, type RouteProps } from "@/app/load";
import { TradingCard } from "@/components/sheet/trading-card";
import { Badge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { Panel } from "@/components/ui/card";
import { Pager, RowLink, Rows } from "@/components/ui/rows";
import { LocalTime } from "@/components/ui/time";
import { readRevisions, readSheetPage } from "@/lib/server/verbs/sheets/read";

export const metadata = { title: "Revisions" };

export default async function HistoryPage({
  params,
  searchParams,
}: RouteProps<"sheetId">): Promise<ReactNode> {
  const { campaignId, sheetId } = await params;
  const { tile } = await loadIn(campaignId, readSheetPage, { sheetId });
  const {
    sheet,
    context,
    summary,
    revisions,
    revision: shown,
  } = await load(readRevisions, { ...(await searchParams), sheetId });
  return (
    <div className="grid items-start gap-4 lg:grid-cols-[1fr_24rem]">
      <TradingCard
        tile={{ ...tile, kind: sheet.kind, name: sheet.data.name || tile.name, summary }}
        sheet={sheet}
        context={context}
        concealed={false}
      />
      <Panel
        title="Revisions"
        aside={
          <ButtonLink small href={`/c/${campaignId}/sheets/${sheetId}`}>
            Back to the sheet
          </ButtonLink>
        }
      >
        <Rows>
          {revisions.items.map(({ revision, note, by, at }) => (
            <RowLink
              key={revision}
              href={`?revision=${revision}&page=${revisions.page}`}
              title={note}
              aside={revision === shown && <Badge tone="accent">Shown</Badge>}
            >
              {by ?? "By the rules"} · <LocalTime at={at} />
            </RowLink>
          ))}
        </Rows>
        <Pager page={revisions.page} more={revisions.more} />
      </Panel>
    </div>
  );
}

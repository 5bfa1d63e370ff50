import { ClipboardPaste, Images } from "lucide-react";
import type { ReactNode } from "react";
import { load, type RouteProps } from "@/app/load";
import { GamePanels } from "@/components/campaign/game-panels";
import { NewSheetButton, SheetForPlayer } from "@/components/sheet/new-sheet";
import { TileGrid } from "@/components/sheet/tile";
import { ButtonLink } from "@/components/ui/button";
import { Empty, PageHeader } from "@/components/ui/card";
import { Pager } from "@/components/ui/rows";
import { QuickNpc, QuickOpponents } from "@/components/world/npc-buttons";
import { readPartyPanels } from "@/lib/server/verbs/campaigns/pages";
import { readCampaign } from "@/lib/server/verbs/campaigns/read";
import { listSheets } from "@/lib/server/verbs/sheets/list";
import { readOpponentKinds } from "@/lib/server/verbs/world/npcs";

export const metadata = { title: "Sheets" };

const SHELF_TEXT = {
  party: { label: "The party", empty: "No characters yet. Start one with the buttons above." },
  npcs: { label: "NPCs", empty: "No NPCs to show. The GM makes them, and they stay hidden until shown." },
  past: { label: "Retired and fallen", empty: "Retired and fallen characters will be kept here." },
};

export default async function SheetsPage({ params, searchParams }: RouteProps): Promise<ReactNode> {
  const { info } = await load(readCampaign, await params);
  const { shelf, kinds, sheets } = await load(listSheets, { ...(await searchParams), campaignId: info.id });
  const npcs = shelf === "npcs";
  const mayAdd = npcs ? info.gm : shelf === "party" && info.me.role !== "spectator";
  const terms = npcs && info.gm ? (await load(readOpponentKinds, { campaignId: info.id })).terms : null;
  const own =
    shelf === "party" ? await load(readPartyPanels, { campaignId: info.id }) : { panels: [], covered: [] };
  const covered = new Set(own.covered);
  const tiles = sheets.items.filter(({ id }) => !covered.has(id));
  // A player who has a sheet has come to read, and not to add another.
  const settled = !info.gm && sheets.items.some(({ owner }) => owner === info.me.name);
  const buttons = kinds.map(({ id, label }) => (
    <NewSheetButton
      key={id}
      tone={npcs || settled ? "plain" : "primary"}
      wanted={{ kind: id, ...(npcs && { ownerId: null }) }}
    >
      New {npcs && !label.includes("NPC") ? `NPC ${label}` : label}
    </NewSheetButton>
  ));
  const adding = mayAdd && (
    <>
      {npcs && <QuickNpc tone="primary" terms={terms} />}
      {terms && <QuickOpponents tone="primary" terms={terms} />}
      {buttons}
      <ButtonLink href={`${info.href}/sheets/paste${npcs ? "?for=npcs" : ""}`}>
        <ClipboardPaste size={16} aria-hidden /> Paste sheets
      </ButtonLink>
      {info.gm && (
        <ButtonLink href={`${info.href}/sheets/pictures`}>
          <Images size={16} aria-hidden /> Pictures
        </ButtonLink>
      )}
      {info.gm && !npcs && <SheetForPlayer kinds={kinds} />}
    </>
  );
  return (
    <>
      <PageHeader title={SHELF_TEXT[shelf].label} aside={!settled && adding} />
      {tiles.length > 0 && <TileGrid tiles={tiles} href={info.href} />}
      {sheets.page === 1 && <GamePanels panels={own.panels} />}
      {sheets.items.length === 0 && <Empty>{SHELF_TEXT[shelf].empty}</Empty>}
      {settled && <div className="flex flex-wrap gap-2 empty:hidden">{adding}</div>}
      <Pager page={sheets.page} more={sheets.more} query={{ shelf }} />
    </>
  );
}

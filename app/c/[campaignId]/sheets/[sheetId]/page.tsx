import type { ReactNode } from "react";
import { load, loadIn, type RouteProps } from "@/app/load";
import { BelongsTo } from "@/components/campaign/navigation";
import { GameSlot } from "@/components/games/game-slot";
import { Approvals } from "@/components/sheet/approvals";
import { NewSheetButton } from "@/components/sheet/new-sheet";
import { Review } from "@/components/sheet/review";
import { SheetTools } from "@/components/sheet/sheet-tools";
import { Tile } from "@/components/sheet/tile";
import { TradingCard } from "@/components/sheet/trading-card";
import { UnreadableSheet } from "@/components/sheet/unreadable-sheet";
import { Panel } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { Keepsakes } from "@/components/world/keepsakes";
import { QuickOpponents } from "@/components/world/npc-buttons";
import { SheetLore } from "@/components/world/sheet-lore";
import { readCampaign } from "@/lib/server/verbs/campaigns/read";
import { readSheetPage } from "@/lib/server/verbs/sheets/read";
import { readSheetLore } from "@/lib/server/verbs/world/read";

export const metadata = { title: "Sheet" };

export default async function SheetPage({ params }: RouteProps<"sheetId">): Promise<ReactNode> {
  const { campaignId, sheetId } = await params;
  const { href, gm } = (await load(readCampaign, { campaignId })).info;
  const { tile, mine, notesAside, approvals, read } = await loadIn(campaignId, readSheetPage, { sheetId });
  if (!read) return <UnreadableSheet {...{ tile, href, mine, gm }} />;
  const { sheet, context, concealed, comment, parent, children, balances } = read;
  const lore = await load(readSheetLore, { sheetId });
  const childKinds = mine && sheet.status !== "retired" && sheet.status !== "dead" ? read.childKinds : [];
  const next = childKinds.find(({ id }) => id === read.nextKind);
  return (
    <div className="grid items-start gap-4 lg:grid-cols-[1fr_24rem] print:block">
      {sheet.ownerId === null && <BelongsTo path="/sheets?shelf=npcs" />}
      <div className="space-y-3">
        {sheet.status === "returned" && <Notice tone="warn">The GM returned this sheet: {comment}</Notice>}
        {sheet.status === "submitted" && !gm && (
          <Notice>The GM has this sheet now. You will be told when it is approved.</Notice>
        )}
        {next && (
          <NewSheetButton
            tone="primary"
            className="max-sm:w-full print:hidden"
            wanted={{ kind: next.id, ownerId: sheet.ownerId, parentId: sheetId }}
          >
            Next: build your {next.label}
          </NewSheetButton>
        )}
        <TradingCard {...{ tile, sheet, context, concealed }} />
        <Keepsakes
          sheetId={sheetId}
          keepsakes={lore.keepsakes}
          gives={gm && sheet.status === "approved" && sheet.ownerId !== null}
        />
        <SheetTools sheet={sheet} name={tile.name} mine={mine} gifts={read.gifts} />
        {approvals.length > 1 && <Approvals approvals={approvals} href={href} />}
      </div>
      <div className="space-y-4 print:hidden">
        {sheet.status === "submitted" && gm && approvals.length <= 1 && (
          <Panel title="Approve this sheet?">
            <Review sheetId={sheetId} revision={read.revision} problems={read.problems} plea={comment} />
          </Panel>
        )}
        {balances.length > 0 && (
          <div className="flex flex-wrap gap-2">
            {balances.map(({ currency, name, account, amount }) => (
              <Link
                key={currency}
                href={`${href}/ledger?${new URLSearchParams({ currency, account })}`}
                className="flex-1 basis-24 rounded-2xl border bg-surface p-3 shadow-xs hover:border-accent"
              >
                <span className="eyebrow block">{name}</span>{" "}
                <span className="text-2xl font-extrabold text-accent tabular-nums">
                  {amount.toLocaleString("en")}
                </span>
              </Link>
            ))}
          </div>
        )}
        {(children.length > 0 || childKinds.length > 0) && (
          <Panel title="Team">
            {children.map((child) => (
              <Tile key={child.id} tile={child} href={href} />
            ))}
            <div className="flex flex-wrap gap-2 empty:hidden">
              {lore.opponents && <QuickOpponents small terms={lore.opponents} leaderId={sheetId} />}
              {childKinds.map(({ id, label }) => (
                <NewSheetButton
                  key={id}
                  small
                  tone={children.length === 0 ? "primary" : "plain"}
                  wanted={{
                    kind: id,
                    ownerId: sheet.ownerId,
                    parentId: sheetId,
                    veteran: gm && sheet.veteran,
                  }}
                >
                  New {label}
                </NewSheetButton>
              ))}
            </div>
          </Panel>
        )}
        {read.panel !== null && <GameSlot slot={`panel:${sheet.kind}`} props={{ sheet, data: read.panel }} />}
        {notesAside && (
          <Panel
            title={sheet.ownerId ? "The GM's notes" : "Its last player's notes"}
            note={`Only the GMs see these. They go back on the sheet when ${sheet.ownerId ? "it is an NPC" : "a player has it"} again.`}
          >
            <p className="text-sm whitespace-pre-line">{notesAside}</p>
          </Panel>
        )}
        {parent && (
          <Panel title="Belongs to">
            <Tile tile={parent} href={href} />
          </Panel>
        )}
        <SheetLore {...{ lore, sheet, gm, href }} hasTeam={children.length > 0} />
      </div>
    </div>
  );
}

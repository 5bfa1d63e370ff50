import type { ReactNode } from "react";
import type { SheetData } from "@/lib/rules/core/sheet";
import type { SheetTile } from "@/lib/server/verbs/sheets/list";
import { GameSlot } from "../games/game-slot";
import type { CardProps } from "../games/screens";
import { Portrait } from "../ui/portrait";
import { SheetBadges } from "./tile";

export function TradingCard({ tile, ...card }: { tile: SheetTile } & CardProps<SheetData>): ReactNode {
  return (
    <article className="overflow-hidden rounded-3xl border-2 border-accent/60 bg-surface shadow-md">
      <header className="flex items-center gap-4 bg-linear-to-br from-accent/15 to-transparent p-4">
        <Portrait
          sheetId={tile.id}
          version={tile.portraitVersion}
          size={96}
          className="shadow-md ring-2 ring-surface"
        />
        <div className="space-y-1">
          <p className="eyebrow">
            {tile.kindLabel} · {tile.owner ?? "NPC"}
          </p>
          <h1 className="text-2xl leading-tight font-extrabold tracking-tight">{tile.name}</h1>
          <p className="text-sm">{tile.summary.line}</p>
          <div className="flex flex-wrap gap-1 print:hidden">
            <SheetBadges tile={tile} always />
          </div>
        </div>
      </header>
      <div className="space-y-4 p-4">
        <GameSlot slot={`card:${tile.kind}`} props={card} />
      </div>
    </article>
  );
}

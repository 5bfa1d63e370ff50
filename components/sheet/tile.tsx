import { EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import type { SheetStatus } from "@/lib/rules/core/sheet";
import type { SheetTile } from "@/lib/server/verbs/sheets/list";
import { Badge, type Tone } from "../ui/badge";
import { Bar } from "../ui/bar";
import { Portrait } from "../ui/portrait";

const STATUSES: Record<SheetStatus, [string, Tone]> = {
  draft: ["Draft", "plain"],
  submitted: ["With the GM", "info"],
  returned: ["Returned", "warn"],
  approved: ["Approved", "good"],
  retired: ["Retired", "plain"],
  dead: ["Dead", "bad"],
};

export function SheetBadges({ tile, always }: { tile: SheetTile; always?: boolean }): ReactNode {
  const [label, tone] = STATUSES[tile.status];
  return (
    <>
      {(always || tile.status !== "approved") && <Badge tone={tone}>{label}</Badge>}
      {tile.hidden && (
        <Badge>
          <EyeOff size={12} aria-hidden /> Hidden
        </Badge>
      )}
    </>
  );
}

export function Tile({ tile, href }: { tile: SheetTile; href: string }): ReactNode {
  return (
    <Link
      href={`${href}/sheets/${tile.id}`}
      className="flex gap-3 rounded-xl border bg-surface p-3 transition hover:border-accent"
    >
      <Portrait sheetId={tile.id} version={tile.portraitVersion} size={56} />
      <div className="flex-1 space-y-0.5">
        <div className="flex flex-wrap items-center gap-x-1.5">
          <span className="truncate font-bold">{tile.name}</span> <SheetBadges tile={tile} />
        </div>
        <p className="truncate text-xs text-muted">
          {tile.kindLabel} · {tile.owner ?? "NPC"}
        </p>
        <p className="line-clamp-2 text-xs">{tile.summary.line}</p>
        {tile.summary.bars?.map((bar) => (
          <Bar key={bar.label} {...bar} />
        ))}
      </div>
    </Link>
  );
}

export function TileGrid({ tiles, href }: { tiles: SheetTile[]; href: string }): ReactNode {
  return (
    <div className="grid grid-cols-[repeat(auto-fill,minmax(15rem,1fr))] gap-2">
      {tiles.map((tile) => (
        <Tile key={tile.id} tile={tile} href={href} />
      ))}
    </div>
  );
}

"use client";

import { Printer } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Empty } from "@/components/ui/card";
import { useHydrated } from "@/components/ui/form";
import { Portrait } from "@/components/ui/portrait";
import { aspectsOf } from "@/lib/rules/aspects/aspects-of";
import { calledBy } from "@/lib/rules/aspects/called";
import type { KnownMon } from "@/lib/rules/aspects/pages";
import { listOf } from "@/lib/rules/core/words";
import type { PageProps } from "../screens";
import { Pips } from "./pips";

/** The size of a playing card, so nine fit on a sheet of A4 or Letter. */
function CutOut({ mon: { data, picture, keeper } }: { mon: KnownMon }): ReactNode {
  const name = calledBy(data, keeper);
  const kind = [data.name !== data.species?.name && data.species?.name, data.form && `${data.form} form`];
  return (
    <li
      aria-label={name}
      className="h-[84mm] w-[60mm] shrink-0 break-inside-avoid border border-dashed border-stone-500 bg-white p-[2mm] text-stone-900 scheme-light"
    >
      <div className="flex h-full flex-col items-center gap-[1mm] overflow-hidden rounded-[4mm] border-[0.8mm] border-stone-800 p-[1.5mm] text-center text-[8.5pt] leading-tight">
        <h2 className="line-clamp-2 shrink-0 text-[12pt] font-extrabold">{name}</h2>
        <div className="relative min-h-0 flex-1">
          <Portrait {...picture} size={384} className="h-full! w-auto! rounded-[3mm]! object-contain!" />
          {keeper && (
            <Portrait
              sheetId={keeper.id}
              size={96}
              className="absolute right-0 bottom-0 size-[11mm]! ring-2 ring-white"
            />
          )}
        </div>
        <Pips endurance={data.endurance} />
        <p className="empty:hidden">{kind.filter(Boolean).join(", ")}</p>
        <p className="font-bold">{aspectsOf(data).join(" · ")}</p>
        <p className="italic">{listOf(data.traits)}</p>
      </div>
    </li>
  );
}

export default function CardsPage({ data: { mons } }: PageProps<{ mons: KnownMon[] }>): ReactNode {
  const hydrated = useHydrated();
  if (mons.length === 0) return <Empty>No mons yet. Each one that is caught gets a card here.</Empty>;
  return (
    <>
      <Button tone="primary" disabled={!hydrated} onClick={() => window.print()}>
        <Printer size={16} aria-hidden /> Print
      </Button>
      <ul aria-label="Cards" className="flex flex-wrap">
        {mons.map((mon) => (
          <CutOut key={mon.id} mon={mon} />
        ))}
      </ul>
    </>
  );
}

"use client";

import { Footprints } from "lucide-react";
import type { ReactNode } from "react";
import { RARITY_NAMES, type Sighting } from "@/lib/rules/encounters/area";
import type { Trail } from "@/lib/rules/encounters/areas";
import type { DeedRequest } from "../campaign/deed";
import { useDiceDeeds } from "../campaign/dice-deed";
import { Button } from "../ui/button";
import { DiceFaces } from "../ui/die";

/** One tap on an area rolls its encounter. */
export function Trails({
  trails,
  request,
  children,
}: {
  trails: Trail[];
  request(areaId: string): DeedRequest;
  children?: ReactNode;
}): ReactNode {
  const dice = useDiceDeeds();
  return (
    <div className="space-y-2">
      <div className="flex flex-wrap gap-2">
        {trails.map(({ id, name, draft }) => (
          <Button
            key={id}
            {...dice.button}
            tone={draft ? "plain" : "primary"}
            className="min-h-12 text-base!"
            onClick={() => dice.roll(request(id))}
          >
            <Footprints size={18} aria-hidden /> {draft ? `${name} (draft)` : name}
          </Button>
        ))}
      </div>
      {children}
      {dice.controls}
    </div>
  );
}

export function SightingDice({ sighting: { faces, rarity, signs } }: { sighting: Sighting }): ReactNode {
  return (
    <div className="flex flex-wrap gap-x-4 gap-y-2">
      {[RARITY_NAMES[rarity], signs].map((word, index) => (
        <div key={word} className="flex items-center gap-2">
          <DiceFaces big faces={faces.slice(index, index + 1)} />
          <p className="font-bold first-letter:uppercase">{word}</p>
        </div>
      ))}
    </div>
  );
}

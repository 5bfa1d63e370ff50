"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { Link } from "@/components/ui/link";
import { Portrait } from "@/components/ui/portrait";
import type { KnownMon } from "@/lib/rules/aspects/pages";
import { aspectsOf } from "@/lib/rules/aspects/aspects-of";
import { calledBy } from "@/lib/rules/aspects/called";
import { speciesName } from "@/lib/rules/aspects/sheets";
import { Traits, Words } from "./words";

export function MonFace({
  mon: { id, data, picture, keeper },
  size,
}: {
  mon: KnownMon;
  size: number;
}): ReactNode {
  const { href } = useCampaign();
  const species = speciesName(data);
  return (
    <div className="flex flex-wrap items-center gap-3">
      <Portrait {...picture} size={size} />
      <div className="flex-1 basis-36 space-y-2">
        <p>
          <Link
            href={`${href}/sheets/${id}`}
            className="tappable text-2xl leading-tight font-extrabold hover:underline"
          >
            {calledBy(data, keeper)}
          </Link>{" "}
          {species !== data.name && <span className="block text-sm text-muted">{species}</span>}
        </p>
        <Words label="Aspects" kind="aspect" words={aspectsOf(data)} />
        <Traits {...data} />
      </div>
    </div>
  );
}

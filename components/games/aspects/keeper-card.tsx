"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { ButtonLink } from "@/components/ui/button";
import type { Keeper } from "@/lib/rules/aspects/sheets";
import type { CardProps } from "../screens";

export default function KeeperCard({ sheet: { data } }: CardProps<Keeper>): ReactNode {
  const { href } = useCampaign();
  return (
    <>
      {data.notes && <p className="text-sm whitespace-pre-line">{data.notes}</p>}
      <div className="flex flex-wrap gap-2">
        <ButtonLink href={`${href}/g/explore`}>Go exploring</ButtonLink>
        <ButtonLink href={`${href}/sheets`}>See the collections</ButtonLink>
      </div>
    </>
  );
}

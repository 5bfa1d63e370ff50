"use client";

import type { ReactNode } from "react";
import type { Atlas } from "@/lib/rules/encounters/areas";
import type { PageProps } from "../games/screens";
import { Card, Empty } from "../ui/card";
import { AreaCard } from "./area-card";
import { NameForm } from "./name-form";
import { deed } from "./tools";

export default function AtlasPage({ data: atlas }: PageProps<Atlas>): ReactNode {
  return (
    <div className="space-y-4">
      <Card className="space-y-2">
        <NameForm request={(name) => deed("nameArea", { name })} label="New area" submit="Add the area" />
        <p className="text-sm text-muted">{atlas.advice}</p>
      </Card>
      {atlas.areas.length === 0 && <Empty>No areas yet. Name a place, then say who lives there.</Empty>}
      {atlas.areas.toReversed().map((area) => (
        <AreaCard key={area.id} area={area} atlas={atlas} />
      ))}
    </div>
  );
}

"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { NameForm } from "@/components/encounters/name-form";
import { Card, Empty } from "@/components/ui/card";
import type { Bestiary } from "@/lib/rules/aspects/pages";
import type { PageProps } from "../screens";
import { SpeciesCard } from "./species-card";
import { StarterButton } from "./starter-button";
import { deed } from "./tools";

export default function BestiaryPage({ data: { species, writes } }: PageProps<Bestiary>): ReactNode {
  const { gm } = useCampaign();
  return (
    <div className="space-y-4">
      {writes && (
        <Card>
          <NameForm
            request={(name) => deed("proposeSpecies", { name })}
            label="New species"
            submit="Make it up"
          />
        </Card>
      )}
      {species.length === 0 && (
        <Empty action={gm && <StarterButton />}>
          The bestiary is empty.{" "}
          {writes
            ? "Name a mon, and everyone can help to describe it."
            : "Species appear here as they are written."}
        </Empty>
      )}
      <div className="grid items-start gap-4 md:grid-cols-2 xl:grid-cols-3">
        {species.map((each) => (
          <SpeciesCard key={each.id} species={each} writes={writes} />
        ))}
      </div>
      {gm && species.length > 0 && <StarterButton tone="plain" />}
    </div>
  );
}

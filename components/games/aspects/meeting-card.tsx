"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { useDiceDeeds } from "@/components/campaign/dice-deed";
import { NameForm } from "@/components/encounters/name-form";
import { SightingDice } from "@/components/encounters/trails";
import { Button } from "@/components/ui/button";
import { Panel } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { agreementOf } from "@/lib/rules/aspects/agreement";
import type { Exploring, Meeting } from "@/lib/rules/aspects/pages";
import { MonActions } from "./mon-actions";
import { MonFace } from "./mon-face";
import { SpeciesCard } from "./species-card";
import { deed, DeedButton } from "./tools";

interface Props {
  meeting: Meeting;
  data: Exploring;
  sceneId?: string;
}

function TraitRoll(input: { encounterId: string; sceneId?: string }): ReactNode {
  const dice = useDiceDeeds();
  return (
    <>
      <Button tone="primary" {...dice.button} onClick={() => dice.roll(deed("rollFirstTrait", input))}>
        Roll its trait
      </Button>
      {dice.controls}
    </>
  );
}

/** A mon that has no trait yet: its species is named, written and agreed right here. */
function Stranger({ meeting: { id, species, met }, data: { writes }, sceneId }: Props): ReactNode {
  const { gm } = useCampaign();
  if (met) return <Notice>Its sheet is hidden or out of play, so the players no longer see this.</Notice>;
  if (species) {
    return (
      <>
        <SpeciesCard species={species} writes={writes} />
        {gm ? (
          <TraitRoll key={agreementOf(species)} encounterId={id} sceneId={sceneId} />
        ) : (
          <p className="text-sm text-muted">Then the GM rolls its trait.</p>
        )}
      </>
    );
  }
  return (
    <>
      <p className="text-xl font-extrabold">Nobody has seen one of these before!</p>
      {writes ? (
        <NameForm
          request={(name) => deed("discoverSpecies", { encounterId: id, name })}
          label="What is it called?"
          submit="Make it up"
        />
      ) : (
        <p className="text-sm text-muted">The GM is about to describe it.</p>
      )}
    </>
  );
}

export function MeetingCard({ meeting, data, sceneId }: Props): ReactNode {
  const { gm } = useCampaign();
  const { id, area, mon } = meeting;
  const confirm = mon?.wild
    ? {
        title: "Move on?",
        text: `${mon.data.name} goes its own way, and its sheet is retired.`,
        submit: "Move on",
      }
    : undefined;
  const end = (
    <DeedButton small deed="endEncounter" input={{ encounterId: id }} confirm={confirm}>
      Move on
    </DeedButton>
  );
  return (
    <Panel title={area} aside={gm && end} className="animate-rise">
      <SightingDice sighting={meeting} />
      {mon ? <MonFace mon={mon} size={128} /> : <Stranger {...{ meeting, data, sceneId }} />}
      {mon?.wild && (
        <div className="flex flex-wrap gap-2">
          <MonActions mon={mon} prospects={data} sceneId={sceneId} />
        </div>
      )}
      {mon && !mon.wild && <Notice tone="good">Caught! It is in its keeper&apos;s collection now.</Notice>}
    </Panel>
  );
}

"use client";

import { Check, Pencil } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { RenameForm } from "@/components/encounters/name-form";
import { DrawButton } from "@/components/faces/draw-button";
import { PortraitDialog } from "@/components/sheet/portrait-dialog";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Portrait } from "@/components/ui/portrait";
import { entryLack, agreementOf } from "@/lib/rules/aspects/agreement";
import type { SpeciesPage } from "@/lib/rules/aspects/pages";
import { TRAITS_OF_A_SPECIES } from "@/lib/rules/aspects/vocabulary";
import { listOf } from "@/lib/rules/core/words";
import { SharedWords } from "./word-editor";
import { Words } from "./words";
import { deed, DeedButton } from "./tools";

const AGREEMENTS = {
  draft: ["Draft", "plain"],
  proposed: ["Proposed", "info"],
  agreed: ["Agreed", "good"],
} as const;

function Agreement({ species, writes }: { species: SpeciesPage; writes: boolean }): ReactNode {
  const { me, gm, people } = useCampaign();
  const { id: speciesId, written, agreed, ayes, edition } = species;
  const lack = entryLack(written);
  const names = people.filter(({ id }) => ayes.includes(id)).map(({ name }) => name);
  const waiting = names.length > 0 ? `Agreed so far by ${listOf(names)}.` : "Does everyone agree?";
  return (
    <div className="flex flex-wrap items-center gap-2">
      {writes && !lack && (gm || !ayes.includes(me.id)) && (
        <DeedButton tone="primary" deed="agreeSpecies" input={{ speciesId, edition }}>
          <Check size={16} aria-hidden /> {gm ? "Agree for the table" : "I agree"}
        </DeedButton>
      )}
      {gm && agreed && (
        <DeedButton deed="revertSpecies" input={{ speciesId }}>
          Drop the changes
        </DeedButton>
      )}
      <p className="text-sm text-muted">
        {lack ?? waiting} {agreed && "Until it is agreed, play uses the old words."}
      </p>
    </div>
  );
}

function Editor({ species: { id: speciesId, written } }: { species: SpeciesPage }): ReactNode {
  const { gm } = useCampaign();
  const confirm = {
    title: `Delete ${written.name}?`,
    text: "It leaves the bestiary and every area.",
    submit: "Delete",
  };
  return (
    <>
      <SharedWords
        request={(word, has) => deed("writeSpecies", { speciesId, list: "aspects", word, has })}
        label="Aspects"
        kind="aspect"
        words={written.aspects}
      />
      <SharedWords
        request={(word, has) => deed("writeSpecies", { speciesId, list: "traits", word, has })}
        label="Six traits"
        kind="trait"
        words={written.traits}
        most={TRAITS_OF_A_SPECIES}
        numbered
      />
      <div className="flex flex-wrap gap-2">
        <PortraitDialog sheetId={speciesId} label="Picture" />
        <Dialog title="Rename the species" trigger={<Button small>Rename</Button>}>
          {(close) => (
            <RenameForm
              request={(name) => deed("renameSpecies", { speciesId, name })}
              name={written.name}
              onDone={close}
            />
          )}
        </Dialog>
        {gm && (
          <DeedButton small tone="danger" deed="deleteSpecies" input={{ speciesId }} confirm={confirm}>
            Delete
          </DeedButton>
        )}
      </div>
    </>
  );
}

/** A page of the bestiary. It lies open for writing until the table has agreed on it. */
export function SpeciesCard({ species, writes }: { species: SpeciesPage; writes: boolean }): ReactNode {
  const [reopened, setReopened] = useState(false);
  const { id, written, picture } = species;
  const agreement = agreementOf(species);
  const [label, tone] = AGREEMENTS[agreement];
  return (
    <div
      role="group"
      aria-label={written.name}
      className="space-y-3 rounded-3xl border-2 border-accent/40 bg-surface p-4 shadow-xs"
    >
      <div className="flex items-center gap-3">
        <Portrait sheetId={id} version={picture} size={128} />
        <div className="space-y-2">
          <h2 className="text-xl leading-tight font-extrabold">{written.name}</h2>
          <div className="flex flex-wrap items-center gap-1">
            <Badge tone={tone}>{label}</Badge>
            {writes && <DrawButton small sheetId={id} name={written.name} />}
            {writes && agreement === "agreed" && (
              <Button small tone="quiet" aria-expanded={reopened} onClick={() => setReopened(!reopened)}>
                <Pencil size={14} aria-hidden /> {reopened ? "Done" : "Edit"}
              </Button>
            )}
          </div>
        </div>
      </div>
      {writes && (reopened || agreement !== "agreed") ? (
        <Editor species={species} />
      ) : (
        <>
          <Words label="Aspects" kind="aspect" words={written.aspects} />
          <Words label="Six traits" kind="trait" words={written.traits} numbered />
        </>
      )}
      {agreement !== "agreed" && <Agreement species={species} writes={writes} />}
    </div>
  );
}

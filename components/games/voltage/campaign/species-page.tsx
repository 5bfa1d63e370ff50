"use client";

import { Pencil, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { RenameForm } from "@/components/encounters/name-form";
import type { PageProps } from "@/components/games/screens";
import { Button } from "@/components/ui/button";
import { Card, Empty, Panel } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { Row, Rows } from "@/components/ui/rows";
import { RuleLink } from "@/components/ui/rule-link";
import { useDraft } from "@/components/ui/use-draft";
import type { OwnSpecies } from "@/lib/rules/voltage/pokedex/dex";
import { TypeList } from "../pieces";
import { WithDex } from "../sheets/dex";
import { SpeciesSearch } from "../sheets/species-search";
import { deed, DeedButton, useDeed } from "../tools";
import { SpeciesForm } from "./species-form";

function NewSpecies(): ReactNode {
  const action = useDeed("addSpecies");
  const { value, set, send } = useDraft(`new-species:${useCampaign().id}`, { name: "", from: "" });
  return (
    <Form action={action} submit="Add the species" onSubmit={() => send((sent) => action.run(sent))}>
      <div className="grid gap-3 sm:grid-cols-2">
        <TextField label="Name" maxLength={40} value={value.name} onChange={(name) => set({ name })} />
        <SpeciesSearch
          label="Start from (optional)"
          value={value.from}
          onType={(from) => set({ from })}
          onPick={({ name }) => set({ from: name })}
        />
      </div>
    </Form>
  );
}

function SpeciesRow({ species }: { species: OwnSpecies }): ReactNode {
  const { name, types, moves } = species;
  const edit = (
    <Button small aria-label={`Edit ${name}`}>
      <Pencil size={16} aria-hidden /> Edit
    </Button>
  );
  const tools = (
    <>
      <Dialog title={name} trigger={edit}>
        {(close) => <SpeciesForm species={species} onDone={close} />}
      </Dialog>
      <Dialog
        title={`Rename ${name}`}
        trigger={
          <Button small aria-label={`Rename ${name}`}>
            Rename
          </Button>
        }
      >
        {(close) => (
          <RenameForm request={(to) => deed("renameSpecies", { name, to })} name={name} onDone={close} />
        )}
      </Dialog>
      <DeedButton
        small
        tone="quiet"
        aria-label={`Delete ${name}`}
        deed="deleteSpecies"
        input={{ name }}
        confirm={{ title: `Delete ${name}?`, text: "Nobody can pick it any more.", submit: "Delete" }}
      >
        <Trash2 size={16} />
      </DeedButton>
    </>
  );
  return (
    <Row title={name} aside={tools}>
      <TypeList types={types}>{moves.map((move) => move.name).join(", ") || "No Moves yet"}</TypeList>
    </Row>
  );
}

export default function SpeciesPage({ data: { own } }: PageProps<{ own: OwnSpecies[] }>): ReactNode {
  return (
    <WithDex own={own}>
      <div className="space-y-4">
        <Panel
          title="A species of your own"
          note="Every player can pick it in the builder. All nine generations are a house rule, under Settings."
          aside={<RuleLink rule="voltage.dex" />}
        >
          <NewSpecies />
        </Panel>
        {own.length === 0 ? (
          <Empty>
            None yet. Name one above, and start it from nothing or from a species that is like it.
          </Empty>
        ) : (
          <Card>
            <Rows>
              {own.toReversed().map((species) => (
                <SpeciesRow key={species.name} species={species} />
              ))}
            </Rows>
          </Card>
        )}
      </div>
    </WithDex>
  );
}

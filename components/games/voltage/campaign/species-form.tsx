"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { EditForm } from "@/components/ui/edit-form";
import { SelectField, TextField } from "@/components/ui/fields";
import { useEdit } from "@/components/ui/use-edit";
import type { OwnSpecies } from "@/lib/rules/voltage/pokedex/dex";
import { STAT_NAMES, STATS } from "@/lib/rules/voltage/vocabulary";
import { MovesEditor } from "../sheets/move-editor";
import { SpeciesSearch } from "../sheets/species-search";
import { StatEditor } from "../sheets/stat-editor";
import { TypePicker } from "../sheets/type-picker";
import { useDeed } from "../tools";

const TIERS = [
  { value: "other", label: "Ordinary" },
  { value: "starter", label: "A good starter" },
  { value: "legendary", label: "Legendary" },
] as const;

export function SpeciesForm({ species, onDone }: { species: OwnSpecies; onDone(): void }): ReactNode {
  const action = useDeed("saveSpecies");
  const { name, number, evolutions, ...stored } = species;
  const edit = useEdit(`species:${useCampaign().id}:${name}`, { ...stored, into: evolutions.join(", ") });
  const { value, set } = edit;
  const sendable = ({ into, ...fields }: typeof value) => ({
    ...fields,
    evolutions: into.split(",").flatMap((each) => each.trim() || []),
  });
  const save = async (): Promise<void> => {
    if (await edit.send((edited, seen) => action.run({ name, ...sendable(edited), seen: sendable(seen) })))
      onDone();
  };
  const theirs = {
    types: stored.types.join(" and "),
    tier: stored.tier,
    evolvesFrom: `Evolves from ${stored.evolvesFrom || "nothing"}`,
    into: `Evolves into ${evolutions.join(", ") || "nothing"}`,
    moves: `Moves: ${stored.moves.map((move) => move.name).join(", ")}`,
    leaning: STATS.map((stat) => `${STAT_NAMES[stat]} ${stored.leaning[stat]}`).join(", "),
  };
  return (
    <EditForm edit={edit} theirs={(field) => theirs[field]} action={action} submit="Save" onSubmit={save}>
      <TypePicker
        label="Its types"
        count="one or two"
        field="types"
        picked={value.types}
        onChange={(types) => set({ types: types.slice(-2) })}
      />
      <SelectField label="Standing" options={TIERS} value={value.tier} onChange={(tier) => set({ tier })} />
      <SpeciesSearch
        label="Evolves from"
        value={value.evolvesFrom}
        onType={(evolvesFrom) => set({ evolvesFrom })}
        onPick={(picked) => set({ evolvesFrom: picked.name })}
      />
      <TextField
        label="Evolves into"
        hint="Species, with commas between them."
        value={value.into}
        onChange={(into) => set({ into })}
      />
      <details className="space-y-2">
        <summary className="text-sm font-semibold">Where an opponent&apos;s points go, in shares</summary>
        <StatEditor
          stats={value.leaning}
          label={(stat) => STAT_NAMES[stat]}
          onChange={(leaning) => set({ leaning })}
        />
      </details>
      <details className="space-y-2">
        <summary className="text-sm font-semibold">Moves that it learns ({value.moves.length})</summary>
        <MovesEditor species="" moves={value.moves} onChange={(moves) => set({ moves })} />
      </details>
    </EditForm>
  );
}

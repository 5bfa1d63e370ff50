"use client";

import { Sparkles } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { NumberField } from "@/components/ui/fields";
import { ProblemsContext } from "@/components/ui/problems";
import { EditForm } from "@/components/ui/edit-form";
import { useEdit } from "@/components/ui/use-edit";
import type { OwnSpecies } from "@/lib/rules/voltage/pokedex/dex";
import { checkPokemon } from "@/lib/rules/voltage/sheets/check-pokemon";
import { MAX_LEVEL, type Pokemon } from "@/lib/rules/voltage/sheets/pokemon-data";
import { moveLine, perPoint, STAT_NAMES, statsFrom } from "@/lib/rules/voltage/vocabulary";
import { AssistEditor } from "../sheets/assist-editor";
import { useDex, WithDex } from "../sheets/dex";
import { MovesEditor } from "../sheets/move-editor";
import { SpeciesSearch } from "../sheets/species-search";
import { StatEditor } from "../sheets/stat-editor";
import { TypePicker } from "../sheets/type-picker";
import { useDeed } from "../tools";

function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <details className="rounded-xl border px-3">
      <summary className="py-2 text-sm font-semibold">{title}</summary>
      <div className="space-y-3 pb-3">{children}</div>
    </details>
  );
}

interface Props {
  sheetId: string;
  pokemon: Pokemon;
  onDone(): void;
}

/** voltage.level */
export default function LevelForm({ own, ...props }: Props & { own: OwnSpecies[] | null }): ReactNode {
  return (
    <WithDex own={own}>
      <Gains {...props} />
    </WithDex>
  );
}

function Gains({ sheetId, pokemon, onDone }: Props): ReactNode {
  const dex = useDex();
  const action = useDeed("level");
  // The server refuses if someone else awards a Level while this is open.
  const [from] = useState(pokemon);
  const edit = useEdit(`level:${sheetId}`, {
    species: pokemon.species,
    types: pokemon.types,
    moves: pokemon.moves,
    assists: pokemon.assists,
    levels: from.level < MAX_LEVEL ? 1 : 0,
    points: statsFrom(() => 0),
  });
  const {
    value: { levels, points, ...gains },
    set,
  } = edit;
  const { species, types, moves, assists } = gains;
  const level = from.level + levels;
  const data = { ...pokemon, ...gains, level };
  const theirs = (field: keyof typeof edit.value): string => {
    if (field === "moves")
      return `Moves: ${pokemon.moves.map((move) => `${move.name} (${moveLine(move)})`).join(", ")}`;
    if (field === "assists")
      return `Assists: ${pokemon.assists.map(({ name, rank }) => `${name} ${rank}`).join(", ")}`;
    return `${pokemon.species}: ${pokemon.types.join(" and ")}`;
  };
  const send = async (): Promise<void> => {
    const done = await edit.send((_edited, seen) =>
      action.run({
        sheetId,
        from: {
          level: from.level,
          species: seen.species,
          types: seen.types,
          moves: seen.moves,
          assists: seen.assists,
        },
        level,
        points,
        ...gains,
      }),
    );
    if (!done) return;
    edit.discard();
    onDone();
  };
  return (
    <ProblemsContext value={checkPokemon(data, false, dex)}>
      <EditForm edit={edit} theirs={theirs} action={action} submit="Award it" onSubmit={send}>
        <NumberField
          label="New Level"
          field="level"
          min={from.level}
          max={MAX_LEVEL}
          value={level}
          onChange={(next) => set({ levels: next - from.level })}
        />
        <Section title="Stat points">
          <StatEditor
            stats={points}
            label={(stat) => `${STAT_NAMES[stat]}: ${pokemon.stats[stat] + points[stat] * perPoint(stat)}`}
            onChange={(next) => set({ points: next })}
          />
        </Section>
        <Section title="Moves">
          <MovesEditor species={species} moves={moves} onChange={(next) => set({ moves: next })} />
        </Section>
        <Section title="Assists">
          <AssistEditor assists={assists} single={false} onChange={(next) => set({ assists: next })} />
        </Section>
        <Section title="Evolution">
          <div className="flex flex-wrap gap-1.5 empty:hidden">
            {dex.find(from.species)?.evolutions.map((name) => (
              <Button key={name} small onClick={() => set({ species: name })}>
                <Sparkles size={14} aria-hidden /> Evolve into {name}
              </Button>
            ))}
          </div>
          <SpeciesSearch
            value={species}
            onType={(text) => set({ species: text })}
            onPick={({ name }) => set({ species: name })}
          />
          <TypePicker
            label="Its two types"
            count={`${types.length} of 2`}
            field="types"
            picked={types}
            onChange={(next) => set({ types: next.slice(-2) })}
          />
        </Section>
      </EditForm>
    </ProblemsContext>
  );
}

"use client";

import { Sparkles } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { NumberField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { ProblemsContext } from "@/components/ui/problems";
import { findSpecies } from "@/lib/rules/voltage/pokedex";
import { checkPokemon } from "@/lib/rules/voltage/sheets/check-pokemon";
import { MAX_LEVEL, type Pokemon } from "@/lib/rules/voltage/sheets/pokemon-data";
import { perPoint, STAT_NAMES, statsFrom } from "@/lib/rules/voltage/vocabulary";
import { AssistEditor } from "../sheets/assist-editor";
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

/** voltage.level */
export default function LevelForm({
  sheetId,
  pokemon,
  onDone,
}: {
  sheetId: string;
  pokemon: Pokemon;
  onDone(): void;
}): ReactNode {
  const action = useDeed("level");
  const [from] = useState(pokemon);
  const [data, setData] = useState({ ...from, level: Math.min(MAX_LEVEL, from.level + 1) });
  const [points, setPoints] = useState(statsFrom(() => 0));
  const set = (part: Partial<Pokemon>): void => setData({ ...data, ...part });
  const { level, species, types, moves, assists } = data;
  const send = async (): Promise<void> => {
    const seen = { level: from.level, assists: from.assists };
    if (await action.run({ sheetId, from: seen, level, points, species, types, moves, assists })) onDone();
  };
  return (
    <ProblemsContext value={checkPokemon(data, false)}>
      <Form action={action} submit="Award it" onSubmit={send}>
        <NumberField
          label="New Level"
          field="level"
          min={from.level}
          max={MAX_LEVEL}
          value={level}
          onChange={(next) => set({ level: next })}
        />
        <Section title="Stat points">
          <StatEditor
            stats={points}
            label={(stat) => `${STAT_NAMES[stat]}: ${pokemon.stats[stat] + points[stat] * perPoint(stat)}`}
            onChange={setPoints}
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
            {findSpecies(from.species)?.evolutions.map((name) => (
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
      </Form>
    </ProblemsContext>
  );
}

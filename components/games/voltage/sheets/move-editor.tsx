"use client";

import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { SelectField, TextField } from "@/components/ui/fields";
import { ProblemsFor } from "@/components/ui/problems";
import { restyled } from "@/lib/rules/voltage/sheets/pokemon";
import { MAX_MOVES } from "@/lib/rules/voltage/sheets/pokemon-data";
import {
  CATEGORIES,
  moveLine,
  namesStat,
  STAT_NAMES,
  STATS,
  STYLE_TEXT,
  STYLES,
  TYPE_COLORS,
  type Move,
  type Style,
} from "@/lib/rules/voltage/vocabulary";
import { optionsOf, RemoveButton } from "../pieces";
import { useDex } from "./dex";

const BLANK: Move = { name: "", category: "Physical", type: "Normal", style: null, stat: null };

interface Props {
  species: string;
  moves: Move[];
  onChange(moves: Move[]): void;
}

export function MovesEditor({ species, moves, onChange }: Props): ReactNode {
  const ideas =
    useDex()
      .find(species)
      ?.moves.filter((idea) => !moves.some(({ name }) => name === idea.name)) ?? [];
  return (
    <div className="space-y-3">
      {moves.map((move, index) => (
        <MoveEditor
          key={index}
          index={index}
          move={move}
          onChange={(next) => onChange(next ? moves.with(index, next) : moves.toSpliced(index, 1))}
        />
      ))}
      <ProblemsFor field="moves" />
      {moves.length < MAX_MOVES && (
        <div role="group" aria-label="Add a Move" className="flex flex-wrap gap-1.5">
          <Button small onClick={() => onChange([...moves, BLANK])}>
            <Plus size={14} aria-hidden /> A Move of your own
          </Button>
          {ideas.map((idea) => (
            <Button
              key={idea.name}
              small
              tone="quiet"
              title={moveLine(idea)}
              onClick={() => onChange([...moves, idea])}
            >
              <Plus size={14} aria-hidden /> {idea.name}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

function MoveEditor({
  index,
  move,
  onChange,
}: {
  index: number;
  move: Move;
  onChange(move: Move | null): void;
}): ReactNode {
  const { types } = useDex();
  const set = (part: Partial<Move>): void => onChange({ ...move, ...part });
  const label = `Move ${index + 1}`;
  return (
    <div
      role="group"
      aria-label={label}
      className="space-y-2 rounded-xl border border-l-4 p-3"
      style={{ borderLeftColor: TYPE_COLORS[move.type] }}
    >
      <div className="flex items-end gap-1">
        <TextField
          className="flex-1"
          label={label}
          maxLength={40}
          value={move.name}
          onChange={(name) => set({ name })}
        />
        <RemoveButton what={label} onClick={() => onChange(null)} />
      </div>
      <div className="grid grid-cols-2 gap-2 sm:grid-cols-4">
        <SelectField
          label="Type"
          options={optionsOf([...new Set([...types, move.type])])}
          value={move.type}
          onChange={(type) => set({ type })}
        />
        <SelectField
          label="Category"
          options={optionsOf(CATEGORIES)}
          value={move.category}
          onChange={(category) => set({ category })}
        />
        <SelectField<Style | "">
          label="Style"
          options={[{ value: "", label: "None" }, ...optionsOf(STYLES)]}
          value={move.style ?? ""}
          onChange={(style) => onChange(restyled(move, style || null))}
        />
        {namesStat(move.style) && (
          <SelectField
            label="Stat"
            options={STATS.map((stat) => ({ value: stat, label: STAT_NAMES[stat] }))}
            value={move.stat ?? "defense"}
            onChange={(stat) => set({ stat })}
          />
        )}
      </div>
      {move.style && <p className="text-xs text-muted">{STYLE_TEXT[move.style]}</p>}
      <ProblemsFor field={`moves.${index}`} />
    </div>
  );
}

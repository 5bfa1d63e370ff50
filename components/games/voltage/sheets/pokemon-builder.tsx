"use client";

import { Sparkles } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { BuilderProps } from "@/components/games/screens";
import { Checked } from "@/components/sheet/checked";
import { NameField } from "@/components/sheet/name-field";
import { NotesField } from "@/components/sheet/notes-field";
import { ActionButton } from "@/components/ui/action-button";
import { Badge } from "@/components/ui/badge";
import { Panel } from "@/components/ui/card";
import { NumberField, SelectField, TextField } from "@/components/ui/fields";
import { ProblemsFor } from "@/components/ui/problems";
import { plural } from "@/lib/rules/core/words";
import type { OwnSpecies, Species } from "@/lib/rules/voltage/pokedex/dex";
import { suggestFor, type Suggestion } from "@/lib/rules/voltage/pokedex/suggest";
import { checkPokemon } from "@/lib/rules/voltage/sheets/check-pokemon";
import {
  BASE_STATS,
  MAX_LEVEL,
  pointsSpent,
  STARTING_POINTS,
  type Pokemon,
} from "@/lib/rules/voltage/sheets/pokemon-data";
import { LOYALTIES, LOYALTY_TEXT, perPoint, STAT_NAMES } from "@/lib/rules/voltage/vocabulary";
import { clamp, optionsOf } from "../pieces";
import { AssistEditor } from "./assist-editor";
import { useDex, WithDex } from "./dex";
import { MovesEditor } from "./move-editor";
import { SpeciesSearch } from "./species-search";
import { StatEditor } from "./stat-editor";
import { TypePicker } from "./type-picker";

interface Part {
  data: Pokemon;
  starting: boolean;
  set(part: Partial<Pokemon>): void;
}

type Props = BuilderProps<Pokemon, OwnSpecies[] | null>;

export default function PokemonBuilder(props: Props): ReactNode {
  return (
    <WithDex own={props.context.extra}>
      <Panels {...props} />
    </WithDex>
  );
}

function Panels({ data, onChange, context, proseOnly }: Props): ReactNode {
  const dex = useDex();
  const { starting } = context;
  const set = (part: Partial<Pokemon>): void => onChange({ ...data, ...part });
  const part = { data, starting, set };
  const name = <NameField value={data.name} onChange={(name) => set({ name })} />;
  return (
    <Checked problems={checkPokemon(data, starting, dex)}>
      {!proseOnly && (
        <>
          <Identity {...part}>{name}</Identity>
          <Types {...part} />
          <Stats {...part} />
          <Panel title="Moves" note={starting && "A starter knows two."}>
            <MovesEditor species={data.species} moves={data.moves} onChange={(moves) => set({ moves })} />
          </Panel>
          <Panel
            title="Assists"
            note={starting ? "Pick one thing that it can do for you outside battle." : null}
          >
            <AssistEditor assists={data.assists} single={starting} onChange={(assists) => set({ assists })} />
          </Panel>
        </>
      )}
      <Panel title="Character">
        {proseOnly && name}
        {(["demeanor", "need", "quirk"] as const).map((key) => (
          <TextField
            key={key}
            {...PROSE[key]}
            field={key}
            maxLength={300}
            value={data[key]}
            onChange={(text) => set({ [key]: text })}
          />
        ))}
        <NotesField
          npc={context.npc}
          hint="Other players don't see these."
          value={data.notes}
          onChange={(notes) => set({ notes })}
        />
      </Panel>
    </Checked>
  );
}

const PROSE = {
  demeanor: { label: "Demeanor", placeholder: "Shy with strangers" },
  need: { label: "Need", placeholder: "A story every night" },
  quirk: { label: "Quirk", placeholder: "Hums when it rains" },
};

const REPLACING = {
  title: "Replace what you chose?",
  text: "The suggestions take the place of its types, Weaknesses, Resistances and Moves, those that you wrote too.",
  submit: "Replace them",
};

function fingerprint({ types, weak, resist, moves }: Suggestion): string {
  return [
    ...types,
    ...weak,
    ...resist,
    ...moves.map((move) => JSON.stringify(Object.entries(move).toSorted())),
  ].join();
}

function Identity({ data, starting, set, children }: Part & { children: ReactNode }): ReactNode {
  const dex = useDex();
  const species = dex.find(data.species);
  const [suggested, setSuggested] = useState(() => (species ? fingerprint(suggestFor(species, dex)) : ""));
  const adopt = (picked: Species): void => {
    setSuggested(fingerprint(suggestFor(picked, dex)));
    set({ species: picked.name, ...suggestFor(picked, dex) });
  };
  // A new species never writes over what the player chose by hand.
  const untouched = ["", suggested].includes(fingerprint(data));
  return (
    <Panel
      title="Who is it?"
      note="Picking a species fills in types, Weaknesses, Resistances and Moves. Change any of them."
    >
      <div className="grid gap-3 sm:grid-cols-2">
        {children}
        <SpeciesSearch
          value={data.species}
          onType={(text) => set({ species: text })}
          onPick={(picked) => (untouched ? adopt(picked) : set({ species: picked.name }))}
        />
        {(!starting || data.level !== 5 || data.loyalty !== "Friendly") && (
          <>
            <NumberField
              label="Level"
              field="level"
              min={1}
              max={MAX_LEVEL}
              value={data.level}
              onChange={(level) => set({ level: clamp(level, 999) })}
            />
            <SelectField
              label="Loyalty"
              field="loyalty"
              hint={LOYALTY_TEXT[data.loyalty]}
              options={optionsOf(LOYALTIES)}
              value={data.loyalty}
              onChange={(loyalty) => set({ loyalty })}
            />
          </>
        )}
      </div>
      {species && fingerprint(suggestFor(species, dex)) !== fingerprint(data) && (
        <ActionButton small run={async () => adopt(species)} confirm={untouched ? undefined : REPLACING}>
          <Sparkles size={14} aria-hidden /> Use the suggestions for {species.name}
        </ActionButton>
      )}
    </Panel>
  );
}

function Types({ data, set }: Part): ReactNode {
  const { types, weak, resist } = data;
  const without = (list: Pokemon["weak"], taken: Pokemon["weak"]): Pokemon["weak"] =>
    list.filter((type) => !taken.includes(type));
  return (
    <Panel title="Types" note="Foes learn these only by Testing, or the hard way.">
      <TypePicker
        label="Its two types"
        count={`${types.length} of 2`}
        field="types"
        picked={types}
        onChange={(next) => set({ types: next.slice(-2) })}
      />
      <TypePicker
        label="Weaknesses"
        count={`${weak.length} picked`}
        field="weak"
        picked={weak}
        onChange={(next) => set({ weak: next, resist: without(resist, next) })}
      />
      <TypePicker
        label="Resistances"
        count={`${resist.length} of ${weak.length + 2}`}
        field="resist"
        picked={resist}
        onChange={(next) => set({ resist: next, weak: without(weak, next) })}
      />
    </Panel>
  );
}

function Stats({ data, starting, set }: Part): ReactNode {
  const left = STARTING_POINTS - pointsSpent(data.stats);
  const badge = (
    <Badge role="status" tone={left === 0 ? "good" : left > 0 ? "accent" : "bad"}>
      {left < 0 ? `${plural(-left, "point")} over` : `${plural(left, "point")} left`}
    </Badge>
  );
  return (
    <Panel title="Stats" note="A point buys 2 HP, or 1 of any other stat." aside={starting && badge}>
      <StatEditor
        stats={data.stats}
        label={(stat) => STAT_NAMES[stat]}
        lowest={starting ? BASE_STATS : undefined}
        step={perPoint}
        onChange={(stats) => set({ stats })}
      />
      <ProblemsFor field="stats" />
      {!starting && (
        <details className="space-y-2">
          <summary className="py-1 text-sm font-medium text-muted">Damage that it carries</summary>
          <StatEditor
            stats={data.damage}
            label={(stat) => `Lost ${STAT_NAMES[stat]}`}
            onChange={(damage) => set({ damage })}
          />
        </details>
      )}
    </Panel>
  );
}

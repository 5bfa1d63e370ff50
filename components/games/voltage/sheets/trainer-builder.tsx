"use client";

import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import type { BuilderProps } from "@/components/games/screens";
import { Checked } from "@/components/sheet/checked";
import { NameField } from "@/components/sheet/name-field";
import { NotesField } from "@/components/sheet/notes-field";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Panel } from "@/components/ui/card";
import { CheckField, TextField } from "@/components/ui/fields";
import { ProblemsFor } from "@/components/ui/problems";
import { plural, sum } from "@/lib/rules/core/words";
import { trainerKind } from "@/lib/rules/voltage/sheets/trainer";
import {
  MAX_BELONGINGS,
  MAX_TRAITS,
  STARTING_RANKS,
  type Trainer,
} from "@/lib/rules/voltage/sheets/trainer-data";
import { RemoveButton } from "../pieces";
import { TraitEditor } from "./trait-editor";

const PROSE = {
  goal: { label: "Goal", placeholder: "Map every cave under the ridge" },
  belief: { label: "Belief", placeholder: "A slow step is a sure step" },
  fear: { label: "Fear", placeholder: "Being forgotten" },
};

export default function TrainerBuilder({
  data,
  onChange,
  context,
  proseOnly,
}: BuilderProps<Trainer>): ReactNode {
  const { starting } = context;
  const set = (part: Partial<Trainer>): void => onChange({ ...data, ...part });
  return (
    <Checked problems={trainerKind.check(data, context)}>
      <Panel title="Who are they?">
        <NameField value={data.name} onChange={(name) => set({ name })} />
        {(["goal", "belief", "fear"] as const).map((key) => (
          <TextField
            key={key}
            {...PROSE[key]}
            field={key}
            maxLength={500}
            value={data[key]}
            onChange={(text) => set({ [key]: text })}
          />
        ))}
      </Panel>
      {!proseOnly && (
        <>
          <Traits traits={data.traits} starting={starting} onChange={(traits) => set({ traits })} />
          <Panel
            title="Qualities and Items"
            note={starting && "One signature Item, and one Quality if you like: a mood or a pastime."}
          >
            <div className="grid gap-4 sm:grid-cols-2">
              <Belongings
                noun="Quality"
                field="qualities"
                flag="disabled"
                starting={starting}
                list={data.qualities}
                onChange={(qualities) => set({ qualities })}
              />
              <Belongings
                noun="Item"
                field="items"
                flag="destroyed"
                starting={starting}
                list={data.items}
                onChange={(items) => set({ items })}
              />
            </div>
          </Panel>
        </>
      )}
      <Panel title="Looks and history">
        <NotesField
          npc={context.npc}
          hideLabel
          placeholder="Anything else that the table should know"
          value={data.notes}
          onChange={(notes) => set({ notes })}
        />
      </Panel>
    </Checked>
  );
}

function Traits({
  traits,
  starting,
  onChange,
}: {
  traits: Trainer["traits"];
  starting: boolean;
  onChange(traits: Trainer["traits"]): void;
}): ReactNode {
  const left = STARTING_RANKS - sum(traits.map(({ rank }) => rank));
  const badge = (
    <Badge role="status" tone={left === 0 ? "good" : left > 0 ? "accent" : "bad"}>
      {left < 0 ? `${plural(-left, "rank")} over` : `${plural(left, "rank")} left`}
    </Badge>
  );
  return (
    <Panel
      title="Traits"
      note="A Trait that fits what you attempt adds its rank to your wager."
      aside={starting && badge}
    >
      {traits.map((trait, index) => (
        <TraitEditor
          key={index}
          {...{ index, trait, starting }}
          onChange={(next) => onChange(next ? traits.with(index, next) : traits.toSpliced(index, 1))}
        />
      ))}
      <ProblemsFor field="traits" />
      {traits.length < MAX_TRAITS && (
        <Button small onClick={() => onChange([...traits, { name: "", rank: 1, damage: 0, actions: [""] }])}>
          <Plus size={14} aria-hidden /> Add a Minor Trait
        </Button>
      )}
    </Panel>
  );
}

type Belonging<Flag extends string> = { name: string } & Record<Flag, boolean>;

interface BelongingsProps<Flag extends string> {
  noun: string;
  field: string;
  flag: Flag;
  starting: boolean;
  list: Belonging<Flag>[];
  onChange(list: Belonging<Flag>[]): void;
}

function Belongings<Flag extends "disabled" | "destroyed">({
  noun,
  field,
  flag,
  starting,
  list,
  onChange,
}: BelongingsProps<Flag>): ReactNode {
  return (
    <div className="space-y-2">
      {list.map((one, index) => {
        const label = list.length > 1 ? `${noun} ${index + 1}` : noun;
        const set = (part: object): void => onChange(list.with(index, { ...one, ...part }));
        return (
          <div key={index}>
            <div className="flex items-end gap-1">
              <TextField
                className="flex-1"
                label={label}
                maxLength={60}
                value={one.name}
                onChange={(name) => set({ name })}
              />
              <RemoveButton what={label} onClick={() => onChange(list.toSpliced(index, 1))} />
            </div>
            {!starting && (
              <CheckField label={`It is ${flag}`} value={one[flag]} onChange={(on) => set({ [flag]: on })} />
            )}
          </div>
        );
      })}
      <ProblemsFor field={field} />
      {list.length < (starting ? 1 : MAX_BELONGINGS) && (
        <Button small onClick={() => onChange([...list, { name: "", [flag]: false } as Belonging<Flag>])}>
          <Plus size={14} aria-hidden /> Add {noun === "Item" ? "an" : "a"} {noun}
        </Button>
      )}
    </div>
  );
}

"use client";

import type { ReactNode } from "react";
import { Checked } from "@/components/sheet/checked";
import { NameField } from "@/components/sheet/name-field";
import { NotesField } from "@/components/sheet/notes-field";
import { Bar } from "@/components/ui/bar";
import { Card, Panel } from "@/components/ui/card";
import { NumberField, TextArea } from "@/components/ui/fields";
import { ProblemsFor } from "@/components/ui/problems";
import { plural, sum } from "@/lib/rules/core/words";
import { MAX_ITEMS, modesOf, type Character } from "@/lib/rules/portal/character";
import { healthOf, maxHealthOf, withHealth } from "@/lib/rules/portal/sheet-health";
import { checkCharacter, extraModesUsed } from "@/lib/rules/portal/check";
import { plainItem } from "@/lib/rules/portal/parts";
import { extraModes, MAX_STAT, STAT_NAMES, STATS, type Stat } from "@/lib/rules/portal/stats";
import { readTechniques } from "@/lib/rules/portal/technique-text";
import type { BuilderProps } from "../screens";
import { PrimeNote } from "./prime-note";
import { TechniqueList } from "./technique-list";
import { ThingsEditor } from "./things-editor";

type Props = BuilderProps<Character>;

const MEANINGS: Record<Stat, string> = {
  health: "Maximum health",
  speed: "Turn order",
  stamina: "Maximum energy",
};
const within = (value: number, max: number): number => Math.max(0, Math.min(max, value));

function StatsPanel({ data, onChange, context: { options, starting } }: Props): ReactNode {
  const { stats } = data;
  const points = Number(options.points);
  const left = points - sum(Object.values(stats));
  return (
    <Panel
      title="Stats"
      note="A prime stat earns a Mode now. Any other grows each time you recover from Near Death."
    >
      {starting && (
        <Bar
          label="Points"
          tone="accent"
          value={points - left}
          max={points}
          text={left < 0 ? `${-left} too many` : `${left} of ${points} left`}
        />
      )}
      <div className="grid gap-3 sm:grid-cols-3">
        {STATS.map((stat) => (
          <div key={stat} className="space-y-1">
            <NumberField
              label={STAT_NAMES[stat]}
              hint={MEANINGS[stat]}
              min={1}
              max={MAX_STAT}
              value={stats[stat]}
              onChange={(value) =>
                onChange({ ...data, stats: { ...stats, [stat]: within(value, MAX_STAT) } })
              }
            />
            <PrimeNote value={stats[stat]} creating={starting} />
          </div>
        ))}
      </div>
      <ProblemsFor field="stats" />
      {!starting && (
        <NumberField
          label="Health left"
          max={maxHealthOf(data)}
          value={healthOf(data)}
          onChange={(health) => onChange({ ...withHealth(data, Math.max(0, health)), friendlyFire: false })}
        />
      )}
    </Panel>
  );
}

function TechniquesPanel({ data, onChange, context: { options, starting } }: Props): ReactNode {
  const { techniques } = readTechniques(data.techniques);
  const extra = `${extraModesUsed(techniques)} of ${plural(extraModes(data.stats), "extra Mode")}`;
  const count = `${techniques.length} of ${plural(Number(options.techniques), "Technique")}, and ${extra}`;
  return (
    <Panel title="Techniques" note={starting && count}>
      <TextArea
        label="Your Techniques"
        field="techniques"
        rows={6}
        maxLength={8000}
        placeholder={"Frying pan > Swing: Cast iron, with both hands.\nRap: A quick knock on the knuckles."}
        hint="Write “Name > Mode: description”, and each further Mode on a line of its own. The GM adds costs and dice after approval."
        value={data.techniques}
        onChange={(text) => onChange({ ...data, techniques: text })}
      />
      <TechniqueList modes={modesOf(data)} inPlay={false} />
    </Panel>
  );
}

export default function CharacterBuilder(props: Props): ReactNode {
  const { data, onChange, context, proseOnly } = props;
  const set = (part: Partial<Character>): void => onChange({ ...data, ...part });
  return (
    <Checked problems={proseOnly ? [] : checkCharacter(data, context)}>
      <Card className="space-y-3">
        {!proseOnly && <NameField value={data.name} onChange={(name) => set({ name })} />}
        <TextArea
          label="Background"
          field="background"
          hint="Who were you before the portal?"
          maxLength={10000}
          value={data.background}
          onChange={(background) => set({ background })}
        />
        <TextArea
          label="Info"
          hint="Optional: age, looks, likes."
          rows={2}
          maxLength={5000}
          value={data.info}
          onChange={(info) => set({ info })}
        />
        <NotesField npc={context.npc} value={data.notes} onChange={(notes) => set({ notes })} />
      </Card>
      {!proseOnly && (
        <>
          <StatsPanel {...props} />
          <TechniquesPanel {...props} />
          <Panel title="Inventory" note="What you have with you. The GM decides what each thing does.">
            <ThingsEditor
              noun="Item"
              things={data.inventory}
              blank={plainItem("")}
              most={MAX_ITEMS}
              onChange={(inventory) => set({ inventory })}
            />
            <ProblemsFor field="inventory" />
          </Panel>
        </>
      )}
    </Checked>
  );
}

"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { Checked } from "@/components/sheet/checked";
import { NameField } from "@/components/sheet/name-field";
import { NotesField } from "@/components/sheet/notes-field";
import { Card } from "@/components/ui/card";
import { Chips, toggled } from "@/components/ui/chips";
import { CheckField, SelectField } from "@/components/ui/fields";
import { ProblemsFor } from "@/components/ui/problems";
import { monKind, speciesFrom, type Mon } from "@/lib/rules/aspects/sheets";
import type { Breed } from "@/lib/rules/aspects/species";
import { ENDURANCES, hasWord, MOST_ASPECTS } from "@/lib/rules/aspects/vocabulary";
import type { BuilderProps } from "../screens";
import { WordEditor } from "./word-editor";
import { Words } from "./words";

type Props = BuilderProps<Mon, Breed[]>;

function Nature({ data, onChange, context: { extra: breeds, npc } }: Props): ReactNode {
  const { gm } = useCampaign();
  const set = (part: Partial<Mon>): void => onChange({ ...data, ...part });
  const breed = breeds.find(({ id }) => id === data.species?.id);
  const mostTraits = npc ? 1 : 2;
  const change = (list: "aspects" | "traits", most: number) => (word: string, has: boolean) => {
    const fits = !has || (word !== "" && !hasWord(data[list], word) && data[list].length < most);
    if (fits) set({ [list]: toggled(data[list], word) });
    return fits;
  };
  const pickSpecies = (id: string): void => {
    const picked = breeds.find((each) => each.id === id);
    set({ species: picked ? speciesFrom(picked) : null, traits: data.history.length > 0 ? data.traits : [] });
  };
  return (
    <>
      <SelectField
        label="Species"
        field="species"
        hint="Species are written in the Bestiary."
        options={[
          { value: "", label: "One of a kind" },
          ...breeds.map(({ id, name }) => ({ value: id, label: name })),
        ]}
        value={breed?.id ?? ""}
        onChange={pickSpecies}
      />
      {breed && <Words label="Aspects of its species" kind="aspect" words={breed.aspects} />}
      <WordEditor
        label="Aspects of its own"
        kind="aspect"
        words={data.aspects}
        change={change("aspects", MOST_ASPECTS)}
      />
      <ProblemsFor field="aspects" />
      {breed ? (
        <Chips
          label={npc ? "One trait" : "Two traits"}
          chips={[...new Set([...breed.traits, ...data.traits])].map((trait) => ({
            value: trait,
            label: trait,
          }))}
          picked={data.traits}
          onToggle={(trait) => set({ traits: toggled(data.traits, trait).slice(-mostTraits) })}
        />
      ) : (
        <WordEditor
          label={npc ? "One trait" : "Two traits"}
          kind="trait"
          words={data.traits}
          most={mostTraits}
          change={change("traits", mostTraits)}
        />
      )}
      <ProblemsFor field="traits" />
      {gm && (npc || data.traitHidden) && (
        <CheckField
          label="Keep its trait a secret"
          value={data.traitHidden}
          onChange={(traitHidden) => set({ traitHidden })}
        />
      )}
      <Chips
        label="Endurance"
        field="endurance"
        chips={ENDURANCES.map(({ hits, label }) => ({ value: String(hits), label, detail: `${hits} hits` }))}
        picked={[String(data.endurance)]}
        onToggle={(hits) => set({ endurance: Number(hits) })}
      />
    </>
  );
}

export default function MonBuilder(props: Props): ReactNode {
  const { data, onChange, context, proseOnly } = props;
  return (
    <Checked problems={monKind.check(data, context)}>
      <Card className="space-y-4">
        <NameField value={data.name} onChange={(name) => onChange({ ...data, name })} />
        {!proseOnly && <Nature {...props} />}
        <NotesField
          npc={context.npc}
          hint="For its keeper and the GM alone."
          value={data.notes}
          onChange={(notes) => onChange({ ...data, notes })}
        />
      </Card>
    </Checked>
  );
}

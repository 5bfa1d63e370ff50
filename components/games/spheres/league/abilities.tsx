"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import type { PageProps } from "@/components/games/screens";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Panel } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { CheckField, NumberField, SelectField, TextArea, TextField } from "@/components/ui/fields";
import { EditForm } from "@/components/ui/edit-form";
import { useEdit } from "@/components/ui/use-edit";
import { EFFECT_TERMS, EFFECTS, effectText, TOP_LEVEL, type Ability } from "@/lib/rules/spheres/catalogue";
import type { AbilitiesPage } from "@/lib/rules/spheres/league/pages";
import { CLASS_TERMS, CLASSES, COLOUR_MEANINGS, COLOURS, points } from "@/lib/rules/spheres/vocabulary";
import { ColourBadge } from "../parts";
import { Hierarchy } from "../sheet/hierarchy";
import { useDeed } from "../tools";

const NEW: Ability = {
  id: "",
  name: "",
  colour: "Red",
  price: 2,
  topLevel: 3,
  passive: false,
  effect: "text",
  amount: 1,
  text: "",
  withdrawn: false,
};

export default function Abilities({ data }: PageProps<AbilitiesPage>): ReactNode {
  const editor = (ability: Ability): ReactNode =>
    data.referee && (
      <Dialog
        title={ability.id ? `Edit ${ability.name}` : "New ability"}
        trigger={
          ability.id ? (
            <Button small aria-label={`Edit ${ability.name}`}>
              Edit
            </Button>
          ) : (
            <Button tone="primary">New ability</Button>
          )
        }
      >
        {(close) => <Editor initial={ability} close={close} />}
      </Dialog>
    );
  return (
    <div className="grid items-start gap-4 lg:grid-cols-[3fr_2fr]">
      <Panel
        title="Catalogue"
        note="The game's own list is lost. The starting abilities are Tamerhall's, and the GM may change them all."
        aside={editor(NEW)}
      >
        <ul className="divide-y">
          {data.catalogue.map((ability) => (
            <li key={ability.id} className="flex items-start gap-2 py-2.5">
              <div className="flex-1 space-y-1">
                <p className="flex flex-wrap items-center gap-1.5 text-sm font-semibold">
                  {ability.name} <ColourBadge colour={ability.colour} />
                  {ability.passive && <Badge>Passive</Badge>}
                  {ability.withdrawn && <Badge tone="warn">Not on sale</Badge>}
                </p>
                <p className="text-sm">{effectText(ability)}</p>
                <p className="text-xs text-muted">
                  {points(ability.price)}
                  {ability.topLevel > 1 ? ` a level, up to level ${ability.topLevel}` : ", one level"}
                </p>
              </div>
              {editor(ability)}
            </li>
          ))}
        </ul>
      </Panel>
      <div className="space-y-4">
        <Panel title="Class prices">
          <ul className="space-y-2 text-sm">
            {CLASSES.map((id) => (
              <li key={id} className="flex flex-wrap items-center gap-1.5">
                <span className="w-full font-semibold sm:w-28">{CLASS_TERMS[id].name}</span>
                <ColourBadge colour={CLASS_TERMS[id].half} /> half,{" "}
                <ColourBadge colour={CLASS_TERMS[id].double} /> double
              </li>
            ))}
          </ul>
        </Panel>
        <Panel title="Castes" note="A referee grants them. They change no number.">
          <Hierarchy />
        </Panel>
      </div>
    </div>
  );
}

function Editor({ initial, close }: { initial: Ability; close(): void }): ReactNode {
  const save = useDeed("saveAbility");
  const edit = useEdit(`ability:${useCampaign().id}:${initial.id}`, initial);
  const { value: ability, set } = edit;
  const theirs = `${initial.name}, ${initial.colour}, ${points(initial.price)} a level up to level ${initial.topLevel}. ${effectText(initial)}`;
  const send = async (): Promise<void> => {
    if (!(await edit.send((edited, seen) => save.run({ ...edited, seen })))) return;
    if (!initial.id) edit.discard();
    close();
  };
  const { amount, most } = EFFECT_TERMS[ability.effect];
  return (
    <EditForm edit={edit} theirs={() => theirs} action={save} submit="Save" onSubmit={send}>
      <TextField label="Name" maxLength={40} value={ability.name} onChange={(name) => set({ name })} />
      <SelectField
        label="Colour"
        options={COLOURS.map((value) => ({ value, label: `${value}: ${COLOUR_MEANINGS[value]}` }))}
        value={ability.colour}
        onChange={(colour) => set({ colour })}
      />
      <div className="grid grid-cols-2 gap-2">
        <NumberField
          label="Price a level"
          hint="Past purchases keep their price."
          min={1}
          value={ability.price}
          onChange={(price) => set({ price })}
        />
        <NumberField
          label="Top level"
          min={1}
          max={TOP_LEVEL}
          value={ability.topLevel}
          onChange={(topLevel) => set({ topLevel })}
        />
      </div>
      <SelectField
        label="Effect"
        options={EFFECTS.map((value) => ({ value, label: EFFECT_TERMS[value].name }))}
        value={ability.effect}
        onChange={(effect) => set({ effect })}
      />
      {amount && (
        <NumberField
          label={amount}
          min={1}
          max={most}
          value={ability.amount}
          onChange={(amount) => set({ amount })}
        />
      )}
      {ability.effect === "text" ? (
        <TextArea
          label="What it does"
          hint="The referee applies it by hand."
          maxLength={500}
          value={ability.text}
          onChange={(text) => set({ text })}
        />
      ) : (
        <p className="text-sm text-muted">{effectText(ability)}</p>
      )}
      <CheckField
        label="Passive"
        hint="Burn-Out can't bring it."
        value={ability.passive}
        onChange={(passive) => set({ passive })}
      />
      <CheckField
        label="Not on sale"
        hint="Those who have it keep it."
        value={ability.withdrawn}
        onChange={(withdrawn) => set({ withdrawn })}
      />
    </EditForm>
  );
}

"use client";

import { Pencil, Trash2, X } from "lucide-react";
import type { ReactNode } from "react";
import {
  areaLack,
  RARITIES,
  RARITY_FACES,
  RARITY_NAMES,
  type Dweller,
  type Rarity,
} from "@/lib/rules/encounters/area";
import type { Atlas, KnownArea } from "@/lib/rules/encounters/areas";
import { useCampaign } from "../campaign/context";
import { useDeedCall } from "../campaign/deed";
import { Button, ButtonLink } from "../ui/button";
import { Panel } from "../ui/card";
import { Dialog } from "../ui/dialog";
import { SelectField } from "../ui/fields";
import { useHydrated } from "../ui/form";
import { Notice, RefusalNotice } from "../ui/notice";
import { Portrait } from "../ui/portrait";
import { RuleLink } from "../ui/rule-link";
import { useTaps } from "../ui/use-taps";
import { RenameForm } from "./name-form";
import { deed, DeedButton } from "./tools";

const labelOf = ({ name, note }: Dweller): string => (note ? `${name} (${note})` : name);

function Stock({
  area,
  rarity,
  dwellers,
}: {
  area: KnownArea;
  rarity: Rarity;
  dwellers: Dweller[];
}): ReactNode {
  const taps = useTaps();
  const call = useDeedCall();
  const stock = (dwellerId: string, lives: boolean): void =>
    void taps.run((key) => call(deed("stockArea", { areaId: area.id, rarity, dwellerId, lives }), key));
  const lives = ({ id }: Dweller): boolean => area[rarity].includes(id);
  const others = dwellers
    .filter((each) => !lives(each))
    .map((each) => ({ value: each.id, label: labelOf(each) }));
  return (
    <fieldset
      aria-label={RARITY_NAMES[rarity]}
      disabled={!useHydrated()}
      className="space-y-2 rounded-xl bg-sunken p-2"
    >
      <p className="eyebrow">
        {RARITY_NAMES[rarity]} · on {RARITY_FACES[rarity]}
      </p>
      {dwellers.filter(lives).map((dweller) => (
        <div key={dweller.id} className="flex items-center gap-2 rounded-lg bg-surface p-1">
          <Portrait sheetId={dweller.id} version={dweller.picture} />
          <span className="flex-1 text-sm font-semibold">{labelOf(dweller)}</span>
          <Button
            small
            tone="quiet"
            aria-label={`Remove ${dweller.name}`}
            onClick={() => stock(dweller.id, false)}
          >
            <X size={16} />
          </Button>
        </div>
      ))}
      <SelectField
        label={`Add to ${rarity}`}
        hideLabel
        options={[{ value: "", label: "Add…" }, ...others]}
        value=""
        onChange={(id) => id && stock(id, true)}
      />
      <RefusalNotice refusal={taps.refusal} />
    </fieldset>
  );
}

export function AreaCard({ area, atlas }: { area: KnownArea; atlas: Atlas }): ReactNode {
  const { href } = useCampaign();
  const lack = areaLack(area);
  const confirm = {
    title: `Delete ${area.name}?`,
    text: "Those who live there are not deleted, nor is its page if you have written on it.",
    submit: "Delete",
  };
  const rename = (
    <Button small tone="quiet" aria-label={`Rename ${area.name}`}>
      <Pencil size={16} />
    </Button>
  );
  const tools = (
    <>
      <ButtonLink small href={`${href}/world/${area.id}`} aria-label={`The page of ${area.name}`}>
        Its page
      </ButtonLink>
      <Dialog title="Rename the area" trigger={rename}>
        {(close) => (
          <RenameForm
            request={(name) => deed("nameArea", { areaId: area.id, name })}
            name={area.name}
            onDone={close}
          />
        )}
      </Dialog>
      <DeedButton
        small
        tone="quiet"
        aria-label={`Delete ${area.name}`}
        deed="deleteArea"
        input={{ areaId: area.id }}
        confirm={confirm}
      >
        <Trash2 size={16} />
      </DeedButton>
    </>
  );
  return (
    <Panel title={area.name} aside={tools}>
      <div className="grid items-start gap-2 sm:grid-cols-3">
        {RARITIES.map((rarity) => (
          <Stock key={rarity} area={area} rarity={rarity} dwellers={atlas.dwellers} />
        ))}
      </div>
      {lack && (
        <Notice tone="warn">
          {lack} <RuleLink rule={atlas.rule} />
        </Notice>
      )}
    </Panel>
  );
}

"use client";

import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import type { PanelProps } from "@/components/games/screens";
import { Button } from "@/components/ui/button";
import { Panel } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { pick, type NamedField } from "@/lib/rules/core/choice";
import type { PokemonPanel as Data } from "@/lib/rules/voltage/campaign/pages";
import { isHurt, MAX_LEVEL, type Pokemon } from "@/lib/rules/voltage/sheets/pokemon-data";
import { LOYALTY_TEXT } from "@/lib/rules/voltage/vocabulary";
import { REASON } from "./reason";
import { ShopPanel } from "./shop";
import { DeedButton, DeedDialog } from "../tools";

// It brings the Pokédex with it.
const LevelForm = dynamic(() => import("./level-form"), { loading: () => null });

function loyaltyField(initial: string): NamedField<"loyalty"> {
  const options = Object.entries(LOYALTY_TEXT).map(([value, detail]) => ({ value, label: value, detail }));
  return { kind: "pick", name: "loyalty", label: "Loyalty", options, initial };
}

function Capture({
  sheetId,
  pokemon,
  catchers,
}: {
  sheetId: string;
  pokemon: Pokemon;
  catchers: { id: string; name: string }[];
}): ReactNode {
  if (catchers.length === 0)
    return <p className="text-sm text-muted">Approve a player&apos;s Trainer, and they can catch it.</p>;
  const fields: NamedField<"trainerId" | "name" | "level" | "loyalty" | "keepWild">[] = [
    pick(
      "trainerId",
      "Caught by",
      catchers.map(({ id, name }) => ({ value: id, label: name })),
    ),
    { kind: "text", name: "name", label: "Name", maxLength: 60, initial: pokemon.name },
    { kind: "number", name: "level", label: "Level", min: 1, max: MAX_LEVEL, initial: pokemon.level },
    loyaltyField(pokemon.loyalty),
    {
      kind: "flag",
      name: "keepWild",
      label: "It is one of many",
      hint: "The Trainer gets a copy, and this sheet stays wild.",
    },
  ];
  return (
    <DeedDialog
      primary
      label="Capture"
      deed="capture"
      fixed={{ sheetId, trainerId: "" }}
      fields={fields}
      submit="Hand it over"
    />
  );
}

export default function PokemonPanel({ sheet, data: { shop, gm } }: PanelProps<Pokemon, Data>): ReactNode {
  const sheetId = sheet.id;
  return (
    <div className="space-y-4 print:hidden">
      {gm && (
        <Panel title="For the GM">
          <div className="flex flex-wrap items-center gap-2">
            {gm.catchers && <Capture sheetId={sheetId} pokemon={gm.pokemon} catchers={gm.catchers} />}
            <Dialog title={`Level up ${gm.pokemon.name}`} trigger={<Button>Level up or evolve</Button>}>
              {(close) => <LevelForm sheetId={sheetId} pokemon={gm.pokemon} own={gm.own} onDone={close} />}
            </Dialog>
            <DeedDialog
              label="Change Loyalty"
              deed="loyalty"
              fixed={{ sheetId }}
              fields={[loyaltyField(gm.pokemon.loyalty), REASON]}
              submit="Change it"
            >
              {gm.pokemon.need && <p className="text-sm">Its Need: {gm.pokemon.need}</p>}
            </DeedDialog>
            {isHurt(gm.pokemon) && (
              <DeedButton deed="rest" input={{ sheetId }}>
                Rest
              </DeedButton>
            )}
          </div>
        </Panel>
      )}
      {shop && <ShopPanel sheetId={sheetId} shop={shop} />}
    </div>
  );
}

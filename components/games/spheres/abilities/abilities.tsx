"use client";

import type { ReactNode } from "react";
import type { PageProps } from "@/components/games/screens";
import { ReadBack } from "@/components/parts/read-back";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Panel } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { effectText, partsOf } from "@/lib/rules/spheres/abilities/workings";
import type { Ability } from "@/lib/rules/spheres/catalogue";
import type { AbilitiesPage } from "@/lib/rules/spheres/league/pages";
import { CLASS_TERMS, CLASSES, points } from "@/lib/rules/spheres/vocabulary";
import { ColourBadge } from "../parts";
import { Hierarchy } from "../sheet/hierarchy";
import { AbilityEditor } from "./ability-editor";
import { MarkPenalties } from "./mark-penalties";
import { TryIt } from "./try-it";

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
        {(close) => <AbilityEditor initial={ability} close={close} />}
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
              {editor(ability) ||
                (partsOf(ability).length > 0 && (
                  <Dialog
                    title={`Try ${ability.name}`}
                    trigger={
                      <Button small aria-label={`Try ${ability.name}`}>
                        Try it
                      </Button>
                    }
                  >
                    {() => (
                      <ReadBack lines={[effectText(ability)]}>
                        <TryIt ability={ability} />
                      </ReadBack>
                    )}
                  </Dialog>
                ))}
            </li>
          ))}
        </ul>
      </Panel>
      <div className="space-y-4">
        <MarkPenalties penalties={data.penalties} referee={data.referee} />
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

"use client";

import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Panel } from "@/components/ui/card";
import { NumberField, TextField } from "@/components/ui/fields";
import { ProblemsFor, useProblems } from "@/components/ui/problems";
import { effectText } from "@/lib/rules/spheres/abilities/workings";
import type { Ability } from "@/lib/rules/spheres/catalogue";
import { levelOf, withLevel, type Build } from "@/lib/rules/spheres/sheets/build";
import type { Terms } from "@/lib/rules/spheres/sheets/terms";
import { CLASS_TERMS, figure, points, type ClassId } from "@/lib/rules/spheres/vocabulary";
import { ColourBadge } from "../parts";

function PriceBadge({ ability, classId }: { ability: Ability; classId: ClassId }): ReactNode {
  const { half, double } = CLASS_TERMS[classId];
  const price = `${figure(ability.price)} a level`;
  if (ability.colour === half) return <Badge tone="good">{price}, halved</Badge>;
  return ability.colour === double ? <Badge tone="warn">{price}, doubled</Badge> : <Badge>{price}</Badge>;
}

interface Props {
  data: Build;
  terms: Terms;
  change(next: Build): void;
}

export function AbilityFields({ data, terms, change }: Props): ReactNode {
  const outdated = useProblems("abilities").length > 0 && terms.draft;
  const listed = terms.catalogue.filter(
    ({ id, withdrawn }) => !withdrawn || terms.movingIn || levelOf(data, id) > 0,
  );
  return (
    <Panel
      title="Abilities"
      aside={
        outdated && (
          <Button small onClick={() => change(data)}>
            Use today&apos;s prices
          </Button>
        )
      }
    >
      <ProblemsFor field="abilities" />
      <ul className="divide-y">
        {listed.map((ability) => {
          const owned = data.abilities.find(({ id }) => id === ability.id);
          const setTool = (tool: string): void =>
            change({
              ...data,
              abilities: data.abilities.map((each) => (each === owned ? { ...each, tool } : each)),
            });
          return (
            <li key={ability.id} className="flex flex-wrap items-start gap-x-4 gap-y-2 py-2.5">
              <div className="flex-1 basis-56 space-y-1">
                <p className="flex flex-wrap items-center gap-1.5 text-sm font-semibold">
                  {ability.name} <ColourBadge colour={ability.colour} />{" "}
                  <PriceBadge ability={ability} classId={data.class} />
                </p>
                <p className="text-xs text-muted">{effectText(ability, owned?.level)}</p>
                {owned && terms.kind === "monster" && (
                  <TextField
                    label={`Tamer's tool that gives ${ability.name}`}
                    hint="Leave it empty if this is the monster's own."
                    maxLength={60}
                    value={owned.tool}
                    onChange={setTool}
                  />
                )}
              </div>
              <NumberField
                label={`${ability.name} level`}
                hideLabel
                className="w-36"
                max={ability.topLevel}
                hint={owned && `Costs ${points(owned.paid)}`}
                value={owned?.level ?? 0}
                onChange={(level) =>
                  change(withLevel(data, ability, Math.max(0, Math.min(ability.topLevel, level))))
                }
              />
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}

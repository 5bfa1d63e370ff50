"use client";

import { ChevronLeft } from "lucide-react";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { ButtonLink } from "@/components/ui/button";
import { Empty, Panel } from "@/components/ui/card";
import { Portrait } from "@/components/ui/portrait";
import { RowLink, Rows } from "@/components/ui/rows";
import type { History } from "@/lib/rules/spheres/league/history";
import { figure, points } from "@/lib/rules/spheres/vocabulary";
import { StepChart } from "../step-chart";
import { Results, tallyText } from "./results";

export function CharacterHistory({ history }: { history: History }): ReactNode {
  const { href } = useCampaign();
  const { id, name, player, tally, rivalries, results } = history;
  const [first, last] = [history.points[0]?.total ?? 0, history.points.at(-1)?.total ?? 0];
  const links = (
    <>
      <ButtonLink small href={`${href}/g/league`}>
        <ChevronLeft size={14} aria-hidden /> Standings
      </ButtonLink>
      <ButtonLink small href={`${href}/sheets/${id}`}>
        Its sheet
      </ButtonLink>
    </>
  );
  return (
    <div className="grid items-start gap-4 lg:grid-cols-2">
      <div className="space-y-4">
        <Panel
          title={
            <span className="flex items-center gap-2 text-lg">
              <Portrait sheetId={id} /> {name}
            </span>
          }
          note={`Played by ${player}. ${points(last)}; ${tallyText(tally)}.`}
          aside={links}
        >
          <StepChart
            summary={`${name}'s points went from ${figure(first)} to ${figure(last)}.`}
            moments={history.points.map(({ at, total }) => ({ at, value: total }))}
          >
            Total points: spent, stored and earmarked
          </StepChart>
        </Panel>
        <Panel title="Head to head" note="Official battles against other characters.">
          {rivalries.length === 0 && <Empty>None yet. Issue a challenge from the League page.</Empty>}
          <Rows>
            {rivalries.map((rivalry) => (
              <RowLink
                key={rivalry.id}
                href={`${href}/g/league?character=${rivalry.id}`}
                title={rivalry.name}
                aside={tallyText(rivalry)}
              />
            ))}
          </Rows>
        </Panel>
      </div>
      <Results title="Battles" results={results} />
    </div>
  );
}

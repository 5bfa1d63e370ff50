"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { Empty, Panel } from "@/components/ui/card";
import { RowLink, Rows } from "@/components/ui/rows";
import { Ago } from "@/components/ui/time";
import { resultText } from "@/lib/rules/spheres/league/result-text";
import type { Result } from "@/lib/rules/spheres/league/results";
import type { Tally } from "@/lib/rules/spheres/league/tally";
import { points } from "@/lib/rules/spheres/vocabulary";

const KINDS = { official: "Official", unofficial: "Unofficial", tournament: "Tournament" };

export function tallyText({ wins, losses, draws }: Tally): string {
  return `${wins} won, ${losses} lost${draws > 0 ? `, ${draws} drawn` : ""}`;
}

export function Results({ title, results }: { title: string; results: Result[] }): ReactNode {
  const { href } = useCampaign();
  return (
    <Panel title={title}>
      {results.length === 0 && (
        <Empty>A challenge or a tournament match is listed here once its result is confirmed.</Empty>
      )}
      <Rows>
        {results.map((result) => {
          const gains = result.sides.flatMap(({ characters }) => characters).filter(({ gain }) => gain > 0);
          return (
            <RowLink key={result.id} href={`${href}/p/${result.id}`} title={resultText(result)}>
              {[
                KINDS[result.kind],
                result.rounds > 0 && points(result.rounds, "round"),
                gains.map(({ name, gain }) => `${name} +${gain}`).join(", "),
              ]
                .filter(Boolean)
                .join(" · ")}{" "}
              · <Ago at={result.at} />
            </RowLink>
          );
        })}
      </Rows>
    </Panel>
  );
}

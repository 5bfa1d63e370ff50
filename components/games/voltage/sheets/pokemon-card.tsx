import type { ReactNode } from "react";
import type { CardProps } from "@/components/games/screens";
import { Bar } from "@/components/ui/bar";
import { Details } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { RuleLink } from "@/components/ui/rule-link";
import { currentStats, type Pokemon } from "@/lib/rules/voltage/sheets/pokemon-data";
import {
  ASSIST_TEXT,
  LOYALTIES,
  LOYALTY_TEXT,
  type Loyalty,
  STAT_NAMES,
  STATS,
  STYLE_TEXT,
  styleName,
  TYPE_COLORS,
  type Move,
} from "@/lib/rules/voltage/vocabulary";
import { TypeList, TypePill } from "../pieces";

function StatBars({ data }: { data: Pokemon }): ReactNode {
  const now = currentStats(data);
  const others = STATS.filter((stat) => stat !== "hp");
  const scale = Math.max(7, ...others.map((stat) => data.stats[stat]));
  return (
    <div role="group" aria-label="Stats" className="grid grid-cols-2 gap-x-5 gap-y-2 sm:grid-cols-3">
      <Bar label="HP" value={now.hp} max={data.stats.hp} />
      {others.map((stat) => (
        <Bar
          key={stat}
          label={STAT_NAMES[stat]}
          tone="accent"
          value={now[stat]}
          max={scale}
          text={data.damage[stat] > 0 ? `${now[stat]} / ${data.stats[stat]}` : String(now[stat])}
        />
      ))}
    </div>
  );
}

function MoveTile({ move }: { move: Move }): ReactNode {
  return (
    <li className="rounded-xl border border-l-4 p-2.5" style={{ borderLeftColor: TYPE_COLORS[move.type] }}>
      <p className="flex items-center justify-between gap-2 font-bold">
        {move.name} <TypePill type={move.type} />
      </p>
      <p className="text-sm">{[move.category, styleName(move)].filter(Boolean).join(" · ")}</p>
      {move.style && <p className="text-xs text-muted">{STYLE_TEXT[move.style]}</p>}
    </li>
  );
}

function LoyaltyLadder({ loyalty }: { loyalty: Loyalty }): ReactNode {
  return (
    <details>
      <summary>
        <strong>{loyalty}:</strong> {LOYALTY_TEXT[loyalty]}
      </summary>
      <ol className="mt-1 space-y-0.5 text-xs text-muted">
        {LOYALTIES.map((each) => (
          <li key={each}>
            <strong>{each}:</strong> {LOYALTY_TEXT[each]}
          </li>
        ))}
      </ol>
    </details>
  );
}

export default function PokemonCard({ sheet: { data }, concealed }: CardProps<Pokemon>): ReactNode {
  return (
    <>
      {!concealed && <TypeList large types={data.types} />}
      <StatBars data={data} />
      {concealed ? (
        <Notice>
          Its types, Moves, Weaknesses and Resistances are for you to find out in battle.{" "}
          <RuleLink rule="voltage.testing" />
        </Notice>
      ) : (
        <>
          <ul aria-label="Moves" className="grid gap-2 sm:grid-cols-2">
            {data.moves.map((move, index) => (
              <MoveTile key={index} move={move} />
            ))}
          </ul>
          <Details
            items={[
              ["Weak to", data.weak.length > 0 ? <TypeList key="weak" types={data.weak} /> : "Nothing"],
              ["Resists", <TypeList key="resist" types={data.resist} />],
            ]}
          />
        </>
      )}
      <Details
        items={[
          [
            "Assists",
            data.assists.map(({ name, rank }) => `${name} ${rank}: ${ASSIST_TEXT[name]}`).join("\n"),
          ],
          ["Loyalty", <LoyaltyLadder key="loyalty" loyalty={data.loyalty} />],
          ["Demeanor", data.demeanor],
          ["Need", data.need],
          ["Quirk", data.quirk],
          ["Notes", data.notes],
        ]}
      />
    </>
  );
}

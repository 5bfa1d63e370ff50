"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { Badge } from "@/components/ui/badge";
import { Bar } from "@/components/ui/bar";
import { Details } from "@/components/ui/card";
import { isUnfinished } from "@/lib/rules/core/sheet";
import { bodyOf, isNearDeath } from "@/lib/rules/portal/body";
import { modesOf, type Character } from "@/lib/rules/portal/character";
import { healthOf, maxHealthOf } from "@/lib/rules/portal/sheet-health";
import { STAT_NAMES, STATS } from "@/lib/rules/portal/stats";
import { itemLines, passiveLines } from "@/lib/rules/portal/wording";
import type { CardProps } from "../screens";
import { NewCharacterOffer } from "./new-character";
import { PrimeNote } from "./prime-note";
import { TechniqueList } from "./technique-list";

function Entries({
  title,
  entries,
}: {
  title: string;
  entries: { name: string; note?: string; lines: string[] }[];
}): ReactNode {
  if (entries.length === 0) return null;
  return (
    <section className="space-y-1">
      <h2 className="eyebrow">{title}</h2>
      <ul className="space-y-1 text-sm">
        {entries.map(({ name, note, lines }, index) => (
          <li key={index}>
            <b>{name}</b> <span className="text-muted">{note}</span>
            {lines.map((line, place) => (
              <p key={place}>{line}</p>
            ))}
          </li>
        ))}
      </ul>
    </section>
  );
}

export default function CharacterCard({ sheet, context }: CardProps<Character>): ReactNode {
  const { me } = useCampaign();
  const { data, status } = sheet;
  const modes = modesOf(data);
  return (
    <>
      {status === "dead" && sheet.ownerId === me.id && <NewCharacterOffer name={data.name} />}
      <Bar label="Health left" value={healthOf(data)} max={maxHealthOf(data)} />
      {status === "approved" && isNearDeath(bodyOf(sheet, "", context.options)) && (
        <Badge tone="bad">Near Death: any damage kills</Badge>
      )}
      <dl className="grid gap-2 sm:grid-cols-3">
        {STATS.map((stat) => (
          <div
            key={stat}
            className="flex items-center justify-between gap-2 rounded-xl border px-3 py-2 sm:block"
          >
            <dt className="eyebrow">{STAT_NAMES[stat]}</dt>
            <dd className="flex shrink-0 flex-wrap items-center gap-x-2">
              <span className="text-2xl font-extrabold tabular-nums">{data.stats[stat]}</span>{" "}
              <PrimeNote value={data.stats[stat]} creating={isUnfinished(sheet)} />
            </dd>
          </div>
        ))}
      </dl>
      {modes.length > 0 && (
        <section className="space-y-1">
          <h2 className="eyebrow">Techniques</h2>
          <TechniqueList modes={modes} inPlay={status === "approved"} />
        </section>
      )}
      <Entries
        title="Passives"
        entries={data.passives.map((each) => ({ name: each.name, lines: passiveLines(each) }))}
      />
      <Entries
        title="Inventory"
        entries={data.inventory.map((each) => ({
          name: each.name,
          note: each.description,
          lines: itemLines(each),
        }))}
      />
      <Details
        items={[
          ["Background", data.background],
          ["Info", data.info],
          ["Notes", data.notes],
        ]}
      />
    </>
  );
}

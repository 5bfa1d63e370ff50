"use client";

import { useState, type ReactNode } from "react";
import { SelectField } from "@/components/ui/fields";
import { foesOf, isUp } from "@/lib/rules/spheres/battle/fighter";
import { stanceTable } from "@/lib/rules/spheres/battle/preview";
import type { Fighter, View } from "@/lib/rules/spheres/battle/types";
import { figure, STANCES } from "@/lib/rules/spheres/vocabulary";

function Who({
  label,
  among,
  value,
  onChange,
}: {
  label: string;
  among: Fighter[];
  value: string;
  onChange(id: string): void;
}): ReactNode {
  if (among.length < 2) return null;
  const options = among.map(({ id, name }) => ({ value: id, label: name }));
  return <SelectField label={label} className="flex-1" options={options} value={value} onChange={onChange} />;
}

/** What each of my stances would deal and take against each of theirs, from public numbers alone. */
export function StanceTable({ view }: { view: View }): ReactNode {
  const { fighters, chosen } = view.board;
  const [picked, setPicked] = useState({ me: "", foe: "" });
  const mine = fighters.filter((fighter) => isUp(fighter) && view.viewer.seats.includes(fighter.seat));
  const me =
    mine.find(({ id }) => id === picked.me) ?? mine.find(({ id }) => !chosen.includes(id)) ?? mine[0];
  const foes = me ? foesOf(fighters, me) : [];
  const foe = foes.find(({ id }) => id === picked.foe) ?? foes[0];
  if (!me || !foe) return null;
  return (
    <details open className="rounded-2xl border bg-surface px-3 py-2">
      <summary className="py-1 text-sm font-semibold">
        {me.name} against {foe.name}, this round
      </summary>
      <div className="flex gap-2">
        <Who label="Mine" among={mine} value={me.id} onChange={(id) => setPicked({ ...picked, me: id })} />
        <Who
          label="Theirs"
          among={foes}
          value={foe.id}
          onChange={(id) => setPicked({ ...picked, foe: id })}
        />
      </div>
      <table className="mt-1 w-full table-fixed text-center text-xs tabular-nums">
        <caption className="caption-bottom pt-1 text-muted">
          Damage that you <span className="font-semibold text-good">deal</span> /{" "}
          <span className="font-semibold text-bad">take</span>, if they attack you.
        </caption>
        <thead>
          <tr className="text-muted">
            <th scope="col" className="w-24 text-left font-medium">
              You \ They
            </th>
            {STANCES.map((stance) => (
              <th key={stance} scope="col" className="py-1">
                {stance}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {stanceTable(view.options, me, foe).map(({ label, cells }) => (
            <tr key={label} className="border-t">
              <th scope="row" className="py-1 text-left font-medium">
                {label}
              </th>
              {cells.map(({ deals, takes }, index) => (
                <td key={index} className="font-semibold">
                  <span className="sr-only">deal </span>
                  <span className={deals > 0 ? "text-good" : "text-muted"}>{figure(deals)}</span> /{" "}
                  <span className="sr-only">take </span>
                  <span className={takes > 0 ? "text-bad" : "text-muted"}>{figure(takes)}</span>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

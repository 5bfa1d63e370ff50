"use client";

import { Copy, X } from "lucide-react";
import { Suspense, type ReactNode } from "react";
import type { BattleSetup } from "@/lib/rules/core/battle/types";
import type { SheetTile } from "@/lib/server/verbs/sheets/list";
import { GameSlot } from "../games/game-slot";
import { Button } from "../ui/button";
import { Card, Empty } from "../ui/card";
import { SelectField, TextField } from "../ui/fields";
import { Portrait } from "../ui/portrait";

type Side = BattleSetup["sides"][number];

interface Props {
  side: Side;
  number: number;
  layout: unknown;
  /** Where a new combatant of this side starts. */
  placement: unknown;
  sheets: (SheetTile & { engaged: boolean })[];
  /** Why a sheet can't be added, if it can't. */
  barred(sheet: SheetTile & { engaged: boolean }): string | undefined;
  onChange(side: Side): void;
  onRemove?(): void;
}

export function SideEditor({
  side,
  number,
  layout,
  placement,
  sheets,
  barred,
  onChange,
  onRemove,
}: Props): ReactNode {
  const { entries } = side;
  const setEntries = (next: Side["entries"]): void => onChange({ ...side, entries: next });
  const options = sheets.map((sheet) => ({
    value: sheet.id,
    label: `${sheet.name} (${[sheet.owner ?? "NPC", barred(sheet)].filter(Boolean).join(", ")})`,
    disabled: barred(sheet) !== undefined,
  }));
  return (
    <Card role="group" aria-label={`Side ${number}`} className="space-y-3">
      <div className="flex items-end gap-2">
        <TextField
          className="flex-1"
          label={`Name of side ${number}`}
          value={side.name}
          onChange={(name) => onChange({ ...side, name })}
        />
        {onRemove && (
          <Button tone="quiet" aria-label={`Remove side ${number}`} onClick={onRemove}>
            <X size={16} />
          </Button>
        )}
      </div>
      {entries.length === 0 && <Empty>Nobody yet. Add a combatant below.</Empty>}
      {entries.map((entry, index) => {
        const sheet = sheets.find(({ id }) => id === entry.sheetId);
        if (!sheet) return null;
        const place = (next: unknown): void => setEntries(entries.with(index, { ...entry, placement: next }));
        return (
          <div key={index} role="group" aria-label={sheet.name} className="space-y-2 rounded-xl border p-2">
            <div className="flex items-center gap-2">
              <Portrait sheetId={sheet.id} version={sheet.portraitVersion} />
              <div className="flex-1">
                <p className="truncate text-sm font-bold">{sheet.name}</p>
                <p className="truncate text-xs text-muted">{sheet.summary.line}</p>
              </div>
              {sheet.owner === null && (
                <Button
                  small
                  tone="quiet"
                  aria-label={`Add a copy of ${sheet.name}`}
                  onClick={() => setEntries(entries.toSpliced(index, 0, entry))}
                >
                  <Copy size={16} />
                </Button>
              )}
              <Button
                small
                tone="quiet"
                aria-label={`Remove ${sheet.name}`}
                onClick={() => setEntries(entries.toSpliced(index, 1))}
              >
                <X size={16} />
              </Button>
            </div>
            {/* Or the whole form would wait for its script, and a change made meanwhile would drop this entry. */}
            <Suspense>
              <GameSlot
                slot="placement"
                props={{
                  layout,
                  placement: entry.placement,
                  onChange: place,
                  name: sheet.name,
                  sheetKind: sheet.kind,
                }}
              />
            </Suspense>
          </div>
        );
      })}
      <SelectField
        label={`Add to side ${number}`}
        options={[{ value: "", label: "Choose a combatant…" }, ...options]}
        value=""
        onChange={(sheetId) => setEntries([...entries, { sheetId, placement }])}
      />
    </Card>
  );
}

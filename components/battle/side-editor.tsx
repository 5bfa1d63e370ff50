"use client";

import { Copy, UsersRound, X } from "lucide-react";
import { Suspense, type ReactNode } from "react";
import type { BattleSetup } from "@/lib/rules/core/battle/types";
import type { Team } from "@/lib/rules/play/teams";
import type { SheetTile } from "@/lib/server/verbs/sheets/list";
import type { OpponentTerms } from "@/lib/server/verbs/world/npcs";
import { GameSlot } from "../games/game-slot";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { Card, Empty } from "../ui/card";
import { SelectField, TextField } from "../ui/fields";
import { Portrait } from "../ui/portrait";
import { QuickOpponents } from "../world/npc-buttons";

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
  teams: Team[];
  opponents: OpponentTerms | null;
  onChange(side: Side): void;
  onRemove?(): void;
}

/** A sheet's first bar is its health. */
function hurtText({ summary }: SheetTile): string | undefined {
  const [bar] = summary.bars ?? [];
  if (!bar || bar.value >= bar.max) return undefined;
  return `${bar.value === 0 ? "down" : "hurt"}: ${bar.label} ${bar.value} of ${bar.max}`;
}

export function SideEditor({
  side,
  number,
  layout,
  placement,
  sheets,
  barred,
  teams,
  opponents,
  onChange,
  onRemove,
}: Props): ReactNode {
  const { entries } = side;
  const setEntries = (next: Side["entries"]): void => onChange({ ...side, entries: next });
  const options = sheets.map((sheet) => ({
    value: sheet.id,
    label: `${sheet.name} (${[sheet.owner ?? "NPC", barred(sheet), hurtText(sheet)].filter(Boolean).join(", ")})`,
    disabled: barred(sheet) !== undefined,
  }));
  const isFree = ({ sheetId }: Team["members"][number]): boolean =>
    !entries.some((entry) => entry.sheetId === sheetId) &&
    sheets.some((sheet) => sheet.id === sheetId && !barred(sheet));
  const add = (members: Team["members"]): void =>
    setEntries([
      ...entries,
      ...members.map(({ sheetId, reserve }) => ({ sheetId, placement: reserve ?? placement })),
    ]);
  const party = teams.flatMap(({ npc, members }) => (npc ? [] : members.filter(isFree)));
  const npcTeams = teams.filter(({ npc, members }) => npc && members.some(isFree));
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
      {entries.length === 0 && <Empty>Nobody yet. Add a combatant below, or the party.</Empty>}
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
                {hurtText(sheet) && <Badge tone="bad">{hurtText(sheet)}</Badge>}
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
        onChange={(sheetId) => add([{ sheetId }])}
      />
      {npcTeams.length > 0 && (
        <SelectField
          label={`Add an NPC's team to side ${number}`}
          hideLabel
          options={[
            { value: "", label: "Add an NPC's team…" },
            ...npcTeams.map(({ id, name }) => ({ value: id, label: `${name}'s team` })),
          ]}
          value=""
          onChange={(id) => add(npcTeams.find((team) => team.id === id)?.members.filter(isFree) ?? [])}
        />
      )}
      <div className="flex flex-wrap gap-1.5">
        {party.length > 0 && (
          <Button small onClick={() => add(party)}>
            <UsersRound size={14} aria-hidden /> Add the party
          </Button>
        )}
        {opponents && (
          <QuickOpponents
            small
            terms={opponents}
            onMade={(ids) => add(ids.map((sheetId) => ({ sheetId })))}
          />
        )}
      </div>
    </Card>
  );
}

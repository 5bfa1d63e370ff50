"use client";

import { Plus } from "lucide-react";
import { useRouter, useSearchParams } from "next/navigation";
import { useState, type ReactNode } from "react";
import { startBattleAction } from "@/app/actions/procedures";
import type { BattleSetup } from "@/lib/rules/core/battle/types";
import type { Team } from "@/lib/rules/play/teams";
import type { SheetTile } from "@/lib/server/verbs/sheets/list";
import type { OpponentTerms } from "@/lib/server/verbs/world/npcs";
import { useCampaign } from "../campaign/context";
import { GameSlot } from "../games/game-slot";
import { ActionButton } from "../ui/action-button";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { CheckField, TextField } from "../ui/fields";
import { useHydrated } from "../ui/form";
import { RefusalNotice } from "../ui/notice";
import { useAction } from "../ui/use-action";
import { useDraft } from "../ui/use-draft";
import { FitPanel } from "./fit-panel";
import { OddsPanel } from "./odds-panel";
import { SaveFight, type Preparing } from "./save-fight";
import { SideEditor } from "./side-editor";

interface Props {
  label: string;
  layout: unknown;
  layoutData: unknown;
  /** The starting place for each side, which is also the most sides that there can be. */
  placements: unknown[];
  sheets: (SheetTile & { engaged: boolean })[];
  teams: Team[];
  opponents: OpponentTerms | null;
  /** The pages and scenes that a fight can be saved on. */
  places: { id: string; title: string }[];
  preparing?: Preparing;
  /** The prepared fight that is being edited. */
  saved?: BattleSetup;
}

const SIDE_NAMES = ["Blue", "Red", "Green", "Purple", "Gold", "Teal"];
const newSide = (index: number): BattleSetup["sides"][number] => ({
  name: SIDE_NAMES[index] ?? `Side ${index + 1}`,
  entries: [],
});

export function BattleSetupForm(props: Props): ReactNode {
  const { label, layout, layoutData, placements, sheets, teams, opponents, places, preparing, saved } = props;
  const { id: campaignId, href, hasComputer } = useCampaign();
  const router = useRouter();
  const sceneId = useSearchParams().get("scene") ?? undefined;
  const action = useAction();
  const [fittings, setFittings] = useState(0);
  const draft = useDraft<BattleSetup>(`battle-setup:${preparing?.fightId ?? preparing?.on ?? campaignId}`, {
    title: "",
    practice: false,
    layout,
    sides: [newSide(0), newSide(1)],
    ...saved,
  });
  const change = draft.set;
  // A sheet may have left play since it was added.
  const sides = draft.value.sides.map((side) => ({
    ...side,
    entries: side.entries.filter(({ sheetId }) => sheets.some(({ id }) => id === sheetId)),
  }));
  const setup = { quickStart: true, ...draft.value, sides };
  const { practice } = setup;
  const changeLayout = (next: unknown, move = (placement: unknown): unknown => placement): void =>
    change({
      layout: next,
      sides: sides.map((side) => ({
        ...side,
        entries: side.entries.map((entry) => ({ ...entry, placement: move(entry.placement) })),
      })),
    });
  const barred = (sheet: Props["sheets"][number]): string | undefined => {
    if (practice) return undefined;
    if (sheet.engaged && !preparing) return "busy elsewhere";
    const taken =
      sheet.owner !== null && sides.some((side) => side.entries.some((entry) => entry.sheetId === sheet.id));
    return taken ? "already here" : undefined;
  };
  const start = async (): Promise<void> => {
    const done = await draft.send(() =>
      action.run((key) => startBattleAction({ campaignId, setup, sceneId, key })),
    );
    if (done) router.push(sceneId ? `${href}/journal/${sceneId}` : `${href}/p/${done.procedureId}`);
  };
  // Not a <form>: a game's layout editor may hold forms of its own.
  return (
    <fieldset disabled={!useHydrated()} className="space-y-4">
      <Card className="space-y-2">
        <TextField
          label="Title"
          hint="Everyone reads it. Left empty, it names the first on each side whom all can see."
          value={setup.title}
          onChange={(title) => change({ title })}
        />
        <CheckField
          label="Practice"
          hint="Nothing is written to the sheets or the ledger."
          value={practice}
          onChange={(on) => change({ practice: on })}
        />
        <CheckField
          label="Quick start"
          hint="It waits only for those who may have something to decide before round 1, and for a day at most. Untick it to have everyone tap Ready."
          value={setup.quickStart}
          onChange={(quickStart) => change({ quickStart })}
        />
      </Card>
      <GameSlot
        slot="layout"
        props={{
          layout: setup.layout,
          data: layoutData,
          onChange: changeLayout,
        }}
      />
      <div className="grid items-start gap-4 md:grid-cols-2">
        {sides.map((side, index) => (
          <SideEditor
            key={index}
            {...{ side, sheets, barred, teams, opponents }}
            number={index + 1}
            layout={setup.layout}
            placement={placements[index]}
            onChange={(next) => change({ sides: sides.with(index, next) })}
            onRemove={sides.length > 2 ? () => change({ sides: sides.toSpliced(index, 1) }) : undefined}
          />
        ))}
      </div>
      {hasComputer && opponents && (
        <FitPanel setup={setup} onChanged={() => setFittings((count) => count + 1)} />
      )}
      {hasComputer && (
        <OddsPanel key={JSON.stringify([setup.layout, sides, practice, fittings])} setup={setup} />
      )}
      {places.length > 0 && <SaveFight {...{ setup, preparing, places }} onSaved={draft.discard} />}
      <RefusalNotice refusal={action.refusal} />
      <div className="flex flex-wrap gap-2">
        <Button tone={preparing ? "plain" : "primary"} aria-busy={action.busy} onClick={start}>
          Open the {label.toLowerCase()}
        </Button>
        <Button
          disabled={sides.length >= placements.length}
          onClick={() => change({ sides: [...sides, newSide(sides.length)] })}
        >
          <Plus size={16} aria-hidden /> Add a side
        </Button>
        {draft.begun && (
          <ActionButton
            tone="quiet"
            run={async () => draft.discard()}
            confirm={{ title: "Start afresh?", text: "This set-up is thrown away.", submit: "Start afresh" }}
          >
            Start afresh
          </ActionButton>
        )}
      </div>
    </fieldset>
  );
}

"use client";

import { ArrowDownUp, Plus, X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { moveDwellerAction, stockPlaceAction } from "@/app/actions/world";
import { must } from "@/lib/rules/core/json";
import { RARITIES, RARITY_FACES, RARITY_NAMES, type Rarity } from "@/lib/rules/encounters/area";
import type { TableView } from "@/lib/rules/encounters/stock";
import type { OpponentTerms } from "@/lib/server/verbs/world/npcs";
import type { PlaceTable } from "@/lib/server/verbs/world/tables";
import { useCampaign } from "../campaign/context";
import { useDiceDeeds } from "../campaign/dice-deed";
import { deed } from "../encounters/tools";
import { Button } from "../ui/button";
import { Panel } from "../ui/card";
import { Form, useHydrated } from "../ui/form";
import { Link } from "../ui/link";
import { Notice, RefusalNotice } from "../ui/notice";
import { RuleLink } from "../ui/rule-link";
import { useAction } from "../ui/use-action";
import { useDraft } from "../ui/use-draft";
import { useTaps } from "../ui/use-taps";
import { KindsField, StrengthField } from "./kinds-field";
import { useStage } from "./stage";

function StockForm({ pageId, terms }: { pageId: string; terms: OpponentTerms }): ReactNode {
  const action = useAction();
  const { strengths } = terms;
  const { value, set, send } = useDraft(`stock:${pageId}`, {
    names: "",
    least: strengths.usual,
    most: strengths.usual,
  });
  const stock = (): Promise<unknown> =>
    send(
      (sent) => action.run((key) => stockPlaceAction({ pageId, ...sent, key })),
      ({ least, most }) => ({ least, most }),
    );
  return (
    <Form action={action} submit="Add to the table" onSubmit={stock}>
      <KindsField
        label="Who lives here"
        terms={terms}
        value={value.names}
        onChange={(names) => set({ names })}
      />
      <div className="grid max-w-md grid-cols-2 gap-3">
        <StrengthField
          label={`${strengths.label} from`}
          strengths={strengths}
          value={value.least}
          onChange={(least) => set({ least, most: Math.max(least, value.most) })}
        />
        <StrengthField
          label={`${strengths.label} up to`}
          strengths={strengths}
          value={value.most}
          onChange={(most) => set({ most })}
        />
      </div>
    </Form>
  );
}

function Shelf({ pageId, rarity, table }: { pageId: string; rarity: Rarity; table: TableView }): ReactNode {
  const taps = useTaps();
  const next = must(RARITIES[(RARITIES.indexOf(rarity) + 1) % RARITIES.length]);
  const move = (entryId: string, to: Rarity | null): void =>
    void taps.run((key) => moveDwellerAction({ pageId, entryId, from: rarity, to, key }));
  return (
    <fieldset
      aria-label={RARITY_NAMES[rarity]}
      disabled={!useHydrated()}
      className="space-y-1.5 rounded-xl bg-sunken p-2"
    >
      <p className="eyebrow">
        {RARITY_NAMES[rarity]} · on {RARITY_FACES[rarity]}
      </p>
      {table[rarity].map(({ id, name, note }) => (
        <div key={id} className="flex items-center rounded-lg bg-surface py-0.5 pl-2">
          <p className="flex-1 text-sm font-semibold">
            {name} <span className="block text-xs font-normal text-muted">{note}</span>
          </p>
          <Button
            small
            tone="quiet"
            aria-label={`Make ${name} ${next}`}
            title={`Make it ${next}`}
            onClick={() => move(id, next)}
          >
            <ArrowDownUp size={14} />
          </Button>
          <Button small tone="quiet" aria-label={`Remove ${name}`} onClick={() => move(id, null)}>
            <X size={14} />
          </Button>
        </div>
      ))}
      <RefusalNotice refusal={taps.refusal} />
    </fieldset>
  );
}

export function EncounterTable({
  pageId,
  table,
  terms,
}: {
  pageId: string;
  table: PlaceTable;
  terms: OpponentTerms;
}): ReactNode {
  const { href } = useCampaign();
  const dice = useDiceDeeds();
  const sceneId = useStage();
  const hydrated = useHydrated();
  const [asked, setAsked] = useState(false);
  const stocked = RARITIES.some((rarity) => table[rarity].length > 0);
  const roll = !table.lack && (
    <Button
      small
      tone="primary"
      {...dice.button}
      onClick={() => dice.roll(deed("rollEncounter", { areaId: pageId, sceneId }))}
    >
      Roll an encounter
    </Button>
  );
  return (
    <Panel
      title="Encounters"
      note={
        !stocked && "If anything lives here, three names make a table: one common, one uncommon, one rare."
      }
      aside={roll || <RuleLink rule={table.rule} />}
    >
      {dice.controls}
      <p role="status" aria-label="Latest encounter" className="text-sm empty:hidden">
        {table.lastMet && (
          <Link href={`${href}/${table.lastMet.path}`} className="link tappable">
            {table.lastMet.text}
          </Link>
        )}
      </p>
      {stocked && (
        <div className="grid items-start gap-2 sm:grid-cols-3">
          {RARITIES.map((rarity) => (
            <Shelf key={rarity} {...{ pageId, rarity, table }} />
          ))}
        </div>
      )}
      {stocked && table.lack && <Notice tone="warn">{table.lack}</Notice>}
      {asked ? (
        <StockForm pageId={pageId} terms={terms} />
      ) : (
        <Button small disabled={!hydrated} onClick={() => setAsked(true)}>
          <Plus size={14} aria-hidden /> Stock it
        </Button>
      )}
    </Panel>
  );
}

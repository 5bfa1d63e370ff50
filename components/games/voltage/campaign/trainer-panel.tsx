"use client";

import { useState, type ReactNode } from "react";
import type { PanelProps } from "@/components/games/screens";
import { ProcedureCard } from "@/components/procedure/procedure-card";
import { Panel } from "@/components/ui/card";
import { pick } from "@/lib/rules/core/choice";
import type { TrainerPanel as Data } from "@/lib/rules/voltage/campaign/pages";
import type { Trainer } from "@/lib/rules/voltage/sheets/trainer-data";
import { HARM_VERBS } from "@/lib/rules/voltage/wager/bonuses";
import WagerTool from "../wager/wager-tool";
import { REASON } from "./reason";
import { ShopPanel } from "./shop";
import { DeedDialog } from "../tools";

export default function TrainerPanel({
  sheet,
  data: { wager, shop, intact },
}: PanelProps<Trainer, Data>): ReactNode {
  const open = wager?.open ?? null;
  // The latest wager stays on show once it has closed, or its reveal would vanish as it happened.
  const [latest, setLatest] = useState(open);
  if (open && open !== latest) setLatest(open);
  const harms =
    intact?.map(({ id, name, kind }) => ({ value: id, label: `${HARM_VERBS[kind]} ${name}` })) ?? [];
  return (
    <div className="space-y-4 print:hidden">
      {wager && !open && (
        <Panel title="Try something" note="Stake Voltage against the GM, in secret.">
          <WagerTool trainerId={sheet.id} />
        </Panel>
      )}
      {latest && <ProcedureCard id={latest} />}
      {shop && <ShopPanel sheetId={sheet.id} shop={shop} />}
      {harms.length > 0 && (
        <Panel title="For the GM">
          <DeedDialog
            label="Damage this Trainer"
            deed="harm"
            fixed={{ sheetId: sheet.id, what: "" }}
            fields={[pick("what", "The damage", harms), REASON]}
            submit="Do the damage"
          />
        </Panel>
      )}
    </div>
  );
}

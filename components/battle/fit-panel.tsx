"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { saveSheetAction } from "@/app/actions/sheets";
import { fitFightAction } from "@/app/actions/world";
import type { BattleSetup } from "@/lib/rules/core/battle/types";
import { decline, isRefusal, type Refusal } from "@/lib/rules/core/refusal";
import { percent } from "@/lib/rules/core/words";
import type { Difficulty } from "@/lib/rules/play/fit";
import { useCampaign } from "../campaign/context";
import { ActionButton } from "../ui/action-button";
import { Bar } from "../ui/bar";
import { Button } from "../ui/button";
import { Panel } from "../ui/card";
import { RefusalNotice } from "../ui/notice";
import { RuleLink } from "../ui/rule-link";
import { useAction } from "../ui/use-action";

type Fitted = Exclude<Awaited<ReturnType<typeof fitFightAction>>, Refusal>;

const LABELS: Record<Difficulty, string> = {
  easy: "Make it easy",
  fair: "Make it fair",
  hard: "Make it hard",
};
/** A chance this far from the aim is worth a word. */
const NEAR_ENOUGH = 0.15;

async function putBack({ changes }: Fitted): Promise<Refusal | undefined> {
  for (const { sheetId, name, revision, dataBefore } of changes) {
    const saved = await saveSheetAction({ sheetId, revision, data: dataBefore });
    if (isRefusal(saved)) return saved;
    if (saved.theirs) return decline("stale", `${name} has been changed since, and stays as it is.`);
  }
}

export function FitPanel({ setup, onChanged }: { setup: BattleSetup; onChanged(): void }): ReactNode {
  const campaignId = useCampaign().id;
  const router = useRouter();
  const action = useAction();
  const [last, setLast] = useState<{ fitted: Fitted; lineUp: string } | null>(null);
  const lineUp = JSON.stringify([setup.layout, setup.sides, setup.practice]);
  const fit = async (difficulty: Difficulty): Promise<void> => {
    const fitted = await action.run((key) => fitFightAction({ campaignId, setup, difficulty, key }));
    setLast(fitted && { fitted, lineUp });
    onChanged();
  };
  const undo = async (fitted: Fitted): Promise<unknown> => {
    const refusal = await putBack(fitted);
    if (!refusal) setLast(null);
    router.refresh();
    onChanged();
    return refusal;
  };
  const fitted = !action.busy && last?.lineUp === lineUp && last.fitted;
  return (
    <Panel
      title="Fit it to the party"
      note="This changes the sheets of the NPCs who face them."
      aside={<RuleLink rule="table.prepared" />}
    >
      <div className="flex flex-wrap gap-1.5">
        {(Object.keys(LABELS) as Difficulty[]).map((difficulty) => (
          <Button
            key={difficulty}
            small
            aria-busy={action.busy}
            onClick={() => action.busy || fit(difficulty)}
          >
            {LABELS[difficulty]}
          </Button>
        ))}
      </div>
      <RefusalNotice refusal={action.refusal} />
      <div role="status" aria-label="The fit" className="space-y-2 text-sm empty:hidden">
        {action.busy && <p className="text-muted">Playing it out, some hundreds of times…</p>}
        {fitted && (
          <>
            <Bar
              label="The party wins"
              tone="accent"
              value={fitted.chance}
              max={1}
              text={`${percent(fitted.chance)} ± ${Math.round(fitted.margin * 100)}`}
            />
            <p>
              {fitted.changes.map(({ name, from, to }) => `${name}: ${from} → ${to}`).join(" · ") ||
                "Nothing had to change."}
            </p>
            <p className="text-xs text-muted">
              The aim was {percent(fitted.aim)}. From {fitted.battles} battles with the computer playing every
              side.
              {Math.abs(fitted.chance - fitted.aim) > NEAR_ENOUGH &&
                ` Strength alone gets no nearer: try ${fitted.chance > fitted.aim ? "more" : "fewer"} opponents, or others.`}
            </p>
            {fitted.changes.length > 0 && (
              <ActionButton small tone="quiet" run={() => undo(fitted)}>
                Put them back
              </ActionButton>
            )}
          </>
        )}
      </div>
    </Panel>
  );
}

"use client";

import { useEffect, useState, type ReactNode } from "react";
import { prepareOddsAction } from "@/app/actions/procedures";
import type { BattleSetup } from "@/lib/rules/core/battle/types";
import type { Refusal } from "@/lib/rules/core/refusal";
import { percent } from "@/lib/rules/core/words";
import { chanceOf, ODDS_BATTLES, roundSpread, type Run } from "@/lib/rules/play/odds";
import { useCampaign } from "../campaign/context";
import { Bar } from "../ui/bar";
import { Button } from "../ui/button";
import { Panel } from "../ui/card";
import { ColumnChart } from "../ui/chart";
import { Notice, RefusalNotice } from "../ui/notice";
import { useAction } from "../ui/use-action";
import type { OddsJob } from "./odds.worker";

type Prepared = Exclude<Awaited<ReturnType<typeof prepareOddsAction>>, Refusal>;

function Odds({ prepared, runs }: { prepared: Prepared; runs: Run[] }): ReactNode {
  const bar = (label: string, happens: (run: Run) => boolean, tone: "accent" | "info"): ReactNode => {
    const { chance, margin } = chanceOf(runs, happens);
    return (
      <Bar
        key={label}
        label={label}
        tone={tone}
        value={chance}
        max={1}
        text={`${percent(chance)} ± ${(margin * 100).toFixed(1)}`}
      />
    );
  };
  const undecided = (run: Run): boolean => run.winner === null;
  return (
    <>
      <div className="grid gap-4 md:grid-cols-3">
        <div role="group" aria-label="Chance to win" className="space-y-2">
          <h3 className="eyebrow">Chance to win</h3>
          {prepared.sides.map(({ id, name }) => bar(name, (run) => run.winner === id, "accent"))}
          {runs.some(undecided) && bar("Nobody", undecided, "accent")}
        </div>
        <ColumnChart
          label="Rounds that it takes"
          columns={roundSpread(runs).map(({ label, share }) => ({
            label,
            value: share,
            text: percent(share),
          }))}
        />
        <div role="group" aria-label="Risk of falling" className="space-y-2">
          <h3 className="eyebrow">Risk of falling</h3>
          {prepared.combatants.map(({ id, name }) => bar(name, (run) => run.fallen.includes(id), "info"))}
        </div>
      </div>
      <p className="text-xs text-muted">
        From {runs.length.toLocaleString("en")} battles with the computer playing every side. Margins are in
        points, at 95% confidence. {prepared.judgement}
      </p>
      <p className="text-sm">
        {prepared.leftOut.length > 0
          ? `Left out: ${prepared.leftOut.join("; ")}`
          : "Nothing on these sheets was left out."}
      </p>
    </>
  );
}

function Simulation({ prepared, onCancel }: { prepared: Prepared; onCancel(): void }): ReactNode {
  const [runs, setRuns] = useState<Run[]>([]);
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    const count = navigator.hardwareConcurrency >= 6 ? 4 : 2;
    const workers = Array.from(crypto.getRandomValues(new Int32Array(count)), (seed) => {
      const worker = new Worker(new URL("./odds.worker.ts", import.meta.url), { type: "module" });
      worker.onmessage = ({ data }: MessageEvent<Run[]>) => setRuns((old) => [...old, ...data]);
      worker.onerror = () => setFailed(true);
      worker.postMessage({ trial: prepared.trial, battles: ODDS_BATTLES / count, seed } satisfies OddsJob);
      return worker;
    });
    return () => workers.forEach((worker) => worker.terminate());
  }, [prepared]);
  if (failed)
    return <Notice tone="bad">This battle couldn&apos;t be simulated. You can still play it.</Notice>;
  if (runs.length >= ODDS_BATTLES) return <Odds prepared={prepared} runs={runs} />;
  return (
    <div className="flex items-center gap-3">
      <div
        role="progressbar"
        aria-label="Battles played"
        aria-valuenow={runs.length}
        aria-valuemax={ODDS_BATTLES}
        className="flex-1"
      >
        <Bar label="Battles played" tone="accent" value={runs.length} max={ODDS_BATTLES} />
      </div>
      <Button small onClick={onCancel}>
        Cancel
      </Button>
    </div>
  );
}

/** Simulates the battle as it is set up, in this browser. Give it a `key` that changes with the set-up. */
export function OddsPanel({ setup }: { setup: BattleSetup }): ReactNode {
  const campaignId = useCampaign().id;
  const action = useAction();
  const [prepared, setPrepared] = useState<Prepared | null>(null);
  const start = async (): Promise<void> =>
    setPrepared(await action.run(() => prepareOddsAction({ campaignId, setup })));
  return (
    <Panel
      title="How hard is this fight?"
      aside={
        !prepared && (
          <Button small aria-busy={action.busy} onClick={start}>
            Simulate 1,000 battles
          </Button>
        )
      }
    >
      <RefusalNotice refusal={action.refusal} />
      {prepared && <Simulation prepared={prepared} onCancel={() => setPrepared(null)} />}
    </Panel>
  );
}

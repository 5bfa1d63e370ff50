"use client";

import { FlaskConical } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { Bar } from "@/components/ui/bar";
import { Button } from "@/components/ui/button";
import { SelectField } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { sameJson } from "@/lib/rules/core/json";
import { percent, sum } from "@/lib/rules/core/words";
import { chanceOf } from "@/lib/rules/play/odds";
import { checkParts, checkRange } from "@/lib/rules/spheres/abilities/check";
import {
  pointsOfTrial,
  TRIAL_BATTLES,
  type AbilityTrial,
  type TrialResult,
} from "@/lib/rules/spheres/abilities/trial-terms";
import { partsOf } from "@/lib/rules/spheres/abilities/workings";
import { MOST_PRICE, TOP_LEVEL, type Ability } from "@/lib/rules/spheres/catalogue";
import { figure, points } from "@/lib/rules/spheres/vocabulary";

function Verdict({ trial, results }: { trial: AbilityTrial; results: TrialResult[] }): ReactNode {
  const { cost, total } = pointsOfTrial(trial);
  const decided = results.filter(({ won }) => won !== null);
  const { chance, margin } = chanceOf(decided, ({ won }) => won === true);
  const verdict =
    chance - margin > 0.5
      ? "A better buy than attributes"
      : chance + margin < 0.5
        ? "A worse buy than attributes"
        : "About as good a buy as attributes";
  return (
    <div role="status" className="space-y-1 text-sm">
      <p className="font-bold">{decided.length > 0 ? verdict : "Neither side could win"}</p>
      {decided.length > 0 && (
        <Bar
          label="Battles won with it"
          tone="accent"
          value={chance}
          max={1}
          text={`${percent(chance)} ± ${(margin * 100).toFixed(0)}`}
        />
      )}
      <p className="text-xs text-muted">
        The computer played {results.length} battles between twins of {points(total)}: one side spent{" "}
        {figure(cost)} each on this, and the other on attributes. {results.length - decided.length} were
        drawn, and they took {(sum(results.map(({ rounds }) => rounds)) / results.length).toFixed(1)} rounds
        on average.{trial.ability.text && " The text for the referee is left out."}
      </p>
    </div>
  );
}

function Simulation({ trial }: { trial: AbilityTrial }): ReactNode {
  const [results, setResults] = useState<TrialResult[]>([]);
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    const worker = new Worker(new URL("./trial.worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<TrialResult[]>) => setResults((old) => [...old, ...data]);
    worker.onerror = () => setFailed(true);
    worker.postMessage(trial);
    return () => worker.terminate();
  }, [trial]);
  if (failed) return <Notice tone="bad">This ability couldn&apos;t be simulated.</Notice>;
  if (results.length >= TRIAL_BATTLES) return <Verdict trial={trial} results={results} />;
  return <Bar label="Battles played" tone="accent" value={results.length} max={TRIAL_BATTLES} />;
}

const SIZES = [
  { value: "1", label: "One a side" },
  { value: "2", label: "Two a side" },
  { value: "3", label: "Three a side" },
];

/** Sets an ability, saved or not, against the same points spent on attributes. It runs in this browser. */
export function TryIt({ ability }: { ability: Ability }): ReactNode {
  const { options } = useCampaign();
  const parts = partsOf(ability);
  const needsTeam = parts.some(
    ({ whom, change }) =>
      whom === "allies" || whom === "enemies" || ["fusion", "area", "divided", "team"].includes(change),
  );
  const [picked, setPicked] = useState({ level: 1, size: 0 });
  const [running, setRunning] = useState<AbilityTrial | null>(null);
  const levels = Array.from({ length: Math.max(1, Math.min(TOP_LEVEL, ability.topLevel)) }, (_, index) => ({
    value: String(index + 1),
    label: `Level ${index + 1}`,
  }));
  const trial = {
    ability,
    options,
    level: Math.min(picked.level, levels.length),
    size: picked.size || (needsTeam ? 2 : 1),
  };
  const problem = checkParts(parts) ?? checkRange("The price", ability.price, 1, MOST_PRICE);
  const current = running && sameJson(running, trial) ? running : null;
  if (running && !current) setRunning(null);
  if (problem) return <p className="text-sm font-semibold text-bad">{problem.refused}</p>;

  return (
    <>
      <div className="flex flex-wrap items-end gap-2">
        <SelectField
          hideLabel
          label="Level to try"
          options={levels}
          value={String(trial.level)}
          onChange={(level) => setPicked({ ...picked, level: Number(level) })}
        />
        <SelectField
          hideLabel
          label="Combatants to try it with"
          options={SIZES}
          value={String(trial.size)}
          onChange={(size) => setPicked({ ...picked, size: Number(size) })}
        />
        <Button onClick={() => setRunning(current ?? trial)}>
          <FlaskConical size={16} aria-hidden /> Try it
        </Button>
      </div>
      {current && <Simulation trial={current} />}
    </>
  );
}

import { seededDice } from "@/lib/rules/core/dice";
import { must } from "@/lib/rules/core/json";
import { runTrial, trialWorld, type Run, type Trial } from "@/lib/rules/play/odds";
import { findGame } from "@/lib/rules/registry";

export interface OddsJob {
  trial: Trial;
  battles: number;
  seed: number;
}

const BATCH = 25;

self.onmessage = ({ data: { trial, battles, seed } }: MessageEvent<OddsJob>): void => {
  const game = must(findGame(trial.game));
  const world = trialWorld(trial, seededDice(seed));
  for (let done = 0; done < battles; done += BATCH) {
    const runs: Run[] = Array.from({ length: Math.min(BATCH, battles - done) }, () =>
      runTrial(game, trial.setup, world),
    );
    self.postMessage(runs);
  }
};

import { seededDice } from "@/lib/rules/core/dice";
import type { Game } from "@/lib/rules/core/game";
import { must } from "@/lib/rules/core/json";
import { runTrial, trialWorld, type Run, type Trial } from "@/lib/rules/play/odds";

export interface OddsJob {
  trial: Trial;
  battles: number;
  seed: number;
}

const BATCH = 25;

/** From its folder: the registry would bring every game, and their readers of text, into the worker. */
async function loadGame(id: string): Promise<Game> {
  const exported: Record<string, Game> = await import(`../../lib/rules/${id}/index.ts`);
  return must(exported[id], `The game “${id}”`);
}

async function simulate({ trial, battles, seed }: OddsJob): Promise<void> {
  const game = await loadGame(trial.game);
  const world = trialWorld(trial, seededDice(seed));
  for (let done = 0; done < battles; done += BATCH) {
    const runs: Run[] = Array.from({ length: Math.min(BATCH, battles - done) }, () =>
      runTrial(game, trial.setup, world),
    );
    self.postMessage(runs);
  }
}

// The page hears of an error, but not of a rejected promise.
self.onmessage = ({ data }: MessageEvent<OddsJob>): void => void simulate(data).catch(reportError);

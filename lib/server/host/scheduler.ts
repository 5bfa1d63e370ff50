import { isNull } from "drizzle-orm";
import { campaigns } from "@/db/schema";
import { must } from "@/lib/rules/core/json";
import { findGame } from "@/lib/rules/registry";
import { db, noteFault, now } from "../core/hall";
import { MINUTE } from "../core/limits";
import { log } from "../core/log";
import { refusalIn } from "../core/refused";
import { putSetting, setting } from "../core/settings";
import { applyEffects } from "../engine/commit";
import { playForSeat, stopComputer } from "../engine/computer";
import { runOut, warn } from "../engine/deadlines";
import { factsOf } from "../engine/facts";
import { playQueued } from "../engine/queued";
import { watchForStalemate } from "../engine/stalemate";
import { worldOf } from "../engine/world";
import { deliverDue } from "../relay/outside/deliver";
import { makeChange } from "../relay/relay";
import { procedureRow } from "../store/procedures";
import { dueCommands } from "../store/queued";
import { storeRolls } from "../store/rolls";
import { scopeOf, type Scope } from "../store/scope";
import { computerTurns, dueWarnings, overdueProcedures, postponeDeadlines } from "../store/waits";
import { keepHouse } from "./housekeeping";

/** How often the computer player moves, which is also the pace that people can follow. */
const PLAY_MS = 700;
/** Slow enough to stay within what Discord lets a webhook send. */
const DELIVER_MS = 2500;
const TICK_MS = 5000;
/** A longer silence than this means that the machine was asleep. */
const ASLEEP_MS = 2 * MINUTE;
const MOST_CATCH_UP = 1000;

/** Each piece of work is its own transaction, so one that fails holds up no other, and is tried again. */
function attempt<T>(what: string, campaignId: string, work: (scope: Scope) => T): T | undefined {
  try {
    return makeChange(() => work(scopeOf(campaignId)));
  } catch (err) {
    // A campaign in the bin waits.
    if (refusalIn(err)?.code === "notFound") return;
    log.error({ err, campaignId }, `${what} failed`);
    noteFault(err);
  }
}

/** Runs one due job, and says whether there was one. */
function runDueJob(scope: Scope): boolean {
  const facts = factsOf(scope);
  const job = scope.game.jobs?.find((each) => (each.due(facts) ?? Infinity) <= facts.now);
  if (!job) return false;
  const world = worldOf(scope);
  applyEffects(scope, job.run(world));
  storeRolls(scope, world.rolls, {});
  return true;
}

/** Does all the timed work that is due by the hall's clock. */
export function tick(): void {
  makeChange(() => putSetting("heartbeat", now()));
  for (const { id, game } of db().select().from(campaigns).where(isNull(campaigns.deletedAt)).all()) {
    let left = findGame(game)?.jobs?.length ? MOST_CATCH_UP : 0;
    while (left > 0 && attempt("Scheduled work", id, runDueJob)) left -= 1;
  }
  for (const wait of dueWarnings()) attempt("A reminder", wait.campaignId, (scope) => warn(scope, wait));
  for (const { campaignId, procedureId } of overdueProcedures()) {
    attempt("A deadline", campaignId, (scope) => runOut(scope, procedureId));
  }
}

/** One move in each battle that waits for the computer. */
export function playComputerTurns(): void {
  const turns = new Map(computerTurns().map((wait) => [wait.procedureId, wait]));
  for (const { campaignId, procedureId, decision } of turns.values()) {
    const played = attempt("The computer's turn", campaignId, (scope) => {
      const row = must(procedureRow(procedureId));
      playForSeat(scope, row, decision);
      watchForStalemate(scope, row);
      return true;
    });
    if (played) continue;
    attempt("Pausing the computer", campaignId, (scope) =>
      stopComputer(scope, must(procedureRow(procedureId)), "The computer couldn't move, and has paused."),
    );
  }
}

export function playQueuedCommands(): void {
  for (const { campaignId, queued } of dueCommands())
    attempt("A queued action", campaignId, (scope) => playQueued(scope, queued));
}

/** Moves deadlines on by the time since the last heartbeat. */
export function resume(): void {
  makeChange(() => {
    postponeDeadlines(Math.max(0, now() - (setting("heartbeat") ?? now())));
    putSetting("heartbeat", now());
  });
}

export function startScheduler(): () => void {
  const guarded = (work: () => void) => (): void => {
    try {
      work();
    } catch (err) {
      log.error({ err }, "The scheduler failed, and will try again");
    }
  };
  const beat = guarded(() => {
    if (now() - (setting("heartbeat") ?? 0) > ASLEEP_MS) resume();
    tick();
    keepHouse();
  });
  guarded(resume)();
  beat();
  const play = guarded(() => {
    playQueuedCommands();
    playComputerTurns();
  });
  let delivering: Promise<unknown> | null = null;
  const deliver = (): void => {
    delivering ??= deliverDue()
      .catch((err: unknown) => log.error({ err }, "Sending notices failed"))
      .finally(() => (delivering = null));
  };
  const timers = [setInterval(beat, TICK_MS), setInterval(play, PLAY_MS), setInterval(deliver, DELIVER_MS)];
  return () => timers.forEach(clearInterval);
}

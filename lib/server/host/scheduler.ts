import { isNull } from "drizzle-orm";
import { campaigns } from "@/db/schema";
import { must } from "@/lib/rules/core/json";
import { findGame } from "@/lib/rules/registry";
import { noteFailure, noteSuccess, watched } from "../core/failures";
import { db, now } from "../core/hall";
import { refusalIn } from "../core/refused";
import { putSetting } from "../core/settings";
import { applyEffects } from "../engine/commit";
import { playForSeat, stopComputer } from "../engine/computer";
import { runOut, warn } from "../engine/deadlines";
import { factsOf } from "../engine/facts";
import { followOrders } from "../engine/orders";
import { playQueued } from "../engine/queued";
import { remindOfScene, runOutInScene } from "../engine/scene-waits";
import { watchForStalemate } from "../engine/stalemate";
import { worldOf } from "../engine/world";
import { deliverDue } from "../relay/outside/deliver";
import { makeChange } from "../relay/relay";
import { proceduresWithDueOrders } from "../store/orders";
import { procedureRow, rulesOf } from "../store/procedures";
import { dueCommands } from "../store/queued";
import { storeRolls } from "../store/rolls";
import { sceneWaitsPast } from "../store/scene-waits";
import { scopeOf, type Scope } from "../store/scope";
import { computerTurns, dueWarnings, overdueProcedures } from "../store/waits";
import { hasClockJumped, resume } from "./clock";
import { keepBot, updateBotMessages } from "./discord/keep-bot";
import { eraseLeftovers } from "./erase";
import { keepHouse } from "./housekeeping";
import { finishClaims, packHistory } from "./tidy";
import { playAdventures } from "./understudy";

/** How often the computer player moves, which is also the pace that people can follow. */
const PLAY_MS = 700;
/** Slow enough to stay within what Discord lets a webhook send. */
const DELIVER_MS = 2500;
/** A channel takes five edits in five seconds. */
const BOT_MS = 1250;
const TICK_MS = 5000;
/** After the clock jumps, timed work waits this many beats, in case the clock comes back. */
const DOUBTFUL_BEATS = 3;
const MOST_CATCH_UP = 1000;

/** Each piece of work is its own transaction, so one that fails holds up no other, and is tried again. */
function attempt<T>(what: string, campaignId: string, work: (scope: Scope) => T): T | undefined {
  try {
    const result = makeChange(() => work(scopeOf(campaignId)));
    noteSuccess(what, campaignId);
    return result;
  } catch (err) {
    // A campaign in the bin waits.
    if (refusalIn(err)?.code === "notFound") return;
    noteFailure(what, campaignId, err);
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
  // No more than these two columns: another may be damaged.
  const live = db()
    .select({ id: campaigns.id, game: campaigns.game })
    .from(campaigns)
    .where(isNull(campaigns.deletedAt));
  for (const { id, game } of live.all()) {
    let left = findGame(game)?.jobs?.length ? MOST_CATCH_UP : 0;
    while (left > 0 && attempt("Scheduled work", id, runDueJob)) left -= 1;
  }
  for (const wait of dueWarnings()) attempt("A reminder", wait.campaignId, (scope) => warn(scope, wait));
  for (const { campaignId, procedureId } of overdueProcedures()) {
    attempt("A deadline", campaignId, (scope) => runOut(scope, procedureId));
  }
  for (const wait of sceneWaitsPast("dueAt"))
    attempt("A scene's deadline", wait.campaignId, (scope) => runOutInScene(scope, wait));
  for (const wait of sceneWaitsPast("warnAt"))
    attempt("A scene's reminder", wait.campaignId, (scope) => remindOfScene(scope, wait));
}

/** One move in each battle that waits for the computer. */
export function playComputerTurns(): void {
  const turns = new Map(computerTurns().map((wait) => [wait.procedureId, wait]));
  for (const { campaignId, procedureId, decision } of turns.values()) {
    const played = attempt("The computer's turn", campaignId, (scope) => {
      const row = must(procedureRow(procedureId));
      playForSeat(scope, row, decision);
      if (rulesOf(scope, row.kind).board) watchForStalemate(scope, row);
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
  for (const { campaignId, procedureId } of proceduresWithDueOrders())
    attempt("Standing orders", campaignId, (scope) => followOrders(scope, must(procedureRow(procedureId))));
}

/** What the scheduler does every few seconds. */
export function heart(): () => Promise<unknown> {
  let doubtful = 0;
  const [clean, pack] = [
    oneAtATime("Housekeeping", keepHouse),
    oneAtATime("Packing battles' history", packHistory),
  ];
  return () =>
    watched("The clock", () => {
      if (hasClockJumped()) {
        resume();
        doubtful = DOUBTFUL_BEATS;
      }
      if (doubtful > 0) return void (doubtful -= 1);
      return Promise.all([watched("Timed work", tick), clean(), pack()]);
    });
}

/** While a run lasts, a call does nothing. */
function oneAtATime(job: string, work: () => unknown): () => Promise<void> {
  let running = false;
  return async () => {
    if (running) return;
    running = true;
    await watched(job, work).finally(() => (running = false));
  };
}

export function startScheduler(): () => void {
  void watched("Erasing an unfinished import", eraseLeftovers);
  void watched("The clock", resume);
  const beat = heart();
  void beat();
  const timers = [
    setInterval(beat, TICK_MS),
    setInterval(oneAtATime("Queued actions", playQueuedCommands), PLAY_MS),
    setInterval(oneAtATime("The computer player", playComputerTurns), PLAY_MS),
    setInterval(oneAtATime("Sample adventures", playAdventures), PLAY_MS),
    setInterval(oneAtATime("Handing over a claimed place", finishClaims), PLAY_MS),
    setInterval(oneAtATime("Sending notices", deliverDue), DELIVER_MS),
    setInterval(oneAtATime("The Discord bot", keepBot), BOT_MS),
    setInterval(oneAtATime("The Discord bot's messages", updateBotMessages), BOT_MS),
  ];
  return () => timers.forEach(clearInterval);
}

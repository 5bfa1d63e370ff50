import type { Effect } from "@/lib/rules/core/effect";
import { must } from "@/lib/rules/core/json";
import { found } from "../core/refused";
import { copyPortrait } from "../store/pictures";
import { procedureRow } from "../store/procedures";
import { putRecord } from "../store/records";
import type { Scope } from "../store/scope";
import { sheetRow } from "../store/sheets";
import { happen } from "./happenings";
import { lapseProcedures, type SheetLeftPlay } from "./lapse";
import { leaveBattle } from "./leave";
import { followArea } from "./pages";
import { recordPayment } from "./pay";
import { addLine, postInScene, sceneOfWork } from "./posts";
import { storeProcedure } from "./start";
import { endStep, type StepEnd } from "./step";
import { showSpotlight } from "./table-view";
import { worldOf } from "./world";
import { storeNewSheet, storeSheetChange } from "./write-sheet";

type Work = Effect | StepEnd | SheetLeftPlay;

/** Far above what any game asks for: it stops rules that would answer each other for ever. */
const MOST_WORK = 1_000_000;

/**
 * Carries out what the rules decided. What follows from an effect goes to the front of the queue, so the books
 * have followed one change before the next is made.
 */
export function drainEffects(scope: Scope, work: Work[]): void {
  // The front of the queue is the end of the list.
  const queue = work.toReversed();
  for (let done = 0; queue.length > 0; done += 1) {
    if (done === MOST_WORK) throw new Error("A change's effects never came to an end.");
    for (const next of (carryOut(scope, must(queue.pop())) ?? []).toReversed()) queue.push(next);
  }
}

function announce(
  scope: Scope,
  { text, link, sceneId, gmOnly }: Extract<Effect, { type: "announce" }>,
): void {
  const scene = sceneOfWork(scope, sceneId ?? undefined);
  // A procedure's own card says how it ended.
  const carded = link && "procedure" in link && procedureRow(link.procedure)?.sceneId === scene?.id;
  if (sceneId !== null && !carded) addLine(scope, scene, { body: text, gmOnly });
  happen({ type: "announced", scope, text, link, gmOnly: gmOnly || scene?.gmOnly });
}

function carryOut(scope: Scope, work: Work): Work[] | void {
  switch (work.type) {
    case "pay":
      return recordPayment(scope, work);
    case "addSheet":
      if (work.pictureOf) copyPortrait(scope.campaign.id, work.pictureOf, work.sheet.id);
      return storeNewSheet(scope, work.sheet, work.note).effects;
    case "changeSheet": {
      const row = sheetRow(work.id);
      const before = found(row?.campaignId === scope.campaign.id && row);
      return storeSheetChange(scope, before, work.change, work.note).effects;
    }
    case "record":
      putRecord(scope, work);
      followArea(scope, work);
      return happen({ type: "recordWritten", scope, kind: work.kind });
    case "start":
      return storeProcedure(scope, work, worldOf(scope));
    case "stepEnd":
      return endStep(scope, work);
    case "sheetLeftPlay":
      return lapseProcedures(scope, work);
    case "leave":
      return leaveBattle(scope, work);
    case "encounter": {
      const { sceneId, text, note, foes } = work;
      return addLine(scope, sceneOfWork(scope, sceneId), {
        body: text,
        card: { type: "encounter", note, foes },
      });
    }
    case "spotlight":
      return showSpotlight(scope, work.spotlight);
    case "announce":
      return announce(scope, work);
    case "notify":
      return happen({ ...work, type: "notified", scope });
    case "post":
      return postInScene(scope, work.scene, work.authorId, work.body);
  }
}

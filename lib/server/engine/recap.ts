import type { BattleView } from "@/lib/rules/core/battle/types";
import { hears } from "@/lib/rules/core/procedure";
import type { Logged } from "@/lib/rules/play/moments";
import { recapOf, recapText } from "@/lib/rules/play/recap";
import { sceneRow } from "../store/posts";
import { rulesOf, stateOf, type ProcedureRow } from "../store/procedures";
import type { Scope } from "../store/scope";
import { logRows, type LogRow } from "../store/steps";
import { factsOf } from "./facts";
import { addLine } from "./posts";

const ONLOOKER = { seats: [], gm: false };

export function onlookersLog(scope: Scope, kind: string, rows: LogRow[]): Logged[] {
  const rules = rulesOf(scope, kind);
  return rows.map((step) => ({
    ...step,
    lines: step.events.filter((event) => hears(ONLOOKER, event)).map((event) => rules.describe(event)),
  }));
}

/** A battle that closes leaves a few lines in its scene. They are stored, so reading them never opens its log. */
export function leaveRecap(scope: Scope, row: ProcedureRow): void {
  const rules = rulesOf(scope, row.kind);
  const scene = row.sceneId && rules.board ? sceneRow(row.sceneId) : undefined;
  if (!scene) return;
  const view = rules.view(stateOf(scope, row), ONLOOKER, factsOf(scope)) as BattleView;
  const recap = recapOf(row.title, view, onlookersLog(scope, row.kind, logRows(row.id, 1)));
  addLine(scope, scene, {
    body: recapText(recap),
    gmOnly: row.private && !scene.gmOnly,
    card: { type: "recap", procedureId: row.id, ...recap },
  });
}

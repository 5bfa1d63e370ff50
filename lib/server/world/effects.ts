import { and, count, eq } from "drizzle-orm";
import { records } from "@/db/schema";
import type { Effect } from "@/lib/rules/core/effect";
import type { Scope } from "../campaigns/access";
import { db } from "../core/hall";
import { LIMITS } from "../core/limits";
import { found, stop } from "../core/refused";
import { notify, pathOf, recordActivity } from "../inbox/tell";
import { announceInScene, publishInScene } from "../journal/store";
import { recordPayment } from "../ledger/pay";
import { campaignChanged } from "../live/announce";
import { startProcedure } from "../procedures/start";
import { sheetRow } from "../sheets/store";
import { addSheet, changeSheet } from "../sheets/write";

/** Carries out what the rules decided, in order. Returns the ids of the procedures that it started. */
export function applyEffects(scope: Scope, effects: Effect[]): string[] {
  for (const effect of effects) applyEffect(scope, effect);
  return effects.flatMap((effect) => (effect.type === "start" ? effect.id : []));
}

function applyEffect(scope: Scope, effect: Effect): unknown {
  switch (effect.type) {
    case "pay":
      return recordPayment(scope, effect);
    case "addSheet":
      return addSheet(scope, effect.sheet, effect.note);
    case "changeSheet": {
      const row = sheetRow(effect.id);
      return changeSheet(
        scope,
        found(row?.campaignId === scope.campaign.id && row),
        effect.change,
        effect.note,
      );
    }
    case "record":
      return putRecord(scope, effect);
    case "start":
      return startProcedure(scope, effect);
    case "announce":
      if (effect.sceneId)
        announceInScene(scope, effect.sceneId, { body: effect.text, gmOnly: effect.gmOnly });
      return recordActivity(scope, effect.text, { gmOnly: effect.gmOnly, path: pathOf(effect.link) });
    case "notify":
      return notify(scope, effect.people, effect.text, pathOf(effect.link));
    case "post":
      return publishInScene(scope, effect.scene, effect.authorId, effect.body);
  }
}

function putRecord(scope: Scope, { kind, id, data }: Extract<Effect, { type: "record" }>): void {
  const campaignId = scope.campaign.id;
  const ofKind = and(eq(records.campaignId, campaignId), eq(records.kind, kind));
  campaignChanged(campaignId);
  if (data === null) {
    db()
      .delete(records)
      .where(and(ofKind, eq(records.id, id)))
      .run();
    return;
  }
  db()
    .insert(records)
    .values({ campaignId, kind, id, data })
    .onConflictDoUpdate({ target: [records.campaignId, records.kind, records.id], set: { data } })
    .run();
  if ((db().select({ n: count() }).from(records).where(ofKind).get()?.n ?? 0) > LIMITS.records) {
    stop(`A campaign holds at most ${LIMITS.records.toLocaleString("en")} of these.`);
  }
}

import { and, desc, eq, sql } from "drizzle-orm";
import { passages, procedures, type Staging } from "@/db/schema";
import { BATTLE } from "@/lib/rules/core/battle/define";
import type { BattleState } from "@/lib/rules/core/battle/types";
import type { Part, Progress } from "@/lib/rules/play/adventure";
import { db } from "../../core/hall";
import { guideOf, understudyOf, type Guide } from "../../store/guides";
import { stateOf } from "../../store/procedures";
import { waitsOfScene } from "../../store/scene-waits";
import type { Member, Scope } from "../../store/scope";

export interface Run {
  guide: Guide;
  staging: Staging;
  understudy: Member;
  /** The newcomer's. */
  part: Part;
  progress: Progress;
}

function battleIn(scope: Scope, sceneId: string): Progress["battle"] {
  const row = db()
    .select()
    .from(procedures)
    .where(and(eq(procedures.sceneId, sceneId), eq(procedures.kind, BATTLE)))
    .orderBy(desc(sql`rowid`))
    .get();
  if (!row) return "none";
  if (row.outcome === null) return "running";
  const { result, sides } = stateOf(scope, row) as BattleState;
  return result?.winner === sides[0]?.id ? "won" : "lost";
}

/** The sample adventure as it stands, for as long as the computer has its part in it. */
export function runOf(scope: Scope): Run | undefined {
  const understudy = understudyOf(scope);
  const guide = understudy && guideOf(scope.campaign.id);
  if (!understudy || !guide?.staging) return undefined;
  const { staging } = guide;
  const secret = db().select().from(passages).where(eq(passages.id, staging.secretId)).get();
  const part = understudy.role === "gm" ? "player" : "gm";
  const newcomer = part === "gm" ? null : guide.userId;
  const progress: Progress = {
    played: staging.played,
    awaited: waitsOfScene(staging.sceneId).some(({ userId }) => userId === newcomer),
    secretOut: secret?.audience.length !== 0,
    battle: battleIn(scope, staging.sceneId),
  };
  return { guide, staging, understudy, part, progress };
}

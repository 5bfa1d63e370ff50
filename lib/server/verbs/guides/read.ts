import { and, eq, isNotNull, type SQL } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import * as z from "zod";
import { procedures, scenes, sheets } from "@/db/schema";
import { BATTLE } from "@/lib/rules/core/battle/define";
import { isGm } from "@/lib/rules/core/people";
import { stepOf, type Part, type Step } from "@/lib/rules/play/adventure";
import { db } from "../../core/hall";
import { id } from "../../core/ids";
import { found } from "../../core/refused";
import { guideOf, updateGuide } from "../../store/guides";
import { pageRow } from "../../store/pages";
import { enter, type MemberScope } from "../../store/scope";
import { sheetRow } from "../../store/sheets";
import { DONE, query, verb } from "../verb";
import { runOf } from "./progress";

export interface SampleGuide {
  part: Part;
  step: Step;
  /** Its hints have been dismissed. */
  hidden: boolean;
  hero: string;
  place: { id: string; title: string };
  sceneId: string;
  questId: string;
}

/** Which of a new campaign's first steps have been taken. */
export type FirstSteps = Record<"players" | "place" | "scene" | "character" | "battle", boolean>;

function sampleGuide(scope: MemberScope): SampleGuide | null {
  const run = runOf(scope);
  if (run?.guide.userId !== scope.person.id) return null;
  const { heroId, placeId, sceneId, questId } = run.staging;
  return {
    ...{ part: run.part, step: stepOf(run.part, run.progress), hidden: run.guide.hidden, sceneId, questId },
    hero: sheetRow(heroId)?.name ?? "your character",
    place: { id: placeId, title: pageRow(placeId)?.title ?? "the place" },
  };
}

function firstSteps({ campaign, person, people }: MemberScope): FirstSteps | null {
  const guide = isGm(person) ? guideOf(campaign.id) : undefined;
  if (guide?.userId !== person.id || guide.hidden) return null;
  const has = (table: SQLiteTable & { campaignId: SQLiteColumn }, where: SQL | undefined): boolean =>
    db()
      .select({ id: table.campaignId })
      .from(table)
      .where(and(eq(table.campaignId, campaign.id), where))
      .limit(1)
      .get() !== undefined;
  const steps = {
    players: people.length > 1,
    place: has(scenes, eq(scenes.kind, "notes")),
    scene: has(scenes, eq(scenes.kind, "scene")),
    character: has(sheets, and(isNotNull(sheets.ownerId), eq(sheets.status, "approved"))),
    battle: has(procedures, eq(procedures.kind, BATTLE)),
  };
  // A table that is telling its story, and has fought, needs no more of this, even with no world.
  return steps.scene && steps.battle ? null : steps;
}

/** Each is null for anyone but the one who made the campaign. */
export const readGuide = query(z.object({ campaignId: id }), (user, { campaignId }) => {
  const scope = enter(user, campaignId);
  return scope.campaign.sample
    ? { sample: sampleGuide(scope), firstSteps: null }
    : { sample: null, firstSteps: firstSteps(scope) };
});

export const hideGuide = verb(
  z.object({ campaignId: id, hidden: z.boolean().default(true) }),
  (user, { campaignId, hidden }) => {
    enter(user, campaignId);
    found(guideOf(campaignId)?.userId === user.id);
    updateGuide(campaignId, { hidden });
    return DONE;
  },
);

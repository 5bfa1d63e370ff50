import { and, eq, inArray, isNull, or } from "drizzle-orm";
import * as z from "zod";
import { sheets } from "@/db/schema";
import { isGm } from "@/lib/rules/core/people";
import { controls, maySee } from "@/lib/rules/core/sheet";
import { db } from "../../core/hall";
import { id } from "../../core/ids";
import { found } from "../../core/refused";
import { playersFor } from "../../store/parts";
import type { MemberScope } from "../../store/scope";
import { sheetRow, type SheetRow } from "../../store/sheets";
import { callables } from "../../store/voices";
import { query } from "../verb";
import { openScene } from "./open";

export interface Speakers {
  list: { id: string; name: string }[];
  /** The list is cut short, and `listSpeakers` has all of it. */
  more: boolean;
}

const SENT_WITH_A_SCENE = 50;

const stoodInFor = (scope: MemberScope): string[] =>
  scope.people.flatMap(({ id }) =>
    id !== scope.person.id && playersFor(scope, id).includes(scope.person.id) ? id : [],
  );

export function speakerFor(scope: MemberScope, sheetId: string): SheetRow {
  const sheet = found(sheetRow(sheetId));
  const lent =
    sheet.ownerId !== null && stoodInFor(scope).includes(sheet.ownerId) && maySee(scope.person, sheet);
  return found(sheet.campaignId === scope.campaign.id && (controls(scope.person, sheet) || lent) && sheet);
}

/** Whom a member may write as: their own sheets, those of anyone they stand in for, and for a GM the NPCs too. */
function speakerRows(scope: MemberScope) {
  const { campaign, person } = scope;
  const voices = or(
    eq(sheets.ownerId, person.id),
    and(inArray(sheets.ownerId, stoodInFor(scope)), eq(sheets.hidden, false)),
    isGm(person) ? isNull(sheets.ownerId) : undefined,
  );
  return db()
    .select({ id: sheets.id, name: sheets.name })
    .from(sheets)
    .where(
      and(
        eq(sheets.campaignId, campaign.id),
        eq(sheets.status, "approved"),
        isNull(sheets.deletedAt),
        voices,
      ),
    )
    .orderBy(sheets.name);
}

export function firstSpeakers(scope: MemberScope): Speakers {
  const list = speakerRows(scope).limit(SENT_WITH_A_SCENE).all();
  return { list, more: list.length === SENT_WITH_A_SCENE };
}

export const listSpeakers = query(z.object({ sceneId: id }), (user, { sceneId }) =>
  speakerRows(openScene(user, sceneId, "player").scope).all(),
);

/** What an @ can be completed to. */
export const listMentionable = query(z.object({ sceneId: id }), (user, { sceneId }) => {
  const { scope, scene } = openScene(user, sceneId, "player");
  return { names: callables(scope, scene) };
});

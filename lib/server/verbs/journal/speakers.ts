import { and, eq, isNull, sql } from "drizzle-orm";
import * as z from "zod";
import { sheets } from "@/db/schema";
import { isGm } from "@/lib/rules/core/people";
import { db } from "../../core/hall";
import { id } from "../../core/ids";
import type { MemberScope } from "../../store/scope";
import { query } from "../verb";
import { openScene } from "./open";

export interface Speakers {
  list: { id: string; name: string }[];
  /** The list is cut short, and `listSpeakers` has all of it. */
  more: boolean;
}

const SENT_WITH_A_SCENE = 50;

/** Whom a member may write as: their own sheets, and for a GM the NPCs too. */
function speakerRows({ campaign, person }: MemberScope) {
  const voices = isGm(person)
    ? sql`coalesce(${sheets.ownerId}, ${person.id}) = ${person.id}`
    : eq(sheets.ownerId, person.id);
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

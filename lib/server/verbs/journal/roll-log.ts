import { and, desc, eq, isNull, or, sql } from "drizzle-orm";
import * as z from "zod";
import { posts, procedures, rolls, scenes, seatHolders, steps } from "@/db/schema";
import { isGm } from "@/lib/rules/core/people";
import { db } from "../../core/hall";
import { id } from "../../core/ids";
import { paged, pageNumber } from "../../core/paging";
import { readable } from "../../store/posts";
import { enter, namer, type MemberScope } from "../../store/scope";
import { query } from "../verb";

/** table.dice: each roll is as hidden as the post or the procedure that it was made in. */
// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types -- a query builder
export function rollRows(scope: MemberScope) {
  const { person } = scope;
  const seated = sql`exists (select 1 from ${seatHolders} where procedure_id = ${procedures.id} and user_id = ${person.id})`;
  const visible = and(
    // Only dice written in a text have a total. The rules' own secret rolls are hidden from their roller too.
    or(
      sql`not json_extract(${rolls.roll}, '$.secret')`,
      and(eq(rolls.byId, person.id), sql`json_extract(${rolls.roll}, '$.total') is not null`),
    ),
    or(isNull(rolls.postId), and(eq(scenes.gmOnly, false), isNull(scenes.deletedAt), readable(person))),
    or(isNull(rolls.procedureId), eq(procedures.private, false), seated),
  );
  return db()
    .select({
      row: rolls,
      struck: steps.struck,
      procedure: procedures.title,
      scene: scenes.title,
      sceneId: scenes.id,
    })
    .from(rolls)
    .leftJoin(procedures, eq(procedures.id, rolls.procedureId))
    .leftJoin(steps, and(eq(steps.procedureId, rolls.procedureId), eq(steps.n, rolls.step)))
    .leftJoin(posts, eq(posts.id, rolls.postId))
    .leftJoin(scenes, eq(scenes.id, posts.sceneId))
    .where(and(eq(rolls.campaignId, scope.campaign.id), isGm(person) ? undefined : visible))
    .orderBy(desc(sql`${rolls}.rowid`));
}

export const readRollLog = query(
  z.object({ campaignId: id, page: pageNumber }),
  (user, { campaignId, page }) => {
    const scope = enter(user, campaignId);
    return paged(page, rollRows(scope), ({ row, struck, procedure, scene, sceneId }) => ({
      id: row.id,
      roll: row.roll,
      by: namer(scope)(row.byId),
      at: row.at,
      struck: struck ?? false,
      where: procedure ?? scene,
      path: row.procedureId
        ? `p/${row.procedureId}`
        : sceneId && `journal/${sceneId}?post=${row.postId}#${row.postId}`,
    }));
  },
);

import { and, desc, eq, gte } from "drizzle-orm";
import * as z from "zod";
import { sheetRevisions, sheets } from "@/db/schema";
import { sheetAccount } from "@/lib/rules/core/ledger";
import { isGm } from "@/lib/rules/core/people";
import { controls, isUnfinished, maySee } from "@/lib/rules/core/sheet";
import { asPerson, namer } from "../campaigns/access";
import { db } from "../core/hall";
import { id } from "../core/ids";
import { paged, pageNumber } from "../core/paging";
import { found } from "../core/refused";
import { query } from "../core/verb";
import { factsOf } from "../world/facts";
import { tileOf, visibleSheets } from "./list";
import { contextOf, dataOf, kindOf, openSheet, sheetRow } from "./store";

export const readSheet = query(z.object({ sheetId: id }), (user, { sheetId }) => {
  const { access, row, sheet, kind } = openSheet(user, sheetId);
  const { person, game } = access;
  const facts = factsOf(access);
  const mine = controls(person, row);
  const context = contextOf(kind, sheet, facts);
  const concealed = !mine && kind.publicData !== undefined;
  const parent = row.parentId ? sheetRow(row.parentId) : undefined;
  const knownParent = parent && maySee(person, parent) ? parent : undefined;
  const children = db()
    .select()
    .from(sheets)
    .where(and(visibleSheets(row.campaignId, person), eq(sheets.parentId, sheetId)))
    .all();
  const account = sheetAccount(sheetId);
  return {
    campaignId: row.campaignId,
    tile: tileOf(access, row),
    sheet: {
      ...sheet,
      parentId: knownParent?.id ?? null,
      data: mine ? sheet.data : (kind.publicData?.(sheet.data) ?? sheet.data),
    },
    context: concealed ? { ...context, extra: null } : context,
    concealed,
    mine,
    proseOnly: !isUnfinished(sheet) && !isGm(person),
    revision: mine ? row.revision : 0,
    comment: mine ? row.comment : "",
    problems: mine && isUnfinished(sheet) ? kind.check(sheet.data, context) : [],
    panel: (sheet.status === "approved" && kind.panel?.(sheet, asPerson(person), facts)) || null,
    parent: knownParent ? tileOf(access, knownParent) : null,
    children: children.map((child) => tileOf(access, child)),
    childKinds: game.sheetKinds
      .filter(
        (each) =>
          each.parentKinds?.includes(kind.id) && (!each.madeBy || (each.madeBy === "gm" && isGm(person))),
      )
      .map((each) => ({ id: each.id, label: each.label })),
    balances: game.currencies
      .filter((currency) => currency.sheetKinds.includes(kind.id) && !isUnfinished(sheet))
      .map((currency) => ({
        currency: currency.id,
        name: currency.name,
        account,
        amount: facts.balance(currency.id, account),
      })),
    gifts:
      mine && sheet.status === "approved" && sheet.ownerId !== null
        ? {
            items: kind.items?.list(sheet.data) ?? [],
            itemTakers: [kind.id],
            sheetTakers: kind.giftable ? (kind.parentKinds ?? []) : [],
          }
        : null,
  };
});

export const readRevisions = query(
  z.object({ sheetId: id, page: pageNumber, revision: z.coerce.number().optional().catch(undefined) }),
  (user, { sheetId, page, revision }) => {
    const { access, sheet } = openSheet(user, sheetId);
    found(controls(access.person, sheet));
    const facts = factsOf(access);
    // A game records the moment at which it hands a GM's sheet to a player. What came before stays the GM's.
    const since = isGm(access.person) ? 0 : Number(facts.record("handover", sheetId) ?? 0);
    const ofSheet = and(eq(sheetRevisions.sheetId, sheetId), gte(sheetRevisions.at, since));
    const rows = db().select().from(sheetRevisions).where(ofSheet).orderBy(desc(sheetRevisions.revision));
    const shown = db()
      .select()
      .from(sheetRevisions)
      .where(and(ofSheet, revision ? eq(sheetRevisions.revision, revision) : undefined))
      .orderBy(desc(sheetRevisions.revision))
      .get();
    const kind = kindOf(access, found(shown).kind);
    const then = { ...sheet, kind: kind.id, data: dataOf(kind, found(shown)) };
    return {
      revision: found(shown).revision,
      sheet: then,
      context: contextOf(kind, then, facts),
      summary: kind.summary(then.data, access.options),
      revisions: paged(page, rows, (row) => ({
        revision: row.revision,
        note: row.note,
        by: namer(access)(row.byId),
        at: row.at,
      })),
    };
  },
);

import { and, desc, eq, gte } from "drizzle-orm";
import * as z from "zod";
import { sheetRevisions, sheets } from "@/db/schema";
import { sheetAccount } from "@/lib/rules/core/ledger";
import { shownData } from "@/lib/rules/core/notes";
import { isGm } from "@/lib/rules/core/people";
import { controls, isUnfinished, maySee } from "@/lib/rules/core/sheet";
import { contained } from "../../core/contained";
import { db } from "../../core/hall";
import { id } from "../../core/ids";
import { paged, pageNumber } from "../../core/paging";
import { found } from "../../core/refused";
import { factsOf } from "../../engine/facts";
import { asPerson, namer } from "../../store/scope";
import {
  contextOf,
  dataOf,
  historyStart,
  kindOf,
  openSheet,
  sheetRow,
  visibleSheets,
  type OpenSheet,
} from "../../store/sheets";
import { query } from "../verb";
import { approvalsOf } from "./approvals";
import { tileOf } from "./list";

function sheetView({ scope, row, sheet, kind }: OpenSheet) {
  const sheetId = row.id;
  const { person, game } = scope;
  const facts = factsOf(scope);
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
  const childKinds = game.sheetKinds
    .filter((each) => each.parentKinds?.includes(kind.id) && kind.leads?.(sheet.data, each.id) !== false)
    .filter(({ madeBy }) => !madeBy || (madeBy === "gm" && isGm(person)));
  const alone = row.ownerId === person.id && children.length === 0 && !kind.onlyAName;
  const firstMonster = alone ? childKinds.find(({ looks }) => looks === "monster") : undefined;
  return {
    campaignId: row.campaignId,
    tile: tileOf(scope, row),
    sheet: {
      ...sheet,
      parentId: knownParent?.id ?? null,
      data: mine ? sheet.data : shownData(kind, sheet),
    },
    context: concealed ? { ...context, extra: null } : context,
    concealed,
    mine,
    proseOnly: !isUnfinished(sheet) && !isGm(person),
    revision: mine ? row.revision : 0,
    comment: mine ? row.comment : "",
    problems: mine && isUnfinished(sheet) ? kind.check(sheet.data, context) : [],
    panel: (sheet.status === "approved" && kind.panel?.(sheet, asPerson(person), facts)) || null,
    parent: knownParent ? tileOf(scope, knownParent) : null,
    children: children.map((child) => tileOf(scope, child)),
    childKinds: childKinds.map((each) => ({ id: each.id, label: each.label })),
    /** The kind of sheet that its player needs next, before they can fight. */
    nextKind: firstMonster?.id ?? null,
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
}

export const readSheet = query(z.object({ sheetId: id }), (user, { sheetId }) =>
  sheetView(openSheet(user, sheetId)),
);

/** `read` is null for a sheet that can't be read, whose page still leads to its revisions, and can delete it. */
export const readSheetPage = query(z.object({ sheetId: id }), (user, { sheetId }) => {
  const open = openSheet(user, sheetId);
  const { scope, row } = open;
  return {
    campaignId: row.campaignId,
    tile: tileOf(scope, row),
    mine: controls(scope.person, row),
    notesAside: isGm(scope.person) ? row.notesAside : "",
    /** With those of its household that wait too. */
    approvals: approvalsOf(scope, [row]),
    read: contained(sheetId, () => sheetView(open)),
  };
});

export const readRevisions = query(
  z.object({ sheetId: id, page: pageNumber, revision: z.coerce.number().optional().catch(undefined) }),
  (user, { sheetId, page, revision }) => {
    const { scope, row, sheet } = openSheet(user, sheetId);
    found(controls(scope.person, sheet));
    const facts = factsOf(scope);
    const first = isGm(scope.person) ? 1 : historyStart(row);
    const ofSheet = and(eq(sheetRevisions.sheetId, sheetId), gte(sheetRevisions.revision, first));
    const rows = db().select().from(sheetRevisions).where(ofSheet).orderBy(desc(sheetRevisions.revision));
    const shown = db()
      .select()
      .from(sheetRevisions)
      .where(and(ofSheet, revision ? eq(sheetRevisions.revision, revision) : undefined))
      .orderBy(desc(sheetRevisions.revision))
      .get();
    const kind = kindOf(scope, found(shown).kind);
    const then = { ...sheet, kind: kind.id, data: dataOf(kind, found(shown)) };
    return {
      revision: found(shown).revision,
      sheet: then,
      context: contextOf(kind, then, facts),
      summary: kind.summary(then.data, scope.options),
      revisions: paged(page, rows, (row) => ({
        revision: row.revision,
        note: row.note,
        by: namer(scope)(row.byId),
        at: row.at,
      })),
    };
  },
);

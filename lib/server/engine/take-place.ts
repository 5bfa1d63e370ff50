import { and, eq, getTableColumns, inArray, isNull, or, sql, type SQL } from "drizzle-orm";
import {
  campaigns,
  claimedPlaces,
  history,
  ledger,
  members,
  notices,
  procedures,
  seatHolders,
  users,
} from "@/db/schema";
import { must } from "@/lib/rules/core/json";
import { personAccount } from "@/lib/rules/core/ledger";
import { findGame } from "@/lib/rules/registry";
import { db } from "../core/hall";
import { found, stop } from "../core/refused";
import { shutOutPhones } from "../store/guests";
import { memberRow } from "../store/members";
import { putPortrait, storedPortrait } from "../store/pictures";
import { procedureRow } from "../store/procedures";
import { swapRowIds, type Swapping } from "../store/row-ids";
import { peopleOf, scopeOf, type Scope } from "../store/scope";
import { EXPORTED, TABLES, type CampaignTable, type TableName } from "../store/tables";
import type { User } from "../store/users";
import { syncClaims } from "./claims";
import { sheetsWearing } from "./faces";
import { happen } from "./happenings";
import { syncWaits } from "./waits";

// A user takes the place of an imported member, wherever the campaign declares that member's id. What play goes on
// from changes at once. The past may be years long, so it follows a piece at a time.

export type ClaimedPlace = typeof claimedPlaces.$inferSelect;

/** How many rows one piece of the past looks at. A pack holds fifty states. */
const rowsInAPiece = (name: TableName): number => (name === "history" ? 1 : name === "procedures" ? 10 : 50);

function swappingFor({ campaignId, placeId, userId }: ClaimedPlace): Swapping {
  const campaign = db().select().from(campaigns).where(eq(campaigns.id, campaignId)).get();
  return {
    game: must(findGame(must(campaign).game)),
    swap: (id) => (id === placeId ? userId : id),
    kindOfProcedure: (id) => procedureRow(id)?.kind,
  };
}

/** Spares the work of reading rows that can't hold this id. A pack has to be opened to tell. */
function mentions(name: TableName, id: string): SQL | undefined {
  if (name === "history") return undefined;
  const columns = Object.values(getTableColumns(EXPORTED[name].table));
  const texts = columns.filter(({ dataType }) => dataType === "string" || dataType === "json");
  return or(...texts.map((column) => sql`instr(${column}, ${id}) > 0`));
}

function swapInRows(name: TableName, where: SQL | undefined, swapping: Swapping): void {
  const { table }: CampaignTable = EXPORTED[name];
  const rows = db()
    .select({ rowid: sql<number>`rowid`, row: getTableColumns(table) })
    .from(table)
    .where(where)
    .all();
  for (const { rowid, row } of rows) {
    const changed = Object.entries(swapRowIds(name, row, swapping)).filter(
      ([key, value]) => value !== row[key],
    );
    if (changed.length > 0)
      db()
        .update(table)
        .set(Object.fromEntries(changed))
        .where(sql`rowid = ${rowid}`)
        .run();
  }
}

/** An account has no picture, so a guest's goes to the sheets that wore it. */
function giveUpSeat(scope: Scope, placeId: string): void {
  const campaignId = scope.campaign.id;
  if (!scope.people.some(({ id, guest }) => id === placeId && guest)) return;
  const picture = storedPortrait(campaignId, placeId);
  for (const { id } of sheetsWearing(scope, placeId))
    if (picture && !storedPortrait(campaignId, id)) putPortrait(campaignId, id, picture.bytes);
  putPortrait(campaignId, placeId, null);
  shutOutPhones(placeId);
  db().update(members).set({ guest: false }).where(memberRow(campaignId, placeId)).run();
  happen({ type: "signInsEnded", userId: placeId });
}

export function claimPlace(campaignId: string, placeId: string, user: User): void {
  found(peopleOf(campaignId).some((person) => person.id === placeId));
  if (db().select().from(members).where(memberRow(campaignId, user.id)).get()) {
    stop(
      "forbidden",
      "This account has had a place of its own in this campaign. Ask the GM for an ordinary invite.",
    );
  }
  giveUpSeat(scopeOf(campaignId), placeId);
  const claim = db().insert(claimedPlaces).values({ campaignId, placeId, userId: user.id }).returning().get();
  const swapping = swappingFor(claim);
  const swapNow = (name: TableName, only?: SQL): void =>
    swapInRows(name, and(only, EXPORTED[name].of(campaignId), mentions(name, placeId)), swapping);
  const open = and(eq(procedures.campaignId, campaignId), isNull(procedures.outcome));
  const account = personAccount(placeId);
  for (const name of ["members", "sheets", "records", "balances", "scenes"] as const) swapNow(name);
  for (const name of ["sceneReads", "postReads", "sceneFollows", "sceneWaits", "reactions"] as const)
    swapNow(name);
  for (const name of ["pages", "passages", "privateNotes"] as const) swapNow(name);
  swapNow("ledger", or(eq(ledger.from, account), eq(ledger.to, account)));
  swapNow("procedures", open);
  // An undo would otherwise hand a seat back to the place.
  const seatedIn = db()
    .select({ id: seatHolders.procedureId })
    .from(seatHolders)
    .where(eq(seatHolders.userId, placeId));
  const playing = db()
    .select({ id: procedures.id })
    .from(procedures)
    .where(and(open, inArray(procedures.id, seatedIn)));
  swapNow("history", inArray(history.procedureId, playing));
  for (const table of [notices, seatHolders])
    db().update(table).set({ userId: user.id }).where(eq(table.userId, placeId)).run();
  const scope = scopeOf(campaignId);
  for (const row of db().select().from(procedures).where(open).all()) {
    syncWaits(scope, row);
    syncClaims(scope, row);
  }
}

/** Each piece is to be run in a transaction of its own. After a crash they can all be run again. */
export function* piecesOfThePast(claim: ClaimedPlace): Generator<() => void> {
  const swapping = swappingFor(claim);
  const rowid = sql<number>`rowid`;
  for (const [name, { table, of }] of TABLES) {
    const rowids = db()
      .select({ rowid })
      .from(table)
      .where(of(claim.campaignId))
      .values()
      .map(([each]) => Number(each));
    while (rowids.length > 0) {
      const piece = rowids.splice(-rowsInAPiece(name));
      yield () => swapInRows(name, and(inArray(rowid, piece), mentions(name, claim.placeId)), swapping);
    }
  }
  yield () => {
    db().delete(claimedPlaces).where(eq(claimedPlaces.placeId, claim.placeId)).run();
    db().delete(users).where(eq(users.id, claim.placeId)).run();
  };
}

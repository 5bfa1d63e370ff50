import { and, eq, inArray } from "drizzle-orm";
import { sheets } from "@/db/schema";
import { personAccount, sheetAccount, type Currency } from "@/lib/rules/core/ledger";
import { db } from "../core/hall";
import type { MemberScope } from "./scope";
import { visibleSheets } from "./sheets";

/** The accounts of a currency that are in play, and that the viewer may know of. */
export function accountsOf(scope: MemberScope, currency: Currency): { id: string; name: string }[] {
  const inPlay = and(eq(sheets.status, "approved"), inArray(sheets.kind, currency.sheetKinds));
  const holders = db()
    .select({ id: sheets.id, name: sheets.name, ownerId: sheets.ownerId })
    .from(sheets)
    .where(and(visibleSheets(scope.campaign.id, scope.person), inPlay))
    .all()
    .toSorted(
      (a, b) => Number(a.ownerId === null) - Number(b.ownerId === null) || a.name.localeCompare(b.name),
    );
  const people = currency.people ? scope.people.filter((person) => person.role !== "spectator") : [];
  return [
    ...(currency.accounts ?? []),
    ...people.map(({ id, name }) => ({ id: personAccount(id), name })),
    ...holders.map(({ id, name }) => ({ id: sheetAccount(id), name })),
  ];
}

import { and, eq, inArray, ne } from "drizzle-orm";
import { balances, sheets } from "@/db/schema";
import { BANK, holderOf, personAccount, sheetAccount, type Currency } from "@/lib/rules/core/ledger";
import { db } from "../core/hall";
import { accountName, sheetBehind } from "./books";
import type { MemberScope } from "./scope";
import { visibleSheets } from "./sheets";

export interface Account {
  id: string;
  name: string;
  /** Why its holder is out of play, if so. */
  note: string | null;
}

/** Those that the viewer may know of: all in play, and any other that still has a balance. */
export function accountsOf(scope: MemberScope, currency: Currency): Account[] {
  const active = accountsInPlay(scope, currency);
  const listed = new Set([BANK, ...active.map(({ id }) => id)]);
  const here = and(eq(balances.campaignId, scope.campaign.id), eq(balances.currency, currency.id));
  const others = db()
    .select({ id: balances.account })
    .from(balances)
    .where(and(here, ne(balances.amount, 0)))
    .all()
    .flatMap(({ id }) => {
      const name = listed.has(id) ? null : accountName(scope, id);
      return name === null ? [] : { id, name, note: whyOutOfPlay(scope, id) };
    });
  return [...active.map((each) => ({ ...each, note: null })), ...others];
}

function whyOutOfPlay(scope: MemberScope, account: string): string | null {
  const personId = holderOf(account, "person");
  if (personId) {
    const member = scope.people.find(({ id }) => id === personId);
    if (!member) return "Has left";
    return member.role === "spectator" ? "Spectator" : null;
  }
  const sheet = sheetBehind(account);
  if (!sheet) return "Deleted";
  if (sheet.status === "dead") return "Dead";
  return sheet.status === "retired" ? "Retired" : null;
}

function accountsInPlay(scope: MemberScope, currency: Currency): { id: string; name: string }[] {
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

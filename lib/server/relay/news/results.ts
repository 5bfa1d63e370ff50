import type { Payment } from "@/lib/rules/core/ledger";
import { signed } from "@/lib/rules/core/words";
import { currencyName, sheetBehind } from "../../store/books";
import { playersFor } from "../../store/parts";
import type { ProcedureRow } from "../../store/procedures";
import type { Scope } from "../../store/scope";
import type { NewsItem } from "./item";

/** How a battle ended, for each who played in it or whose sheets it paid, with that pay. */
export function resultNotices(scope: Scope, row: ProcedureRow, payments: Payment[]): NewsItem[] {
  const pay = payments.flatMap(({ to, amount, currency }) => {
    const sheet = amount > 0 ? sheetBehind(to) : undefined;
    if (!sheet?.ownerId) return [];
    return {
      ownerId: sheet.ownerId,
      text: ` ${sheet.name}: ${signed(amount)} ${currencyName(scope, currency)}.`,
    };
  });
  const players = row.state.seats.flatMap(({ holder }) => (holder ? playersFor(scope, holder) : []));
  return [...new Set([...players, ...pay.map(({ ownerId }) => ownerId)])].map((id) => {
    const own = pay.flatMap(({ ownerId, text }) => (ownerId === id ? text : []));
    return [[id], `${row.title}: ${row.outcome}.${own.join("")}`, `p/${row.id}`];
  });
}

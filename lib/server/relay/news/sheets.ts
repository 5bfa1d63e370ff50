import { holderOf } from "@/lib/rules/core/ledger";
import { signed } from "@/lib/rules/core/words";
import type { CampaignHappening } from "../../engine/happenings";
import { currencyName, sheetBehind } from "../../store/books";
import { ownerOf, tableOrGms, type NewsItem } from "./item";

const personBehind = (account: string): string[] => {
  const id = sheetBehind(account)?.ownerId ?? holderOf(account, "person");
  return id ? [id] : [];
};

/** As in the ledger: players know nothing of a hidden sheet's account, or of a deleted one's. */
const isUnseen = (account: string): boolean =>
  Boolean(holderOf(account, "sheet")) && (sheetBehind(account)?.hidden ?? true);

export function newsOfSheets(happening: CampaignHappening): NewsItem[] | undefined {
  switch (happening.type) {
    case "sheetWritten": {
      const { before, row } = happening;
      // The GM's NPCs fall in most battles, which is no news.
      if (before?.status !== "approved" || row.status !== "dead" || row.ownerId === null) return [];
      const [text, path] = [`${row.name} has died.`, `sheets/${row.id}`];
      const isCharacter = row.kind === happening.scope.game.sheetKinds[0]?.id;
      return [
        [tableOrGms(row.hidden), text, path],
        [ownerOf(row), isCharacter ? `${text} Make a new character when you are ready.` : text, path],
      ];
    }
    case "sheetApproved": {
      const { row, overrideReason } = happening;
      const how = overrideReason === null ? "." : ` as an override. Reason: ${overrideReason}`;
      return [
        [tableOrGms(row.hidden), `${row.name} was approved${how}`, `sheets/${row.id}`],
        [ownerOf(row), `${row.name} was approved.`, `sheets/${row.id}`],
      ];
    }
    case "sheetOverridden":
    case "sheetRevived": {
      const { type, scope, row, reason } = happening;
      const did =
        type === "sheetRevived" ? `brought ${row.name} back to life` : `changed ${row.name}'s sheet`;
      const text = `Override: ${scope.person?.name} ${did}. Reason: ${reason}`;
      return [
        [tableOrGms(row.hidden), text, `sheets/${row.id}`],
        [ownerOf(row), text, `sheets/${row.id}`],
      ];
    }
    case "sheetRetired": {
      const { row, retired } = happening;
      return [[tableOrGms(row.hidden), `${row.name} ${retired ? "retired" : "is back in play"}.`]];
    }
    case "sheetReassigned": {
      const { row, owner: taker } = happening;
      if (!taker) return [[tableOrGms(row.hidden), `${row.name}: taken over by the GM.`]];
      return [
        ["table", `${row.name}: handed to ${taker.name}.`],
        [[taker.id], `${row.name} is now yours.`, `sheets/${row.id}`],
      ];
    }
    case "entryReversed": {
      const { scope, entry, reason } = happening;
      const accounts = [entry.from, entry.to];
      const what = `“${entry.reason}” (${entry.amount} ${currencyName(scope, entry.currency)})`;
      const text = `${scope.person?.name} reversed ${what}. Reason: ${reason}`;
      if (entry.secret || accounts.some(isUnseen)) return [["gms", text, "ledger"]];
      return [
        ["table", text, "ledger"],
        [accounts.flatMap(personBehind), text, "ledger"],
      ];
    }
    case "balanceAdjusted": {
      const { account, currency, amount, reason } = happening;
      const text = `${account.name}: ${signed(amount)} ${currency.name}. ${reason}`;
      return [
        [tableOrGms(isUnseen(account.id)), text, "ledger"],
        [personBehind(account.id), text, "ledger"],
      ];
    }
  }
}

import { signed } from "@/lib/rules/core/words";
import type { CampaignHappening } from "../../engine/happenings";
import { sheetBehind } from "../../store/books";
import { ownerOf, tableOrGms, type NewsItem } from "./item";

export function newsOfSheets(happening: CampaignHappening): NewsItem[] | undefined {
  switch (happening.type) {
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
    case "balanceAdjusted": {
      const { account, currency, amount, reason } = happening;
      const sheet = sheetBehind(account.id);
      const text = `${account.name}: ${signed(amount)} ${currency.name}. ${reason}`;
      return [
        [tableOrGms(sheet?.hidden), text, "ledger"],
        [[sheet?.ownerId ?? account.id.replace("person:", "")], text, "ledger"],
      ];
    }
  }
}

import { db } from "@/lib/server/core/hall";
import { restoreFromBin } from "@/lib/server/verbs/campaigns/bin";
import { adjustBalance, reverseEntry } from "@/lib/server/verbs/ledger/adjust";
import { readLedger } from "@/lib/server/verbs/ledger/read";
import { ok } from "./hall-tools";

/** Every balance that isn't 0, as "currency account". */
export function balancesOf({ id }) {
  const rows = db().$client.prepare("select * from balances where campaign_id = ? and amount <> 0").all(id);
  return Object.fromEntries(rows.map(({ currency, account, amount }) => [`${currency} ${account}`, amount]));
}

export const ledgerOf = ({ id, gm }, currency, user = gm) =>
  ok(readLedger(user, { campaignId: id, currency }));

export const award = ({ id, gm }, currency, account, amount) =>
  ok(adjustBalance(gm, { campaignId: id, currency, account, amount, reason: "A reward" }));

export const reverse = ({ gm }, entry) => reverseEntry(gm, { entryId: entry.id, reason: "A slip" });

export const restore = ({ id, gm }, itemId, more) => restoreFromBin(gm, { campaignId: id, itemId, ...more });

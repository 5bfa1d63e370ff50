import path from "node:path";
import Database from "better-sqlite3";
import { expect, onTestFinished } from "vitest";
import { startSite } from "../support/site";
import { firstAccount } from "./player";

/** A site that is removed when the test ends, and can be started again on the same folder. */
export async function running(options = {}) {
  const held = { site: await startSite({ env: { LOG_LEVEL: "info" }, ...options }) };
  onTestFinished(() => held.site.remove());
  const client = await firstAccount(held.site);
  const { dataDir } = held.site;
  const start = async () => {
    held.site = await startSite({ dataDir });
    client.url = held.site.url;
  };
  return Object.assign(held, { client, dataDir, start });
}

/** Checks the database and its books, and reads it. */
export function inspect(dataDir, read) {
  const db = new Database(path.join(dataDir, "tamerhall.db"), { readonly: true });
  try {
    expect(db.pragma("integrity_check", { simple: true })).toBe("ok");
    expect(db.pragma("foreign_key_check")).toEqual([]);
    // An import that is under way has no members yet, and nobody can reach it.
    const unbalanced = db.prepare(`
      select account from (
        select campaign_id, currency, account, -amount as amount from balances
        union all select campaign_id, currency, "to", amount from ledger
        union all select campaign_id, currency, "from", -amount from ledger
      ) where campaign_id in (select campaign_id from members)
      group by campaign_id, currency, account having sum(amount) <> 0`);
    expect(unbalanced.all()).toEqual([]);
    return read(db);
  } finally {
    db.close();
  }
}

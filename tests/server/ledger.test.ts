import { describe, expect, it } from "vitest";
import { db } from "@/lib/server/core/hall";
import { toCsv } from "@/lib/server/verbs/exports/report";
import { adjustBalance, reverseEntry } from "@/lib/server/verbs/ledger/adjust";
import { readLedger } from "@/lib/server/verbs/ledger/read";
import { voltageDuel } from "../support/play";
import { ok, openHall } from "../support/server";

function books() {
  const duel = voltageDuel(openHall());
  const where = { campaignId: duel.campaign.id, currency: "voltage", account: `sheet:${duel.trainer}` };
  const adjust = (amount, reason = "A reward") => adjustBalance(duel.gm, { ...where, amount, reason });
  return { ...duel, adjust, read: () => ok(readLedger(duel.player, where)) };
}

describe("the ledger", () => {
  it("opens a balance to the entries behind it", () => {
    const { adjust, read } = books();
    ok(adjust(4));
    ok(adjust(-2, "A slip"));
    expect(read().account.amount).toBe(7);
    expect(read().entries.items.map(({ amount }) => amount)).toEqual([-2, 4, 5]);
  });

  it("needs a reason, and takes no more than there is", () => {
    const { adjust } = books();
    expect(adjust(1, " ").refused).toBe("The reason can't be empty.");
    expect(adjust(-6).refused).toBe("Tamsin has 5 Voltage, and this takes 6.");
  });

  it("mends a mistake with one reversing entry, and can't be rewritten", () => {
    const { gm, adjust, read } = books();
    ok(adjust(4));
    const mistake = { entryId: read().entries.items[0].id, reason: "Wrong player" };
    ok(reverseEntry(gm, mistake));
    expect(reverseEntry(gm, mistake).refused).toMatch(/already been reversed/);
    expect(read()).toMatchObject({
      account: { amount: 5 },
      entries: { items: [{ amount: -4 }, { reversed: true }, {}] },
    });
    expect(() => db().$client.exec("update ledger set amount = 99")).toThrow(/append-only/);
  });

  it("keeps users' text as text in a spreadsheet, and numbers as numbers", () => {
    expect(toCsv([["=1+1", " @x", 'a "b", c', -3]])).toBe(`\uFEFF"'=1+1","' @x","a ""b"", c",-3\r\n`);
  });
});

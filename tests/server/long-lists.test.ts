import { describe, expect, it } from "vitest";
import { BRIEF } from "@/lib/rules/core/query";
import { FREE } from "@/lib/rules/spheres/pool/accounts";
import { db } from "@/lib/server/core/hall";
import { search } from "@/lib/server/verbs/journal/search";
import { readSheet } from "@/lib/server/verbs/sheets/read";
import { saveSheet } from "@/lib/server/verbs/sheets/save";
import { applyEffects } from "@/lib/server/engine/commit";
import { makeChange } from "@/lib/server/relay/relay";
import { scopeOf } from "@/lib/server/store/scope";
import { voltageDuel } from "../support/play";
import { ok, openHall } from "../support/server";

const WAGER = { attempt: "Leap", plot: true, direct: false, bonuses: [], stake: 1 };

it("gives the Pool's page its latest lines, with the figures of the whole ledger", () => {
  const league = openHall().sample("spheres");
  const moves = Array.from({ length: 340 }, (_, index) => ({
    ...{ type: "pay", currency: "pool", amount: 1 + (index % 3), reason: `Move ${index}`, rule: null },
    ...(index % 5 ? { from: "bank", to: FREE } : { from: "bank", to: `person:${league.gm.id}` }),
  }));
  makeChange(() => applyEffects(scopeOf(league.id), moves));
  for (const page of ["1", "10", "12", "99"]) {
    const [whole, brief] = [{}, BRIEF].map((asked) => league.page(league.gm, "pool", { ...asked, page }));
    const shown = ({ figures, lines, stakes, ...at }) => [
      figures,
      lines,
      stakes,
      at.page,
      at.page < at.pages,
    ];
    expect(shown(brief)).toEqual(shown(whole));
    expect([whole.partial, brief.partial]).toEqual([false, Number(page) < 12]);
  }
});

it("lists the newest of Aspects' mons under a scene, and all of them when asked", () => {
  const campaign = openHall().sample("aspects");
  const { gm } = campaign;
  const { data } = campaign.facts().sheets("mon")[0];
  for (let count = 0; count < 42; count++) campaign.sheet(null, "mon", { ...data, name: `Mon ${count}` });
  db().$client.exec("update sheets set hidden = 0");
  const [whole, brief] = [{}, BRIEF].map((asked) => campaign.page(gm, "sceneTools", asked));
  expect([whole.partial, brief.partial, whole.mons.length > 42]).toEqual([false, true, true]);
  expect(brief.mons).toEqual(whole.mons.slice(-40));
});

it("keeps a won Voltage wager only while its battle or its Downtime lasts", () => {
  const { campaign, gm, player, trainer, battle, setup } = voltageDuel(openHall());
  const win = (battleId) => {
    ok(campaign.deed(player, "wager", { ...WAGER, trainerId: trainer, battleId }));
    ok(campaign.send(gm, campaign.facts().openProcedures("wager")[0].id, { type: "answer", stake: 0 }));
    return campaign.facts().records("wagerWin").length;
  };
  expect([win(battle), win(battle)]).toEqual([1, 2]);
  ok(campaign.send(gm, battle, { type: "abandon", reason: "Rain" }));
  expect(win(campaign.battle(setup))).toBe(1);
  ok(campaign.deed(gm, "downtime", { open: true, wagerFor: [] }));
  expect(win()).toBe(2);
  ok(campaign.deed(gm, "downtime", { open: false, wagerFor: [] }));
  expect(campaign.facts().records("wagerWin")).toHaveLength(1);
});

describe("a search of sheets", () => {
  it.each([
    ["Noémie", "NOEM"],
    ["Noe\u0301mie", "oémi"],
    ["Nguyễn Hội", "hoi nguyen"],
    ["Ζωή", "ζωη"],
    ["Jo", "jo"],
  ])("finds %s by “%s”, after an edit and a vacuum too", (name, q) => {
    const campaign = openHall().campaign("aspects");
    const { gm, id: campaignId } = campaign;
    const sheetId = campaign.sheet(campaign.join("Player"), "keeper", { name: "Xyzzy" });
    const found = (words) => ok(search(gm, { campaignId, q: words })).found.sheets.map(({ id }) => id);
    expect(found("xyzzy")).toEqual([sheetId]);
    const { revision, sheet } = ok(readSheet(gm, { sheetId }));
    ok(saveSheet(gm, { sheetId, revision, data: { ...sheet.data, name }, reason: "Renamed" }));
    db().$client.exec("vacuum");
    expect([found(q), found("xyzzy")]).toEqual([[sheetId], []]);
  });
});

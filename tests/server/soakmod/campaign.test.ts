import { describe, expect, it } from "vitest";
import { readSheet } from "@/lib/server/verbs/sheets/read";
import { form } from "@/tests/rules/soakmod/fight";
import { ok, openHall } from "@/tests/support/server";

const legal = (name, more) => form({ name, stage: "Ultimate", ...more });

function party(data = {}) {
  const campaign = openHall().campaign("soakmod");
  const [ada, ben] = [campaign.join("Ada"), campaign.join("Ben")];
  const parentId = campaign.sheet(ada, "partner");
  const forms = [legal("First"), legal("Second", { health: 1 })];
  const sheetId = campaign.sheet(ada, "digimon", { forms, ...data }, { parentId });
  return { ...campaign, ada, ben, sheetId, data: () => campaign.facts().sheet(sheetId).data };
}

describe("soakmod.digivolve", () => {
  it("is the owner's to do between battles, unless the GM has locked the form", () => {
    const { gm, ada, ben, deed, sheetId, data } = party();
    const lock = (user, locked) => deed(user, "lock-form", { sheetId, form: 1, locked });
    const change = (user) => deed(user, "change-form", { sheetId, form: 1 });
    ok(lock(gm, true));
    expect([change(ada), lock(ada, false)].map((result) => result.code)).toEqual(["rule", "forbidden"]);
    ok(lock(gm, false));
    expect(change(ben).refused).toMatch(/your own/);
    ok(change(ada));
    expect(data().current).toBe(1);
  });
  it("adds a form once the GM approves, and refuses an illegal one at once", () => {
    const { gm, ada, deed, send, sheetId, data } = party();
    const propose = (more) => deed(ada, "propose-form", { sheetId, form: legal("Third", more) });
    expect(propose({ stage: "Rookie" }).refused).toBe(
      "The Rookie stage allows 25 points, and this form uses 33.",
    );
    const [request] = ok(propose()).started;
    expect(send(ada, request, { type: "approve" })).toHaveProperty("code", "forbidden");
    ok(send(gm, request, { type: "approve" }));
    expect(data().forms.map(({ name }) => name)).toEqual(["First", "Second", "Third"]);
  });
  it("gives a declined form back to be mended, until one is approved", () => {
    const { gm, ada, deed, send, sheetId } = party();
    const propose = () => ok(deed(ada, "propose-form", { sheetId, form: legal("Third") })).started[0];
    const returned = () => ok(readSheet(ada, { sheetId })).panel.returned;
    ok(send(gm, propose(), { type: "decline", reason: "Not yet" }));
    expect(returned()).toMatchObject({ form: { name: "Third" }, outcome: "Declined: Not yet" });
    ok(send(gm, propose(), { type: "approve" }));
    expect(returned()).toBeNull();
  });
  it("keeps a battle's wounds until the GM's rest", () => {
    const { gm, ada, battle, deed, page, send, sheet, sheetId, data } = party();
    const sides = [sheetId, sheet(null, "digimon")].map((id, index) => ({
      name: `Side ${index + 1}`,
      entries: [{ sheetId: id, placement: {} }],
    }));
    const fight = battle({ layout: {}, sides });
    const rest = (user) => deed(user, "rest", { sheetIds: [sheetId] });
    ok(send(gm, fight, { type: "set-wounds", who: "c1", value: 9, reason: "Ambush" }));
    expect(rest(gm).refused).toMatch(/in a battle/);
    ok(send(gm, fight, { type: "end", winner: "none", reason: "Dusk" }));
    ok(send(gm, fight, { type: "confirm" }));
    expect(page(ada, "wounds").wounded).toMatchObject([{ wounds: 9 }]);
    expect(deed(ada, "change-form", { sheetId, form: 1 }).refused).toMatch(/9 wounds would fill/);
    expect(rest(ada)).toHaveProperty("code", "forbidden");
    ok(rest(gm));
    expect(data().wounds).toBe(0);
  });
});

describe("soakmod.range", () => {
  it("is held by the server, with the reason that the button shows", () => {
    const { gm, battleId, look, send } = openHall().sample("soakmod");
    ok(send(gm, battleId, { type: "begin" }));
    const barred = look(gm, battleId).offers.filter((offer) => offer.disabled);
    expect(barred.length).toBeGreaterThan(0);
    for (const offer of barred) expect(send(gm, battleId, offer.command)).toMatchObject(offer.disabled);
  });
});

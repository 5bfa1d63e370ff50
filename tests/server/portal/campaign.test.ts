import { describe, expect, it } from "vitest";
import { plainItem } from "@/lib/rules/portal/parts";
import { PASSIVES } from "@/lib/rules/portal/templates";
import { readInbox } from "@/lib/server/verbs/inbox/read";
import { reviveSheet } from "@/lib/server/verbs/sheets/revive";
import { character, damage, heal, move } from "@/tests/rules/portal/fight";
import { scriptedDice } from "@/tests/support/dice";
import { noticesOf, tasksOf } from "@/tests/support/inbox";
import { ok, openHall } from "@/tests/support/server";

const MODE = { technique: "Sword", mode: "Mode 0" };

function party() {
  const dice = scriptedDice();
  const campaign = openHall({ dice }).campaign("portal");
  const [ada, ben] = [campaign.join("Ada"), campaign.join("Ben")];
  const sheetId = campaign.sheet(ada, "character", character("Ash", { moves: [null] }));
  return {
    ...campaign,
    dice,
    ada,
    ben,
    sheetId,
    add: (owner, data) => campaign.sheet(owner, "character", character("Birch", data), { veteran: true }),
    data: (id) => campaign.facts().sheet(id).data,
    translate: (made, user = campaign.gm) =>
      campaign.deed(user, "translate", { sheetId, ...MODE, move: made }),
    use: (user, targetIds, id = sheetId) =>
      campaign.deed(user, "use", { sheetId: id, from: "mode", name: "Sword > Mode 0", targetIds }),
    fight: (...ids) =>
      campaign.battle({
        layout: { things: [] },
        sides: ids.map((id, side) => ({
          name: `Side ${side}`,
          entries: [{ sheetId: id, placement: { position: "" } }],
        })),
      }),
  };
}

describe("portal.translation", () => {
  it("is the GM's task for a player's character, and not for an NPC", () => {
    const { gm, ada, add, translate } = party();
    add(null, { moves: [null] });
    expect([tasksOf(gm).length, tasksOf(ada).length]).toEqual([1, 0]);
    ok(translate(move(1, damage("2d4"))));
    expect(tasksOf(gm)).toEqual([]);
  });

  it("waits on the GM's dashboard until the GM gives it sound effects", () => {
    const { gm, ada, page, translate } = party();
    expect(translate(move(1, damage("2d4")), ada)).toHaveProperty("code", "forbidden");
    expect(translate(move(1, damage("two"))).refused).toMatch(/such as 2d4/);
    expect(page(gm, "translations")).toMatchObject([{ name: "Ash" }]);
    ok(translate(move(1, damage("2d4"))));
    expect(page(gm, "translations")).toEqual([]);
  });
  it("makes, changes and removes passives, and refuses a stale edit", () => {
    const { gm, deed, sheetId, data } = party();
    const save = (before, after) => deed(gm, "save-passive", { sheetId, before, after });
    ok(save(null, PASSIVES.Armour));
    ok(save(PASSIVES.Armour, PASSIVES.Jointed));
    expect(save(PASSIVES.Armour, null).refused).toMatch(/has changed/);
    expect(save(null, PASSIVES.Jointed).refused).toBe("Two severable parts are called Arm.");
    ok(save(PASSIVES.Jointed, null));
    expect(data(sheetId).passives).toEqual([]);
  });
});

describe("portal.out-of-combat", () => {
  it("costs no energy, and rolls for one who is Near Death", () => {
    const { ada, ben, add, data, dice, translate, use } = party();
    const birch = add(ben, { hurt: 10 });
    ok(translate(move(99, heal(4))));
    dice.faces.push(1, 2);
    expect(ok(use(ada, [birch])).message).toMatch(/healing fails/);
    ok(use(ada, [birch]));
    expect(data(birch)).toMatchObject({ stats: { health: 12, speed: 12, stamina: 12 }, hurt: 8 });
  });
  it("uses up an item", () => {
    const { gm, ada, deed, sheetId, data } = party();
    const after = { ...plainItem("Tea"), use: { move: move(0, heal(1)), usedUp: true } };
    ok(deed(gm, "save-item", { sheetId, before: null, after }));
    const drink = () => deed(ada, "use", { sheetId, from: "item", name: "Tea", targetIds: [sheetId] });
    ok(drink());
    expect([data(sheetId).inventory, drink().code]).toEqual([[], "rule"]);
  });
  it("refuses the untranslated, another's character, harm to another, and anyone in a battle", () => {
    const { ada, ben, add, sheetId, translate, use, fight } = party();
    const birch = add(ben);
    expect(use(ada, [birch]).rule).toBe("portal.translation");
    ok(translate(move(0, damage(1))));
    expect(use(ben, [birch]).refused).toMatch(/your own character/);
    expect(use(ada, [birch]).refused).toMatch(/only the GM/);
    fight(sheetId, birch);
    expect(use(ada, [sheetId]).refused).toMatch(/in a battle/);
  });
});

describe("portal.recovery", () => {
  it("comes with the GM's rest, unless the character did it to itself", () => {
    const { gm, ada, ben, add, deed, data, sheetId, translate, use } = party();
    const sheetIds = [sheetId, add(ben, { hurt: 10 })];
    ok(translate(move(0, damage(10))));
    ok(use(ada, [sheetId]));
    expect(deed(ada, "rest", { sheetIds })).toHaveProperty("code", "forbidden");
    ok(deed(gm, "rest", { sheetIds }));
    expect(sheetIds.map((id) => data(id).stats.speed)).toEqual([10, 12]);
  });
});

describe("portal.death", () => {
  const recoil = { ...damage(1), onUser: true };
  it.each([
    ["its own damage", 10, [damage(1)], true],
    ["a recoil", 10, [heal(1), recoil], true],
    ["healing", 10, [heal(1)], false],
    ["damage that only leaves it Near Death", 9, [damage(5)], false],
  ])("between battles, asks first only if a use may kill: %s", (_what, hurt, parts, asks) => {
    const { ben, add, deed, dice, facts } = party();
    const sheetId = add(ben, { hurt, moves: [move(0, ...parts)] });
    const input = { sheetId, from: "mode", name: "Sword > Mode 0", targetIds: [sheetId], careful: true };
    dice.faces.push(2);
    expect(deed(ben, "use", input).rule).toBe(asks ? "portal.near-death" : undefined);
    expect(facts().sheet(sheetId).status).toBe("approved");
  });
  it("warns of a fatal recoil in a battle too", () => {
    const { gm, ben, add, sheetId, fight, look, send } = party();
    const stats = { health: 10, speed: 20, stamina: 10 };
    const battle = fight(add(ben, { stats, hurt: 10, moves: [move(0, damage(1), recoil)] }), sheetId);
    ok(send(gm, battle, { type: "begin" }));
    const technique = look(ben, battle).offers.find(({ command }) => command.type === "technique");
    expect(technique.warning).toMatch(/Near Death.*may kill/);
  });
  it("can be overruled by the GM, on the record", () => {
    const { gm, ben, add, deed, facts, use } = party();
    const sheetId = add(ben, { hurt: 10, moves: [move(0, damage(1))] });
    ok(use(ben, [sheetId], sheetId));
    expect(facts().sheet(sheetId).status).toBe("dead");
    expect(reviveSheet(gm, { sheetId, reason: " " }).code).toBe("invalid");
    ok(reviveSheet(gm, { sheetId, reason: "A slip" }));
    expect(facts().sheet(sheetId)).toMatchObject({ status: "approved", data: { hurt: 10 } });
    expect(JSON.stringify(readInbox(ben, {}))).toContain("brought Birch back to life. Reason: A slip");
    expect(reviveSheet(gm, { sheetId, reason: "Again" }).code).toBe("stale");
    ok(deed(gm, "rest", { sheetIds: [sheetId] }));
    expect(facts().sheet(sheetId).data).toMatchObject({ stats: { health: 12 }, hurt: 2 });
  });
  it("closes the sheet when the result is confirmed, and not before", () => {
    const { gm, ada, ben, add, facts, send, sheetId, translate, fight } = party();
    const birch = add(ben, { hurt: 10 });
    ok(translate(move(0, damage(1))));
    const battle = fight(sheetId, birch);
    ok(send(gm, battle, { type: "begin" }));
    ok(send(ada, battle, { type: "technique", mode: 0, target: "c2" }));
    expect(facts().sheet(birch).status).toBe("approved");
    ok(send(gm, battle, { type: "confirm" }));
    expect(facts().sheet(birch)).toMatchObject({ status: "dead", data: { name: "Birch" } });
    expect(noticesOf(ben, /died/)).toEqual(["Birch has died. Make a new character when you are ready."]);
  });
});

import { describe, expect, it } from "vitest";
import { seededDice } from "@/lib/rules/core/dice";
import { runStart } from "@/lib/rules/core/run";
import { bareWorld } from "@/lib/rules/core/world";
import { giftApproval } from "@/lib/rules/play/gift";
import { defaultOptions } from "@/lib/rules/play/line-up";
import { findGame } from "@/lib/rules/registry";
import { approvedSheet, openTable } from "@/tests/support/table";

const game = findGame("voltage");
const approval = giftApproval(game);
const item = (name) => ({ name, destroyed: false });
const ROPE = { by: "ada", sheetId: "ada", item: "Rope", toId: "ben" };
const PET = { ...ROPE, sheetId: "pet", item: null };

function campaign(changes = {}, engaged = null) {
  const dice = seededDice(1);
  const build = (id, kind, data, more) => {
    const random = game.sheetKinds
      .find((each) => each.id === kind)
      .random(dice, { options: defaultOptions(game) });
    return approvedSheet(id, kind, { ...random, ...data }, { ...more, ...changes[id] });
  };
  const sheets = [
    build("ada", "trainer", { name: "Ada", items: [item("Rope")] }),
    build("ben", "trainer", { name: "Ben", items: [] }),
    build("pet", "pokemon", { name: "Pet" }, { ownerId: "ada", parentId: "ada" }),
    build("cub", "pokemon", { name: "Cub" }, { ownerId: "ben", parentId: "ben" }),
  ];
  const roles = { ada: "player", ben: "player", gm: "gm", co: "cogm" };
  return {
    ...bareWorld(dice, {}, sheets),
    people: () => Object.entries(roles).map(([id, role]) => ({ id, role, name: id })),
    engagedIn: (id) => (id === engaged ? "battle" : undefined),
  };
}

describe("a gift", () => {
  it.each([
    [{ sheetId: "none" }, {}, /sheet in play/],
    [{ toId: "none" }, {}, /sheet in play/],
    [{}, { ada: { status: "retired" } }, /sheet in play/],
    [{}, { ben: { status: "draft" } }, /sheet in play/],
    [{}, { ben: { ownerId: null } }, /sheet in play/],
    [{}, { ben: { hidden: true } }, /sheet in play/],
    [{ by: "ben" }, {}, /no longer belongs/],
    [{ by: "someone who left" }, {}, /no longer belongs/],
    [{ toId: "ada" }, {}, /another character/],
    [{ ...PET, toId: "ada" }, {}, /another character/],
    [{ ...PET, toId: "cub" }, {}, /Pet can't be given to Cub/],
    [{ item: null }, {}, /Ada can't be given to Ben/],
    [{ item: "Hat" }, {}, /Ada doesn't have Hat/],
    [{ sheetId: "pet" }, {}, /Pet doesn't have Rope/],
    [{ toId: "cub" }, {}, /Cub can't carry items/],
  ])("of %j is refused, given %j", (gift, changes, cause) => {
    expect(runStart(approval, { ...ROPE, ...gift }, campaign(changes)).refused).toMatch(cause);
  });

  it.each(["ada", "ben"])("waits while %s is in a battle", (id) => {
    expect(runStart(approval, ROPE, campaign({}, id)).rule).toBe("table.sides");
  });

  it.each(["ada", "gm", "co"])("offered by %s moves the monster, and tells both people", (by) => {
    const link = { sheet: "ben" };
    expect(openTable(approval, { ...PET, by }, campaign()).play({ type: "approve" }).effects).toEqual([
      {
        type: "changeSheet",
        id: "pet",
        change: { ownerId: "ben", parentId: "ben" },
        note: "Pet goes to Ben",
      },
      { type: "announce", text: "Pet goes to Ben.", link, gmOnly: false },
      { type: "notify", people: ["ben"], text: "Pet goes to Ben.", link },
      { type: "notify", people: [by], text: "Gift: Pet goes to Ben. Approved." },
    ]);
  });

  it("is the GM's to answer and the asker's to withdraw, once", () => {
    const table = openTable(approval, ROPE, campaign());
    const labels = (seats, gm) => table.offers({ seats, gm }).map(({ label }) => label);
    expect([labels([], true), labels(["asker"], false), labels([], false)]).toEqual([
      ["Approve", "Decline"],
      ["Withdraw"],
      [],
    ]);
    expect(table.attempt({ type: "decline", reason: "No" }).effects).toEqual([
      { type: "notify", people: ["ada"], text: "Gift: Ada gives Rope to Ben. Declined: No" },
    ]);
    expect(table.play({ type: "withdraw" }).effects).toEqual([]);
    expect([table.offers(), table.log().at(-1).text]).toEqual([[], "Withdrawn."]);
  });
});

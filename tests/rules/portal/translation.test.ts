import { describe, expect, it } from "vitest";
import { portal } from "@/lib/rules/portal";
import { ANA, GM, openDesk } from "@/tests/support/desk";
import { campaign } from "./campaign";
import { character, damage, heal, item, move, passive } from "./fight";

describe("portal.translation: the workshop", () => {
  const STRIKE = move(2, damage("1d6"));
  const CLASH = "stale: Someone else has changed this meanwhile, so nothing was saved.";
  const translate = (desk, more, person = GM) =>
    desk.deed("translate", person, {
      sheetId: "marit",
      technique: "Sword",
      mode: "Mode 1",
      move: STRIKE,
      ...more,
    });
  const waiting = () => campaign({ moves: [move(1, heal(1)), null, null] });

  it("translates one Mode, and tells its player", () => {
    const desk = waiting();
    const text = "Sword > Mode 1 is translated. Cost 2. One target. Deals 1d6 damage.";
    expect(translate(desk, { seen: null })).toEqual([
      text,
      `Sheet marit: ${text}`,
      `Tell ana: ${text} → marit`,
    ]);
    expect(desk.data("marit").translations.map(({ mode, move }) => [mode, move.cost])).toEqual([
      ["Mode 0", 1],
      ["Mode 1", 2],
    ]);
    expect(translate(desk, {}, { ...ANA, role: "cogm" })).toHaveLength(2);
  });

  it.each([
    [{ sheetId: "nobody" }, "portal.character: Pick a character who is in play."],
    [{ mode: "Mode 7" }, "portal.translation: Marit no longer has that Mode."],
    [{ mode: "Mode 0", seen: null }, CLASH],
    [{ move: move(1) }, "portal.translation: Add at least one effect."],
  ])("refuses %j", (more, cause) => {
    expect(translate(waiting(), more)).toBe(cause);
  });

  describe.each([
    ["save-item", "inventory", 60, (name) => item(name), "portal.item: Name the item."],
    [
      "save-passive",
      "passives",
      12,
      (name) => ({ ...passive([heal(1)]), name }),
      "portal.translation: Name the passive.",
    ],
  ])("%s", (deed, list, most, entry, unnamed) => {
    const save = (desk, before, after, sheetId = "marit") =>
      desk.deed(deed, GM, {
        sheetId,
        before: before && entry(before),
        after: after === null ? null : entry(after),
      });

    it("adds, replaces and removes one entry", () => {
      const desk = campaign({ [list]: ["One", "Two"].map(entry) });
      expect(save(desk, null, "Three")).toEqual(["Three is saved.", "Sheet marit: Three is saved."]);
      save(desk, "One", "First");
      expect(save(desk, "Two", null)[0]).toBe("Two is removed.");
      expect(desk.data("marit")[list]).toEqual(["First", "Three"].map(entry));
    });

    it("refuses one that is gone, unnamed, on no sheet, or one too many", () => {
      const desk = campaign({ [list]: Array(most - 1).fill(entry("One")) });
      expect([save(desk, "Gone", "New"), save(desk, null, "")]).toEqual([CLASH, unnamed]);
      expect(save(desk, null, "New", "nobody")).toMatch("portal.character");
      expect(save(desk, null, "Last")).toHaveLength(2);
      expect(save(desk, null, "More")).toBe(`portal.translation: A sheet holds at most ${most} of these.`);
    });
  });

  it("opens on the character that is asked for, or else the first who waits", () => {
    const desk = campaign({ moves: [STRIKE] }, { moves: [STRIKE, null, null] });
    desk.add("draft", "character", character("Draft", { moves: [null] }), { status: "submitted" });
    expect(desk.load("workshop", GM).characters).toEqual([
      { id: "marit", name: "Marit", waiting: 0 },
      { id: "osei", name: "Osei", waiting: 2 },
      { id: "warden", name: "Warden", waiting: 0 },
    ]);
    desk.battle([["marit"], ["warden"]]);
    expect(desk.load("workshop", GM).bench).toMatchObject({ id: "osei", inBattle: false });
    expect(desk.load("workshop", GM, { sheet: "warden" }).bench).toMatchObject({
      id: "warden",
      inBattle: true,
    });
    expect(desk.load("translations", GM).map(({ id }) => id)).toEqual(["osei"]);
    expect([campaign().load("workshop", GM).bench.id, openDesk(portal).load("workshop", GM).bench]).toEqual([
      "marit",
      null,
    ]);
    expect(desk.deed("save-item", GM, { sheetId: "marit", before: null, after: item("Rope") })).toMatch(
      "is in a battle",
    );
  });

  it("calls the GM once, when a player's character enters play with something to translate", () => {
    const desk = openDesk(portal);
    const add = (id, moves, more) => desk.add(id, "character", character("Marit", { moves }), more);
    expect([
      add("a", [STRIKE]),
      add("b", [null], { ownerId: null }),
      add("c", [null], { status: "submitted" }),
    ]).toEqual([[], [], []]);
    expect(desk.change("c", { status: "approved" })).toEqual([
      "Tell gm: Marit has Techniques that wait for translation. → workshop",
    ]);
    expect(desk.change("c", { hidden: true })).toEqual([]);
  });
});

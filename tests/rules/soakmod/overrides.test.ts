import { describe, expect, it } from "vitest";
import { gameText } from "@/lib/rules/registry";
import { CLOSE, fight, FIRST_WINS, FLYER, form } from "./fight";

const status = (battle, name) =>
  gameText("soakmod").status(battle.view(), battle.get(name).id).filter(Boolean).slice(2);
const whom = (battle, type) =>
  battle
    .offers()
    .find(({ command }) => command.type === type)
    ?.fields[0].options.map(({ label }) => label);
const said = (battle) => battle.log().findLast(({ text }) => text.startsWith("Override")).text;

describe("table.override in Soakmod", () => {
  it("moves a Digimon to the air, to the ground or to another", () => {
    const battle = fight({ A: FLYER, B: {} });
    const put = (to) => (
      battle.override("move", { who: "A", to }),
      [status(battle, "A"), battle.close("A", "B"), said(battle)]
    );
    expect(put("air")).toEqual([["in the air"], false, expect.stringMatching(/A is put alone in the air/)]);
    expect(put("B")).toEqual([[], true, expect.stringMatching(/A is put Close to B/)]);
    expect(put("ground")).toEqual([[], false, expect.stringMatching(/A is put alone on the ground/)]);
  });

  it("sets a form, even a locked one, and keeps no more wounds than it has boxes", () => {
    const battle = fight({
      A: { wounds: 5, forms: [form({ name: "Tough", health: 9 }), form({ name: "Frail", health: 3 })] },
      B: {},
      C: {},
    });
    battle.override("lock-form", { who: "A", form: "1" }).override("set-form", { who: "A", form: "1" });
    expect(battle.get("A")).toMatchObject({
      form: { name: "Tough" },
      wounds: 5,
      forms: [{ locked: false }, { locked: true }, {}],
    });
    battle.override("set-form", { who: "A", form: "2" });
    expect(battle.get("A")).toMatchObject({ wounds: 3, boxes: 3 });
    expect([whom(battle, "set-wounds"), whom(battle, "move")]).toEqual([
      ["A", "B", "C"],
      ["B", "C"],
    ]);
  });

  it("adds and clears one status at a time", () => {
    const battle = fight({ A: {}, B: {} });
    const toggle = (name) => status(battle.override("set-status", { who: "B", status: name }), "B");
    expect(["Stun", "Paralysis", "Stun"].map(toggle)).toEqual([
      ["Stun"],
      ["Stun", "Paralysis"],
      ["Paralysis"],
    ]);
    expect(said(battle)).toMatch(/B is cleared of Stun/);
  });

  it("hands a Clash over, and breaks it", () => {
    const battle = fight({ A: CLOSE, B: CLOSE, C: {} });
    expect(whom(battle, "break-clash")).toBeUndefined();
    battle.do("clash", { target: "B" }, FIRST_WINS).override("give-control", { who: "A" });
    expect([status(battle, "A"), status(battle, "B"), whom(battle, "break-clash")]).toEqual([
      ["holds B"],
      ["held by A"],
      ["A", "B"],
    ]);
    expect(battle.override("give-control", { who: "B" }).controller()).toBe("B");
    expect(battle.override("break-clash", { who: "A" }).controller()).toBeUndefined();
  });

  it("writes one result for a Digimon that left and came back, with its wounds", () => {
    const battle = fight({ A: {}, B: {}, C: {} })
      .override("set-wounds", { who: "A", value: 4 })
      .do("leave", { who: "A" });
    const join = battle.offers().find(({ command }) => command.type === "join");
    const rest = Object.fromEntries(
      join.fields.slice(3).map(({ name, options }) => [name, options[0].value]),
    );
    battle.play({ type: "join", sheet: "A", side: "s1", copies: 1, ...rest });
    battle.override("end", { winner: "none" });
    expect(battle.view().settlement).toHaveLength(3);
    expect(battle.do("confirm").effects.filter(({ id }) => id === "A")).toMatchObject([
      { change: { data: { wounds: 4 } } },
    ]);
  });
});

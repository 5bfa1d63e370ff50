import { describe, expect, it } from "vitest";
import { seededDice } from "@/lib/rules/core/dice";
import { bareWorld } from "@/lib/rules/core/world";
import { decide } from "@/lib/rules/play/playout";
import { portal } from "@/lib/rules/portal";
import { burn, damage, fight, heal, item, modifier, move, onUser, passive } from "./fight";

const plays = (table) =>
  decide(portal.battle, table.state, table.waitingOn()[0], "computer", bareWorld(seededDice(1), {})).command;
const free = (...parts) => move(0, ...parts);
const PAL = { ally: "A" };

describe("the computer in Portal", () => {
  const at = (mode, target) => ({ type: "technique", mode, target });

  it.each([
    ["takes the harder hit", [free(damage(2)), free(damage(3))], {}, at(1, "c2")],
    ["takes the cheaper of two equal hits", [move(3, damage(3)), move(1, damage(3))], {}, at(1, "c2")],
    ["pays for a point more of damage", [free(damage(3)), move(3, damage(4))], {}, at(1, "c2")],
    [
      "doesn't pay for more damage than the foe has health",
      [move(1, damage(9)), free(damage(2))],
      { B: { hurt: 8 } },
      at(1, "c2"),
    ],
    ["goes for the foe with less health", [free(damage(2))], { C: { hurt: 4 } }, at(0, "c3")],
    ["floors a foe rather than hit another harder", [free(damage(5))], { C: { hurt: 9 } }, at(0, "c3")],
    ["kills rather than floor", [free(damage(1))], { B: { hurt: 9 }, C: { hurt: 10 } }, at(0, "c3")],
    [
      "hits every foe if that adds up to more",
      [free(damage(3)), { ...free(damage(2)), target: "enemies" }],
      { C: {} },
      { type: "technique", mode: 1 },
    ],
    [
      "heals the ally who lacks most",
      [free(heal(6))],
      { Pal: { ...PAL, hurt: 2 }, Mate: { ...PAL, hurt: 5 } },
      at(0, "c3"),
    ],
    [
      "brings an ally back from Near Death before a light hit",
      [free(damage(3)), free(heal(1))],
      { Pal: { ...PAL, hurt: 10 } },
      at(1, "c2"),
    ],
    [
      "hits hard before it brings one back",
      [free(heal(1)), free(damage(5))],
      { Pal: { ...PAL, hurt: 10 } },
      at(1, "c3"),
    ],
    [
      "hits rather than heal as much",
      [free(heal(4)), free(damage(3))],
      { Pal: { ...PAL, hurt: 9 } },
      at(1, "c3"),
    ],
    ["rests rather than heal a foe, or nobody", [free(heal(6))], { B: { hurt: 10 } }, { type: "rest" }],
    ["counts damage each turn at half", [free(damage(2)), free(burn(2, 3))], {}, at(1, "c2")],
    ["looks no further than three turns", [free(burn(2, 9)), free(damage(4))], {}, at(1, "c2")],
    ["takes the whole battle for three turns", [free(damage(2)), free(burn(2, 0))], {}, at(1, "c2")],
    [
      "burns a foe that is low on health",
      [free(damage(2)), free(burn(1, 1))],
      { B: { hurt: 5 } },
      at(1, "c2"),
    ],
    [
      "hits one that isn't quite so low",
      [free(burn(1, 1)), free(damage(2))],
      { B: { hurt: 4 } },
      at(1, "c2"),
    ],
    [
      "weakens a foe when that outweighs a hit",
      [free(damage(3)), free(modifier("dealt", -2, 2))],
      {},
      at(1, "c2"),
    ],
    ["hits when it doesn't", [free(modifier("dealt", -2, 2)), free(damage(4))], {}, at(1, "c2")],
    [
      "strengthens itself when that outweighs a hit",
      [free(damage(3)), free(modifier("dealt", 2, 2))],
      {},
      at(1, "c1"),
    ],
    [
      "doesn't count what falls on the user as falling on the target",
      [free(onUser(burn(9, 3))), free(damage(1))],
      {},
      at(1, "c2"),
    ],
  ])("%s", (_, moves, cast, command) => {
    expect(plays(fight({ A: { moves }, B: {}, ...cast }))).toEqual(command);
  });

  it("drops a frail NPC rather than leave another Near Death", () => {
    const table = fight(
      { A: { moves: [free(damage(1))] }, B: { hurt: 9 }, C: { hurt: 9, npc: true } },
      { npcsNearDeath: "off" },
    );
    expect(plays(table)).toEqual(at(0, "c3"));
  });

  it.each([
    [modifier("dealt", -2, 3), "B"],
    [modifier("dealt", 2, 3), "A"],
  ])("doesn't repeat %j while it runs", (part, target) => {
    const table = fight({ A: { moves: [free(part), free(damage(1))] }, B: {} })
      .use(0, target)
      .do("finish")
      .wait();
    expect(plays(table)).toEqual(at(1, "c2"));
  });

  it("names the first part that it can sever, and none for a move that doesn't", () => {
    const B = {
      passives: [
        passive(
          [],
          [
            { name: "Arm", parts: [] },
            { name: "Leg", parts: [] },
          ],
        ),
      ],
    };
    expect(plays(fight({ A: { moves: [free(damage(2), { kind: "sever" })] }, B }))).toEqual({
      ...at(0, "c2"),
      aim: "Arm",
    });
    expect(plays(fight({ A: { moves: [free(damage(2))] }, B }))).toEqual(at(0, "c2"));
  });

  it("uses an item that has an effect, and a Technique that it has readied", () => {
    const inventory = [
      item("Rope", null, { oneTime: { name: "Lasso", move: free(damage(5)) } }),
      item("Dart", free(damage(2))),
    ];
    const table = fight({ A: { inventory }, B: {} });
    expect(plays(table)).toEqual({ type: "item", item: "1", target: "c2" });
    expect(plays(table.do("prepare", { item: "0" }).do("finish").wait())).toEqual({
      type: "one-time",
      target: "c2",
    });
  });

  it.each([
    [6, 10, { type: "rest" }],
    [5, 3, { type: "rest" }],
    [5, 4, { type: "block", energy: 4 }],
    [0, 1, { type: "block", energy: 1 }],
  ])("portal.block: with no Technique, health %i and %i energy, chooses %j", (health, energy, command) => {
    expect(plays(fight({ A: {}, B: {} }).set("A", "health", health).set("A", "energy", energy))).toEqual(
      command,
    );
  });

  // The next turn is worth 7, or 5 at low health. On a foe of 36 health a point of damage is worth 1.1.
  it.each([
    [6, 6, "finish"],
    [6, 7, "technique"],
    [5, 4, "finish"],
    [5, 5, "technique"],
  ])("portal.second-action: at health %i, with a hit of %i to follow, chooses to %s", (health, hit, type) => {
    const table = fight({ A: { hurt: 10 - health, moves: [free(damage(hit))] }, B: { health: 36 } }).do(
      "grab",
      { thing: "0" },
    );
    expect(plays(table).type).toBe(type);
  });

  it("portal.overexertion: Near Death follows a Technique with a Block at most", () => {
    const table = fight({ A: { hurt: 10, moves: [free(damage(9))] }, B: { health: 36 } }).use(0, "B");
    expect(plays(table)).toEqual({ type: "finish" });
    expect(plays(table.set("A", "energy", 7))).toEqual({ type: "block", energy: 6 });
  });

  it("as the GM, allows a grab and a move, and says no to an item with no effect", () => {
    const asked = (type, more) => plays(fight({ A: { inventory: [item("Rope")] }, B: {} }).do(type, more));
    expect([
      asked("grab", { thing: "other", words: "a stick" }),
      asked("reposition", { words: "up" }),
    ]).toEqual([{ type: "allow" }, { type: "allow" }]);
    expect(asked("item", { item: "0", target: "B", words: "" })).toEqual({ type: "deny", words: "" });
  });
});

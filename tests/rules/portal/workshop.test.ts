import { describe, expect, it } from "vitest";
import { checkField, matchChoice } from "@/lib/rules/core/legality";
import { portal } from "@/lib/rules/portal";
import { isHarmful } from "@/lib/rules/portal/battle/aiming";
import { answersFor, moveFields, moveFrom } from "@/lib/rules/portal/battle/part-fields";
import {
  checkItem,
  checkMove,
  checkPassives,
  newPart,
  PART_KINDS,
  plainItem,
} from "@/lib/rules/portal/parts";
import { readTechniques } from "@/lib/rules/portal/technique-text";
import { itemLines, partsText, passiveLines } from "@/lib/rules/portal/wording";
import { approvedSheet } from "@/tests/support/table";
import { read } from "../text/support";
import { character, damage, heal, modifier, move, passive } from "./fight";

const TEXT = { kind: "text", text: "It glows." };
const ARM = { name: "Arm", parts: [] };
const item = (more) => ({ ...plainItem("Tea"), ...more });

describe("portal.translation", () => {
  it.each([
    [[damage(1), { kind: "pierce", amount: 1 }], undefined],
    [[damage(1), { kind: "pierce", amount: 0 }], "Pierce must be at least 1."],
    [[{ ...damage(1), onUser: false }, { kind: "sever" }], undefined],
    [[{ ...damage(1), onUser: true }, { kind: "sever" }], "Pierce and sever need damage to go with them."],
    [[modifier("dealt", 0)], "A modifier of 0 changes nothing."],
    [[{ kind: "text", text: " " }], "Write what happens."],
  ])("answers the effects %j with %j", (parts, refused) => {
    expect(checkMove(move(1, ...parts))?.refused).toBe(refused);
  });

  it.each([
    [[passive([heal(1)]), passive([], [ARM])], undefined],
    [[{ ...passive([heal(1)]), name: "" }], "Name the passive."],
    [[passive([])], "Add an effect or a severable part."],
    [[passive([], [ARM, { ...ARM, name: "" }])], "Name each severable part."],
    [[passive([heal(1), { kind: "sever" }])], "A passive can't have one of these effects."],
    [[passive([], [{ ...ARM, parts: [newPart("pierce")] }])], "Arm can't have one of these effects."],
    [[passive([], [ARM]), passive([], [ARM])], "Two severable parts are called Arm."],
  ])("answers the passives %j with %j", (passives, refused) => {
    expect(checkPassives(passives)?.refused).toBe(refused);
  });

  it.each([
    [{}, undefined],
    [{ name: " " }, "Name the item."],
    [{ use: { move: move(0) } }, "Add at least one effect."],
    [{ oneTime: { name: "", move: move(0, heal(1)) } }, "Name the one-time Technique."],
    [{ oneTime: { name: "Splash", move: move(0) } }, "Add at least one effect."],
  ])("answers the item %j with %j", (more, refused) => expect(checkItem(item(more))?.refused).toBe(refused));

  it("reads back every kind of effect", () => {
    expect(PART_KINDS.map((kind) => partsText([kind === "text" ? TEXT : newPart(kind)]))).toEqual([
      "Deals 1d4 damage.",
      "Heals 1d4.",
      "Gives 1d4 energy.",
      "Drains 1d4 energy.",
      "Pierce 3: ignores each reduction of 3 or less.",
      "Severs a part on maximum damage.",
      "+1 damage dealt for 2 turns.",
      "Deals 1 damage each turn for 3 turns.",
      "It glows.",
    ]);
    expect(
      partsText([
        { ...heal(2), onUser: true },
        { kind: "text", text: "Boo!" },
      ]),
    ).toBe("Heals 2 (on the user). Boo!");
    expect(passiveLines(passive([modifier("taken", -1), TEXT, heal(1), newPart("pierce")], [ARM]))).toEqual([
      "−1 damage taken.",
      "When it takes damage: It glows.",
      "On its bearer, each turn: Heals 1.",
      "Pierce 3: ignores each reduction of 3 or less.",
      "Arm can be severed.",
    ]);
    const made = move(2, heal(1));
    expect(itemLines(item())).toEqual([]);
    expect(
      itemLines(item({ use: { move: made, usedUp: true }, oneTime: { name: "Splash", move: made } })),
    ).toEqual(["One target. Heals 1. Used up.", "One-time Technique, Splash: Cost 2. One target. Heals 1."]);
  });

  it.each([
    [[damage("2d4"), newPart("pierce"), { kind: "sever" }, TEXT, modifier("speed", -2, 1), newPart("burn")]],
    [
      [
        { ...heal(1), onUser: true },
        { ...modifier("taken", 2), onUser: true },
      ],
    ],
  ])("takes %j as the answers to a choice in battle", (parts) => {
    const answers = { type: "grant", cost: 3, hits: "one", ...answersFor(parts, true) };
    const choice = { command: { type: "grant" }, fields: () => moveFields(PART_KINDS) };
    expect(matchChoice([choice], answers)).toBe(choice);
    expect(moveFrom(answers)).toEqual(move(3, ...parts));
    expect(checkField(choice.fields()[0], 100).refused).toMatch(/from 0 to 99/);
  });

  it.each([
    [damage(1), true],
    [newPart("drain"), true],
    [newPart("burn"), true],
    [heal(1), false],
    [{ ...damage(1), onUser: true }, false],
    [modifier("dealt", -1), true],
    [modifier("dealt", 1), false],
    [modifier("taken", 1), true],
    [modifier("taken", -1), false],
  ])("aims %j at enemies first: %s", (part, harmful) => expect(isHarmful(move(0, part, TEXT))).toBe(harmful));

  it("is left out of the odds where it is missing or only text", () => {
    const data = character("Ada", {
      moves: [null, move(1, damage(1), TEXT), move(1, damage(1))],
      inventory: [
        plainItem("Hat"),
        item({ use: { move: move(0, TEXT) } }),
        item({ name: "Jam", use: { move: move(0, heal(1)) } }),
      ],
      passives: [passive([heal(1)]), { ...passive([], [{ ...ARM, parts: [TEXT] }]), name: "Joints" }],
    });
    expect(portal.battle.rules.simulation.leftOut([approvedSheet("ada", "character", data)])).toEqual([
      "Ada's Sword > Mode 0, which has no translation",
      "The written effect of Ada's Sword > Mode 1",
      "Ada's Hat, which has no effect",
      "The written effect of Ada's Tea",
      "The written effect of Ada's Joints",
    ]);
  });

  it.each([
    ["Mode effect: Sword; Cut; cost 1; one target; pierce 3x", /isn't an effect/],
    ["Mode effect: Sword; Cut; cost 1; one target; modifier luck 1", /isn't an effect/],
    ["Mode effect: Sword; Cut; cost 1; one target; sever arm", /isn't an effect/],
    ["Mode effect: Sword; Cut; cost one; one target; damage 1", /cost, then its target/],
    ["Mode effect: Sword; Cut; cost 1; everyone; damage 1", /cost, then its target/],
    ["Item effect: Jam; kept; cost 0; the user; heal 1", /isn't in the Inventory/],
    ["Item effect: Tea; drunk; cost 0; the user; heal 1", /“used up” or “kept”/],
    ["Passive: Hide; always; heal 1", /Write a passive as/],
    ["Severable: Arm", /goes under the Passive/],
  ])("names the line and the cause in the pasted %j", (line, cause) => {
    expect(read("portal", `Name: Ada\nInventory: Tea\n${line}`).errors).toContainEqual(
      expect.objectContaining({ line: 3, message: expect.stringMatching(cause) }),
    );
  });
});

describe("portal.technique-text", () => {
  it("takes names of 60 characters and no more", () => {
    const [fits, long] = ["x".repeat(60), "x".repeat(61)];
    const problems = (text) => readTechniques(text).problems.map(({ message }) => message);
    expect(problems(`${fits} > ${fits}: A blow.`)).toEqual([]);
    expect(problems(`${long} > Cut: A blow.`)).toEqual(["A Technique's name has at most 60 characters."]);
    expect(problems(`Sword > ${long}: A blow.`)).toEqual(["A Mode's name has at most 60 characters."]);
  });
});

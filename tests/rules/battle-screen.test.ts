import { describe, expect, it } from "vitest";
import { captionOf } from "@/components/battle/captions";
import { sideLook } from "@/components/battle/sides";
import { offersOf, partsOf } from "@/lib/rules/core/decision-parts";
import { completes } from "@/lib/rules/core/answers";

const captions = (...names) => {
  const tokens = names.map((name) => ({ name }));
  return tokens.map((token) => Object.values(captionOf(tokens, token)).filter(Boolean).join(" #"));
};

describe("telling combatants apart", () => {
  it.each([
    [
      ["Wick", "Brass Warden"],
      ["Wick", "Brass Warden"],
    ],
    [
      ["Wild Starly", "Wild Poliwag"],
      ["Starly", "Poliwag"],
    ],
    [
      ["Brass Warden", "Brass Warden 2"],
      ["Brass Warden #1", "Brass Warden #2"],
    ],
    [
      ["Wild Gloomfang", "Wild Gloomtail", "Unit 7"],
      ["Gloomfang #A", "Gloomtail #B", "Unit 7"],
    ],
    [
      ["Wild Starly", "Starly", "Wild Bidoof"],
      ["Starly #A", "Starly #B", "Bidoof"],
    ],
    [
      ["Pip", "Pipsqueak"],
      ["Pip", "Pipsqueak"],
    ],
  ])("%j are %j", (names, expected) => expect(captions(...names)).toEqual(expected));

  it("gives sixty with like names sixty captions", () => {
    const names = Array.from(
      { length: 60 },
      (_, index) => `Gloom${index % 2 ? "fang" : "tail"} ${index >> 1}`,
    );
    expect(new Set(captions(...names).map((caption) => caption.split("#")[1])).size).toBe(60);
  });

  it("gives each of twelve sides a look of its own, and the first four an outline", () => {
    const sides = Array.from({ length: 12 }, (_, id) => ({ id }));
    const looks = sides.map(({ id }) => sideLook({ sides }, id));
    expect(new Set(looks.map((look) => JSON.stringify(look))).size).toBe(12);
    expect(new Set(looks.slice(0, 4).map(({ borderRadius }) => borderRadius)).size).toBe(4);
  });
});

describe("a tap on a target", () => {
  const pick = (name, options, more) => ({ kind: "pick", name, options, ...more });
  const attacks = (...disabled) =>
    pick(
      "attack",
      ["0", "1"].map((value) => ({ value, disabled: disabled.includes(value) })),
      { initial: "0" },
    );
  const offer = (next, more, initial) => ({
    decision: "turn",
    fields: [
      pick(
        "target",
        ["a", "b"].map((value) => ({ value, spot: value, next })),
        { initial },
      ),
    ],
    ...more,
  });

  it.each([
    ["makes a choice that asks nothing else", offer([]), {}, true],
    ["makes it if that target was picked already", offer([], {}, "a"), {}, true],
    ["makes it if the rest was given", offer([attacks()]), { attack: "1" }, true],
    ["makes it if the rest has one option", offer([attacks("0")]), {}, true],
    ["only changes the target, if another was picked", offer([], {}, "b"), {}, false],
    ["leaves a default to be confirmed", offer([attacks()]), {}, false],
    ["never swaps the attack that was asked for", offer([attacks("1")]), { attack: "1" }, false],
    ["leaves a warning to be read", offer([], { warning: "It kills" }), {}, false],
    ["never makes an override", offer([], { aside: true }), {}, false],
    ["never makes what isn't a turn", offer([], { decision: null }), {}, false],
  ])("%s", (_, made, before, expected) => expect(completes(made, before, "target", "a")).toBe(expected));
});

it("shows one who holds two seats one decision at a time, the pending first, and no label twice", () => {
  const offer = (label, decision, group) => ({ label, decision, group, seat: group });
  const offers = [
    offer("Strong", "wick", "Change Wick's action"),
    offer("Strong", "pip", "Pip"),
    offer("Announce a kill", null, "Wick's side"),
    offer("Announce a kill", null, "Pip's side"),
  ];
  const parts = partsOf(offers, [{ id: "pip", prompt: "Choose Pip's action" }]);
  expect(parts.map(({ prompt }) => prompt)).toEqual(["Choose Pip's action", "Change Wick's action"]);
  expect(offersOf(offers, parts[0]).map(({ label }) => label)).toEqual([
    "Strong",
    "Announce a kill (Wick's side)",
    "Announce a kill (Pip's side)",
  ]);
});

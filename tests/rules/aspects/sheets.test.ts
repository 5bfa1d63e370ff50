import { describe, expect, it } from "vitest";
import { aspectsOf } from "@/lib/rules/aspects/aspects-of";
import { blankMon, keeperKind, monKind, remembering, speciesName } from "@/lib/rules/aspects/sheets";

const BOG = { id: "bog", name: "Bog", aspects: ["Water"], traits: [..."abcdef"] };
const FOG = { ...BOG, id: "fog", traits: [..."uvwxyz"] };
const mon = (more) => ({ ...blankMon(), name: "Pip", species: BOG, traits: ["a", " B "], ...more });
const found = (more, context) =>
  monKind
    .check(mon(more), { extra: [FOG, BOG], npc: false, starting: true, options: {}, ...context })
    .map(({ severity, field }) => `${severity} ${field}`);
const WILD = { npc: true, starting: false };
const GM_WRITES = { options: { worldBuilding: "gm" } };
const UNIQUE = { species: null, aspects: ["Fire"] };

describe("a mon's sheet", () => {
  it.each([
    [{}, {}, []],
    [UNIQUE, {}, []],
    [{ name: " " }, {}, ["error name"]],
    [{ species: { ...BOG, id: "gone" } }, {}, ["error species"]],
    [{ species: null }, {}, ["error aspects"]],
    [{ traits: [] }, {}, ["error traits"]],
    [{ traits: ["a"] }, {}, ["error traits"]],
    [{ traits: ["a", "A"] }, {}, ["error traits"]],
    [{ traits: ["a", "z"] }, {}, ["error traits"]],
    [{ traits: ["a", "z"], endurance: 5 }, { starting: false }, []],
    [{ endurance: 4 }, {}, ["error endurance"]],
    [{ traits: ["a"] }, WILD, []],
    [{ traits: [] }, WILD, ["error traits"]],
    [UNIQUE, WILD, ["hint species"]],
    [{}, GM_WRITES, []],
    [{ aspects: ["Fire"] }, GM_WRITES, ["error aspects"]],
    [UNIQUE, { ...GM_WRITES, starting: false }, []],
  ])("with %j, in %j, has the problems %j", (data, context, problems) => {
    expect(found(data, context)).toEqual(problems);
  });

  it("lists its species' aspects and then its own, each once", () => {
    const data = mon({ aspects: ["water", "Fire"], form: "Storm" });
    expect(aspectsOf(data)).toEqual(["Water", "Fire"]);
    expect(monKind.summary(data).line).toBe("Bog, Storm form · Water · Fire");
    expect(speciesName(mon(UNIQUE))).toBe("One of a kind");
  });

  it("keeps how its history began and how it ends, however long", () => {
    let data = mon();
    for (let at = 0; at < 2000; at++) data = remembering(data, at, "A day");
    expect([data.history[0].at, data.history.at(-1).at]).toEqual([0, 1999]);
    expect(monKind.schema.safeParse(data).success).toBe(true);
  });

  it("and its keeper's change freely only in their prose", () => {
    expect(monKind.withProse(mon(), mon({ name: "Fig", notes: "Shy", endurance: 5 }))).toEqual(
      mon({ name: "Fig", notes: "Shy" }),
    );
    expect(keeperKind.withProse({ name: "Bo" }, { name: "Other", notes: "Tall" })).toEqual({
      name: "Bo",
      notes: "Tall",
    });
    expect([" ", "Bo"].map((name) => keeperKind.check({ name }).length)).toEqual([1, 0]);
  });
});

import { describe, expect, it } from "vitest";
import { pokemonKind, restyled } from "@/lib/rules/voltage/sheets/pokemon";
import { trainerKind } from "@/lib/rules/voltage/sheets/trainer";
import { NOEMIE, WICK } from "./campaign";

const [caver, cook] = NOEMIE.traits;
const [ember, smog] = WICK.moves;
const faults = (kind, data, starting) => kind.check(data, { starting }).map(({ message }) => message);

// Each row: a change, what is said of it, and whether it is still a fault once the sheet is in play.
describe("a Voltage sheet's fault is named", () => {
  it.each([
    [{ goal: " " }, /Write a Goal/, false],
    [{ belief: " " }, /Write a Belief/, false],
    [{ fear: " " }, /Write a Fear/, false],
    [{ qualities: [{ name: " " }] }, /Name the Quality/, true],
    [{ items: [{ name: " " }] }, /Name the Item/, true],
    [{ qualities: [{ name: "Calm", disabled: true }] }, /isn't disabled/, false],
    [{ items: [{ name: "Hat", destroyed: true }] }, /isn't destroyed/, false],
    [{ traits: [{ ...caver, name: " " }, cook] }, /Name this Major Trait/, true],
    [{ traits: [caver, { ...cook, actions: [" "] }] }, /A Minor Trait lists 1 action, and this has 0/, true],
    [{ traits: [caver, { ...cook, damage: 1 }] }, /has no damage/, false],
    [{ traits: [{ ...caver, rank: 4 }] }, /above rank 3/, false],
    [{ traits: [caver, cook, { ...cook, rank: 0 }] }, /at least 1/, true],
  ])("for a Trainer with %j", (change, cause, lasting) => {
    const data = { ...NOEMIE, ...change };
    expect(faults(trainerKind, data, true)).toEqual([expect.stringMatching(cause)]);
    expect(faults(trainerKind, data, false)).toHaveLength(Number(lasting));
  });

  it.each([
    [{ name: " " }, /a name/, true],
    [{ species: " " }, /Pick a species/, true],
    [{ species: "Wickerman" }, /isn't one of the 649/, true],
    [{ species: "Mewtwo" }, /is legendary/, false],
    [{ types: ["Fire", "Fire"] }, /two different types/, true],
    [{ level: 1 }, /is Level 5, not 1/, false],
    [{ loyalty: "Neutral" }, /is Friendly/, false],
    [{ demeanor: " " }, /Write a Demeanor/, false],
    [{ need: " " }, /Write a Need/, false],
    [{ quirk: " " }, /Write a Quirk/, false],
    [{ weak: ["Water", "Water", "Rock"] }, /each type once/, true],
    [{ weak: ["Water", "Fire", "Rock"] }, /Fire can't be both/, true],
    [{ damage: { ...WICK.damage, speed: 1 } }, /has no damage/, false],
    [{ moves: [ember] }, /knows two Moves/, false],
    [{ moves: [ember, { ...smog, name: " EMBER" }] }, /same name/, true],
    [{ moves: [ember, { ...smog, name: " " }] }, /Name this Move/, true],
    [{ moves: [smog, { ...smog, name: "Haze" }] }, /only Status Moves/, true],
    [{ assists: [{ name: "Flash", rank: 2 }] }, /at rank 1/, false],
    [{ assists: [{ name: "Flash", rank: 0 }] }, /at rank 1/, true],
  ])("for a Pokémon with %j", (change, cause, lasting) => {
    const data = { ...WICK, ...change };
    expect(faults(pokemonKind, data, true)).toEqual([expect.stringMatching(cause)]);
    expect(faults(pokemonKind, data, false)).toHaveLength(Number(lasting));
  });

  it("for a Trait with more damage than ranks", () => {
    expect(faults(trainerKind, { ...NOEMIE, traits: [caver, { ...cook, damage: 2 }] }, false)).toEqual([
      "A Trait can't have more damage than ranks.",
    ]);
  });
});

describe("voltage.moves", () => {
  it.each([
    [ember, "Boosting", "Status", "defense"],
    [smog, "Boosting", "Status", "spDefense"],
    [smog, "Finisher", "Physical", null],
    [{ ...smog, style: "Boosting", stat: "hp" }, "Harassing", "Status", "defense"],
    [{ ...smog, style: "Boosting", stat: "hp" }, "Boosting", "Status", "hp"],
    [ember, "Priority", "Special", null],
  ])("restyles %j as %s: %s, naming %s", (move, style, category, stat) => {
    expect(restyled(move, style)).toEqual({ ...move, style, category, stat });
  });
});

import { describe, expect, it } from "vitest";
import { read } from "./support";

const HEADS = {
  spheres: "Name: Ilse\nClass: Hunter",
  soakmod: "Name: Kite\nForm: Gustmon",
  trainer: "Name: Ada\nGoal: Rest",
  pokemon: "Name: Wick\nSpecies: Litwick",
};
const paste = (head, line) =>
  read(["trainer", "pokemon"].includes(head) ? "voltage" : head, `${HEADS[head]}\n${line}`);

describe("a pasted field", () => {
  it.each([
    ["spheres", "HP: 1,200", { points: { hp: 12 } }],
    [
      "spheres",
      "Abilities: Heal lv. 2, Regeneration (level 3)",
      { abilities: [{ id: "heal", level: 2 }, { level: 3 }] },
    ],
    [
      "spheres",
      "Abilities: Heal x2 (paid 9, tool A flask)",
      { abilities: [{ level: 2, paid: 9, tool: "A flask" }] },
    ],
    [
      "spheres",
      "Marks:\n- 12: A duel\n- 0\n- 1",
      {
        marks: [
          { count: 12, cause: "A duel" },
          { count: 1, cause: "" },
        ],
      },
    ],
    [
      "soakmod",
      "Attacks: Claw (Melee), Bolt (stun, ranged)",
      {
        forms: [
          {
            attacks: [
              { name: "Claw", status: null },
              { range: "Ranged", status: "Stun" },
            ],
          },
        ],
      },
    ],
    [
      "trainer",
      "Traits: Caver 3 (a, b, c), Cook 1 (d)",
      {
        traits: [
          { name: "Caver", actions: ["a", "b", "c"] },
          { name: "Cook", rank: 1 },
        ],
      },
    ],
    [
      "trainer",
      "Major Trait: Caver (Rank 3) – a / b / c",
      { traits: [{ name: "Caver", rank: 3, actions: ["a", "b", "c"] }] },
    ],
    ["trainer", "Major Trait: Caver 3 (a, b, c) (2 damage)", { traits: [{ rank: 3, damage: 2 }] }],
    ["pokemon", "Damage: HP 12, SpD 1", { damage: { hp: 12, spDefense: 1, speed: 0 } }],
  ])("of a %s sheet reads %j", (head, line, data) => expect(paste(head, line).data[0]).toMatchObject(data));

  it.each([
    ["spheres", "HP: 250", /100 for each point/],
    ["spheres", "Abilities: Juggling 2", /isn't in this league's catalogue/],
    ["spheres", "Abilities: Heal 2 (my favourite)", /Kept in the Story: “my favourite”/],
    ["spheres", "Abilities: Heal", /was read as level 1/],
    ["spheres", "Marks: about 3", /Write Marks as a number/],
    ["spheres", "TP: 9", /adds up to 1 TP, not 9/],
    ["soakmod", "Attacks: Claw", /with Melee or Ranged/],
    ["soakmod", "Attacks: Claw (Melee, Poison)", /with Melee or Ranged/],
    ["trainer", "Major Trait: Caver", /has no rank/],
    ["trainer", "Voltage: 7", /has 5 Voltage, not 7/],
    ["pokemon", "Assists: Flash", /read as rank 1/],
    ["pokemon", "Damage: a little", /Write damage as/],
    ["pokemon", "Spd: 3", /could be Speed or Special Defense/],
  ])("of a %s sheet names the line and the cause in %j", (head, line, cause) => {
    expect(paste(head, line).said.filter((each) => each.startsWith("3: "))).toContainEqual(
      expect.stringMatching(cause),
    );
  });
});

import { describe, expect, it } from "vitest";
import { read } from "../text/support";

/** What is said of the sheet as a whole, at line 1, is left out. */
function paste(lines) {
  const { data, said } = read("spheres", `Name: Ash\nClass: Hunter\nHP: 100\n${lines}`, { veteran: true });
  return { data, said: said.filter((line) => !line.startsWith("1:")) };
}

describe("a pasted Spheres sheet", () => {
  it.each([
    ["Disable 2", "disable 2 6 "],
    ["Disable: level 2", "disable 2 6 "],
    ["disable lv.2", "disable 2 6 "],
    ["Disable x2", "disable 2 6 "],
    ["Disable (Lvl 2)", "disable 2 6 "],
    ["Disable (2, paid 14)", "disable 2 14 "],
    ["Heal 10 (tool Old flute, paid 11)", "heal 10 11 Old flute"],
    ["Area Effect", "area 1 3 "],
  ])("reads the ability “%s”", (text, expected) => {
    const { data, said } = paste(`Abilities: ${text}`);
    expect(data[0].abilities.map(({ id, level, paid, tool }) => `${id} ${level} ${paid} ${tool}`)).toEqual([
      expected,
    ]);
    expect(said.filter((line) => /Kept in|no level/.test(line))).toEqual([]);
  });

  it.each([
    ["Abilities: Disable", "Disable has no level, and was read as level 1."],
    ["Abilities: Flight 2", "“Flight” isn't in this league's catalogue, and was left out."],
    ["Abilities: Disable 1 (paid 3 twice)", "Kept in the Story: “paid 3 twice”, after Disable."],
    ["Abilities: Disable 1 (since 2019)", "Kept in the Story: “since 2019”, after Disable."],
    ["Attack: 15", "Attack is 1, or 10 for each point, so it can't be 15. Write what the points buy."],
    ["TP: 2", "What was read adds up to 1 TP, not 2."],
    ["Marks: 1, some", "Write Marks as a number, with their cause after a colon if you like."],
  ])("says what is odd about “%s”", (lines, words) => expect(paste(lines).said).toEqual([`4: ${words}`]));

  it("reads attributes as what the points buy, and Marks with or without a cause", () => {
    const { data, said } = paste("Atk: 1\nDefence: 30\nTP: 4\nMarks: 12 - Old wounds, 0, 1");
    expect([data[0].points, data[0].marks, said]).toEqual([
      { hp: 1, attack: 0, defense: 3, speed: 0 },
      [
        { count: 12, cause: "Old wounds" },
        { count: 1, cause: "" },
      ],
      [],
    ]);
  });

  it("names the classes when it is given another", () => {
    expect(read("spheres", "Name: Ash\nClass: Bard").said).toContain(
      "2: A class is Tamer, Hunter, Free Monster or Wild Monster, not “Bard”.",
    );
  });
});

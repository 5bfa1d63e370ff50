import { describe, expect, it } from "vitest";
import { seededDice, shuffled } from "@/lib/rules/core/dice";
import { decodeText } from "@/lib/rules/text/decode";
import { POKEMON, TRAINER, TRAVELLER } from "./posts";
import { read } from "./support";

const PAIR = `${TRAINER}\n\n${POKEMON}`;
const labels = (wrap) => (text) =>
  text.replace(/^(Name|Goal|Info|Species|Moves|Stats|Techniques|Inventory):/gm, (_, label) => wrap(label));
const everyLine = (wrap) => (text) => text.split("\n").map(wrap).join("\n");

describe.each([
  ["voltage", PAIR],
  ["portal", TRAVELLER],
])("a %s sheet as people post it", (game, clean) => {
  it("is legal when clean", () => expect(read(game, clean).errors).toEqual([]));

  it.each(
    Object.entries({
      "CRLF and a byte-order mark": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
      "non-breaking spaces": (text) => text.replaceAll(" ", "\u00a0"),
      "decomposed accents": (text) => text.normalize("NFD"),
      "labels in capitals": labels((label) => `${label.toUpperCase()}:`),
      "labels with a dash": labels((label) => `${label} –`),
      BBCode: labels((label) => `[color=#f00][b]${label}[/b][/color]:`),
      Markdown: labels((label) => `**${label}:**`),
      italics: labels((label) => `_${label}_:`),
      "terminal colours": labels((label) => `\x1b[1;32m${label}:\x1b[0m`),
      HTML: labels((label) => `<b>${label}:</b>`),
      "values under their labels": labels((label) => `## ${label}\n`),
      "a table": everyLine((line) => line.replace(/^(Name|Goal|Info): (.*)/, "| $1 | $2 |")),
      "named entities": (text) =>
        text.replaceAll("ë", "&euml;").replaceAll(">", "&gt;").replaceAll(": ", ":&nbsp;"),
      "bold that touches its value": (text) => text.replace(/^(Name|Goal|Info): /gm, "**$1:**"),
      "line breaks as tags": (text) => text.replaceAll("\n", "<br />"),
      tabs: labels((label) => `${label}\t`),
      bullets: everyLine((line) => line && `* ${line}`),
      "a quotation": everyLine((line) => `> ${line}`),
      "a code block": (text) => `\`\`\`text\n${text}\n\`\`\``,
      "double spacing": (text) => text.replaceAll("\n", "\n\n"),
      "chat above and below": (text) => `Sam: here goes\n\n${text}\nthanks, all\n\nAlex: looks fine`,
    }),
  )("reads the same with %s", (_, change) => {
    const { data, errors } = read(game, change(clean));
    expect(data).toEqual(read(game, clean).data);
    expect(errors).toEqual([]);
  });
});

describe("the reader", () => {
  it("takes fields in any order, in several sheets", () => {
    const dice = seededDice(2);
    for (let round = 0; round < 50; round++) {
      const sheets = [TRAINER, POKEMON, POKEMON.replace("Puddle", "Splash")];
      const mixed = sheets.map((sheet) => shuffled(dice, sheet.split("\n")).join("\n")).join("\n\n");
      expect(read("voltage", mixed).data, mixed).toEqual(read("voltage", sheets.join("\n")).data);
    }
  });

  it("gives each monster to the character above it", () => {
    const { sheets } = read("voltage", `${PAIR}\n${PAIR}`);
    expect(sheets.map(({ parentId }) => parentId)).toEqual([null, sheets[0].id, null, sheets[2].id]);
  });

  it("mentions every line that no field takes", () => {
    const text = `Hello all\nmine is below\n${TRAINER.replace("Fear: Fog", "Fear: ~~Rain~~ Fog\nAge: 19\nQuirk: Hums")}\nBye`;
    expect(read("voltage", text).said).toEqual([
      "1: Kept in the notes, as it fits no field: “Hello all”, and on to line 2.",
      "6: What is struck through wasn't read, and is kept in the notes.",
      "7: Kept in the notes, as it fits no field: “Age: 19”.",
      "8: Kept in the notes: a Trainer sheet has no Quirk.",
      "14: Kept in the notes, as it fits no field: “Bye”.",
    ]);
  });

  it.each([
    ["Level: 5", "Level: five", "2: Level needs a whole number, not “five”."],
    ["Level: 5", "Level: 5\nLevel: 6", "3: Level was already given on line 2."],
    ["Level: 5\n", "", "1: No line gives Level"],
    ["Puddle", "P".repeat(61), "1: Name is too long: a text here has at most 60 characters."],
    ["Water/Ground", "Water/Fairy", "4: Not among the 17 types: “Fairy”."],
    ["Sp - 2 SA - 3 SD - 2", "Spd 2 SA 3", "14: “Spd” could be Speed or Special Defense."],
    ["SD - 2", "Spd - 2", "14: “Spd” was read as Special Defense"],
    ["HP - 8", "HP - 5/8", "13: HP “5/8” was read as its maximum, 8."],
    ["Gun (Special, Water, Ranged)", "Gun (Ranged)", "11: “Water Gun” has no category or type here."],
    ["Water Gun (Special, Water, Ranged)", "Squirt", "11: “Squirt” has no category or type."],
    ["Swim 1", "Paddle 1", "12: “Paddle 1” isn't an Assist."],
    ["Harassing (Attack)", "Harassing", "11: Growl is Harassing, so it must name a stat."],
  ])("names the cause when “%s” becomes “%s”", (from, to, message) => {
    expect(read("voltage", POKEMON.replace(from, to)).said).toContainEqual(expect.stringContaining(message));
  });

  it.each([
    [
      "Punter 3 (poling, reading currents, mending nets)",
      "Punter (rank 3): poling; reading currents; mending nets",
    ],
    [
      "Punter 3 (poling, reading currents, mending nets)",
      "Punter - 3\n- poling\n- reading currents\n- mending nets",
    ],
    [
      "Water Gun (Special, Water, Ranged), Growl (Status, Normal, Harassing (Attack))",
      "Water Gun: water, special, ranged, Growl: Normal, Status, Harassing Atk",
    ],
    [
      "HP - 8 At - 1 Df - 2\nSp - 2 SA - 3 SD - 2",
      "Stats: 8 HP / 1 Atk / 2 Def / 3 Sp. Atk / 2 Sp. Def / 2 Spe",
    ],
    ["Level: 5\nSpecies: Mudkip", "Lv. 5 | Species: MUDKIP"],
  ])("reads “%s” written as “%s”", (from, to) => {
    expect(read("voltage", PAIR.replace(from, to))).toEqual(read("voltage", PAIR));
  });

  it.each(["Potion[s]", "[left hand] glove", "2*3*4 plank", "<unknown> key", "[Ember](Special)", "R&D pass"])(
    "takes %s for text, not markup",
    (goal) => expect(read("voltage", `Name: Ada\nGoal: ${goal}`).data[0].goal).toBe(goal),
  );

  it("judges a veteran by the rules of play, not those of a starter", () => {
    const strong = POKEMON.replace("Level: 5", "Level: 30");
    expect(read("voltage", strong).errors).toMatchObject([{ rule: "voltage.pokemon", line: 2 }]);
    expect(read("voltage", strong, { veteran: true }).errors).toEqual([]);
  });

  it("puts a Technique's problem at its line of the paste", () => {
    const { errors } = read("portal", `Hi\n\n${TRAVELLER.replace("Coil: It", "Coil It")}`);
    expect(errors).toMatchObject([{ rule: "portal.technique-text", line: 9 }]);
  });

  it("takes a Mode that is named like a stat for a Mode", () => {
    expect(read("portal", TRAVELLER.replace("Coil:", "Speed:")).data[0]).toMatchObject({
      stats: { speed: 9 },
      techniques: expect.stringContaining("\nSpeed: It wraps a limb.\n"),
    });
  });

  it("says which kind of Spheres sheet it assumed, and what an attribute can be", () => {
    const { said } = read("spheres", "Name: Grub\nClass: Wild Monster\nHP 250, Atk 40, Def 1, Spd 1");
    expect(said).toContainEqual(expect.stringContaining("1: This was read as a Character."));
    expect(said).toContainEqual(
      expect.stringContaining("3: HP is 1, or 100 for each point, so it can't be 250."),
    );
  });

  it.each([
    ["UTF-8", Buffer.from("Zoë’s")],
    ["UTF-16", Buffer.from("\ufeffZoë’s", "utf16le")],
    ["UTF-8 with a mark", Buffer.from("\ufeffZoë’s")],
    ["big-endian UTF-16", Buffer.from("\ufeffZoë’s", "utf16le").swap16()],
    ["Windows-1252", Buffer.from("Zo\xeb\x92s", "latin1")],
  ])("decodes a file in %s", (_, bytes) => expect(decodeText(bytes)).toBe("Zoë’s"));
});

describe("a Showdown team", () => {
  const TEAM = `=== [gen5] Marsh ===

Sparks (Rotom-Wash) @ Leftovers
Ability: Levitate
EVs: 252 HP / 252 Def
Bold Nature
- Volt Switch
- Hidden Power [Ice]
- Dazzling Gleam

Ho-Oh
- Recover

Rowlet (F)
Ability: Overgrow
- Tackle`;

  it("becomes drafts with nicknames, species and styled Moves", () => {
    expect(read("voltage", TEAM).data).toMatchObject([
      {
        name: "Sparks",
        species: "Rotom",
        moves: [
          { name: "Volt Switch", style: "Mobile" },
          { name: "Hidden Power", type: "Ice" },
        ],
      },
      { name: "Ho-Oh", species: "Ho-Oh", types: ["Fire", "Flying"], moves: [{ style: "Recovering" }] },
      { name: "Rowlet", moves: [{ name: "Tackle" }] },
    ]);
  });

  it("names what is newer than generation 5, and what Voltage has no use for", () => {
    expect(read("voltage", TEAM).said).toEqual(
      expect.arrayContaining([
        "3: Kept in the notes, as Voltage has no use for them: held item, Ability, EVs and Nature.",
        expect.stringContaining("9: Kept in the notes: “Dazzling Gleam”"),
        "14: “Rowlet” isn't one of the 649 species.",
      ]),
    );
  });

  it("goes with a Trainer in the same paste", () => {
    const [trainer, ...team] = read("voltage", `${TRAINER}\n\n${TEAM}`).sheets;
    expect(team.map(({ parentId }) => parentId)).toEqual(Array(3).fill(trainer.id));
  });
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { POKEMON, TRAINER, TRAVELLER } from "./posts";
import { read } from "./support";

const SPHERES = "Name: Ilse\nClass: Hunter\nHP 300, Attack 40, Defense 20, Speed 10";
const DIGIMON = "Name: Kite\nForm: Gustmon\nStage: Rookie\nSize: Small\nAttacks: Claw (Melee)";
const MON = "Name: Bubbles\nAspects: Water, Slime\nTraits: Shy, Greedy\nEndurance: 3";
const SHEETS = [
  ["voltage", TRAINER, "notes"],
  ["voltage", POKEMON, "notes"],
  ["portal", TRAVELLER, "background"],
  ["spheres", SPHERES, "story"],
  ["soakmod", DIGIMON, "notes"],
  ["aspects", MON, "notes"],
];
const headed = (sheet) => sheet.replace("Name: ", "");

describe("a list", () => {
  const inventory = (text) => read("portal", TRAVELLER.replace(" Tweezers, oil can", text));

  it.each(["\n", "\n- "])("has an item to a line, after %j", (before) => {
    const items = ["", "Tweezers", "12,500 brass screws", "Loupe: cracked, borrowed"].join(before);
    expect(inventory(items).data[0].inventory).toMatchObject([
      { name: "Tweezers" },
      { name: "12,500 brass screws" },
      { name: "Loupe", description: "cracked, borrowed" },
    ]);
  });

  it("says how it took a comma that may be part of a description", () => {
    expect(inventory(" Loupe: cracked, borrowed").said).toContainEqual(
      expect.stringContaining("9: “borrowed” was read as an item."),
    );
  });

  it.each([
    [
      "voltage",
      "Name: Ada\nItems: 1,000 stamps, Rope",
      { items: [{ name: "1,000 stamps" }, { name: "Rope" }] },
    ],
    ["voltage", "Name: Ada\nItems:\nRope\nLamp: old, dim", { items: [{}, { name: "Lamp: old, dim" }] }],
    ["aspects", "Name: Pip\nAspects: 1,000 legs, Bug", { aspects: ["1,000 legs", "Bug"] }],
    ["spheres", `${SPHERES}\nMarks:\n2: A duel, lost`, { marks: [{ count: 2, cause: "A duel, lost" }] }],
    [
      "soakmod",
      "Name: Kite\nAttacks:\nClaw: Melee, Stun\nGale: Ranged",
      { forms: [{ attacks: [{ name: "Claw", status: "Stun" }, { name: "Gale" }] }] },
    ],
  ])("of %s keeps numbers and descriptions whole in %j", (game, text, data) =>
    expect(read(game, text).data[0]).toMatchObject(data),
  );
});

describe("a line that only looks like a field", () => {
  it("stays in Portal's prose and Techniques", () => {
    const text = TRAVELLER.replace(" 51, stooped", "\nAge: 51\nAppearance: stooped")
      .replace(
        "a clock.",
        "a clock.\nHistory: forty years at one bench.\nStamina: 3 days without sleep, once.",
      )
      .replace("Coil:", "Equipment:");
    const { data, errors } = read("portal", text);
    expect(errors).toEqual([]);
    expect(data).toMatchObject([
      {
        info: "Age: 51\nAppearance: stooped",
        background: expect.stringMatching(
          /clock\.\nHistory: forty.*\nStamina: 3 days without sleep, once\.$/,
        ),
        stats: { stamina: 10 },
        techniques: expect.stringContaining("\nEquipment: It wraps a limb.\n"),
        inventory: [{ name: "Tweezers" }, { name: "oil can" }],
      },
    ]);
  });

  it.each(["Gear", "Item", "History", "Info", "Health"])("is a Mode called %s, with no Inventory", (mode) => {
    const text = TRAVELLER.replace("Coil:", `${mode}:`).replace(/\nInventory.*/, "");
    expect(read("portal", text).data[0].techniques).toContain(`\n${mode}: It wraps a limb.\n`);
  });

  it("is still the Inventory under another label", () =>
    expect(read("portal", TRAVELLER.replace("Inventory", "Gear")).data).toEqual(
      read("portal", TRAVELLER).data,
    ));

  it.each([
    ["voltage", POKEMON, "notes", "Level: 3 of the mine was its home."],
    ["spheres", SPHERES, "story", "Speed: 90 laps before dawn."],
    ["soakmod", `${DIGIMON}\nAgility 3`, "notes", "Agility: 9 lives, she says."],
    ["aspects", MON, "notes", "Endurance: 2 winters alone."],
  ])("stays in the notes of a %s sheet", (game, sheet, key, line) => {
    const prose = `Found in a ditch.\nBio: none to speak of.\n${line}`;
    expect(read(game, `${sheet}\n${key}: ${prose}`).data).toEqual([
      { ...read(game, sheet).data[0], [key]: prose },
    ]);
  });
});

describe("a sheet with a heading for its name", () => {
  it.each([
    ["voltage", [TRAINER, headed(POKEMON)]],
    ["voltage", [POKEMON, headed(TRAINER)]],
    ["voltage", [headed(TRAINER), POKEMON]],
    ["voltage", [TRAINER, headed(POKEMON), POKEMON]],
    ["voltage", [headed(POKEMON), headed(POKEMON)]],
    ["portal", [TRAVELLER, headed(TRAVELLER)]],
    ["spheres", [SPHERES, headed(SPHERES)]],
    ["soakmod", ["Partner\nName: Noor", headed(DIGIMON)]],
    ["aspects", [MON, headed(MON)]],
  ])("is a sheet of its own in %s, case %#", (game, texts) => {
    const { data, problems } = read(game, texts.join("\n\n"));
    expect(data).toEqual(texts.map((text) => read(game, text).data[0]));
    expect(problems).toContainEqual(
      expect.objectContaining({
        severity: "error",
        sheet: data.findIndex(({ name }) => name === ""),
        message: expect.stringMatching(/name/i),
      }),
    );
  });

  it.each([
    ["soakmod", DIGIMON],
    ["aspects", MON],
  ])("is an error in %s, where its fields would also fit the name above", (game, sheet) =>
    expect(read(game, `Name: Noor\n\n${headed(sheet)}`).errors).toContainEqual(
      expect.objectContaining({ line: 3, message: expect.stringContaining("may start another sheet") }),
    ),
  );
});

describe("Showdown's newer layout", () => {
  const { data, saved, said } = read(
    "voltage",
    `Lucario
[Inner Focus] @ Expert Belt
- Aura Sphere
-
- Crunch
- 
EVs: 252+ SpA / 252 Spe (Modest)

Horsea
Ability: Sniper
Level: 12
- Bubble / Twister

Act 2: Exit (Nidoran-M)
- Peck

Need: Coffee (Slakoth)
Ability: Truant
- Yawn`,
  );

  it("gives every set, with its Level and Moves", () =>
    expect(data).toMatchObject([
      { species: "Lucario", level: 5, moves: [{ name: "Aura Sphere" }, { name: "Crunch" }] },
      { species: "Horsea", level: 12, moves: [{ name: "Bubble" }] },
      { name: "Act 2: Exit", species: "Nidoran-M" },
      { name: "Need: Coffee", species: "Slakoth" },
    ]));

  it("names the Move that it didn't take, and keeps what Voltage has no use for", () => {
    expect(said).toContainEqual(expect.stringMatching(/^12: .*Twister.*Bubble was taken/));
    expect(saved[0].notes).toBe("[Inner Focus] @ Expert Belt\nEVs: 252+ SpA / 252 Spe (Modest)");
  });

  it("takes no line from a statline that has an Ability", () =>
    expect(read("voltage", `${POKEMON}\nAbility: Torrent`).data).toEqual(read("voltage", POKEMON).data));
});

describe.each(SHEETS)("a saved %s draft, case %#", (game, sheet, key) => {
  it("has what fits no field in its notes", () => {
    const { saved } = read(game, `Here is mine\n\n${sheet}\n\nStar sign: ~~Crab~~ Goat`);
    expect(saved[0][key]).toMatch(/Here is mine\nStar sign: +Goat\nStruck through: Crab$/);
  });

  it("loses no line, wherever it stands and whatever its label", () => {
    const lines = sheet.split("\n");
    const labels = [
      ...lines.map((line) => line.split(":")[0]),
      "Age",
      "Notes",
      "Gear",
      "Quirk",
      "Goal",
      "TP",
    ];
    const starts = fc.constantFrom("", "- ", "\n", "---\n", ...labels.map((label) => `${label}: `));
    const extra = fc.record({ at: fc.nat(lines.length), start: starts });
    fc.assert(
      fc.property(fc.array(extra, { minLength: 1, maxLength: 4 }), (extras) => {
        const marked = extras.map((each, nth) => ({ ...each, word: `zebra${"wxyz"[nth]}` }));
        const text = marked.reduce((all, { at, start, word }) => all.toSpliced(at, 0, start + word), lines);
        const kept = JSON.stringify(read(game, text.join("\n")).saved);
        for (const { word } of marked) expect(kept).toContain(word);
      }),
      { seed: 7, numRuns: 100 },
    );
  });

  it("is refused if its notes can't hold the rest", () => {
    const { saved, errors } = read(game, `${"chatter ".repeat(1300)}\n\n${sheet}`);
    expect(saved).toEqual([null]);
    expect(errors).toContainEqual(expect.objectContaining({ message: expect.stringContaining("too long") }));
  });
});

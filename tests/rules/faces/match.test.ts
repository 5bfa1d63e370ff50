import { describe, expect, it } from "vitest";
import { matcher } from "@/lib/rules/faces/match";
import { planFor } from "@/lib/rules/faces/plan";
import { inBatches, MOST_BYTES } from "@/lib/rules/faces/uploads";
import { SPECIES } from "@/lib/rules/voltage/pokedex";

const sheet = (name, species, label = name) => ({ name, label, species, isSpecies: false });
const TARGETS = [
  ...SPECIES.map(({ name, number }) => ({ name, number, label: name, isSpecies: true })),
  sheet("Flicker", "Shinx"),
  sheet("Zoë Müller"),
  sheet("ひかり"),
  sheet("Zubat", "Zubat", "A wild Zubat"),
  sheet("Onix", "Geodude", "A Geodude called Onix"),
];
const matchOf = matcher(TARGETS);

describe("a file's name", () => {
  it.each([
    ["025.png", "Pikachu"],
    ["25.PNG", "Pikachu"],
    ["#0025.jpeg", "Pikachu"],
    ["025 - Pikachu.PNG", "Pikachu"],
    ["250px-025Pikachu.png.webp", "Pikachu"],
    ["Spr_5b_025.png", "Pikachu"],
    ["025 (2).png", "Pikachu"],
    ["pikachu copy 2.jpg", "Pikachu"],
    ["pikachu_shiny_512.png", "Pikachu"],
    ["001 Bulbizarre.png", "Bulbasaur"],
    ["mr_mime.webp", "Mr. Mime"],
    ["Mime Jr..png", "Mime Jr."],
    ["farfetchd.gif", "Farfetch’d"],
    ["HO-OH.avif", "Ho-Oh"],
    ["porygon2.png", "Porygon2"],
    ["porygon (2).png", "Porygon"],
    ["porygon-z.png", "Porygon-Z"],
    ["nidoran-female.png", "Nidoran-F"],
    ["Nidoran♂.png", "Nidoran-M"],
    ["029 Nidoran.png", "Nidoran-F"],
    ["mew.png", "Mew"],
    ["zubat.png", "Zubat"],
    ["095 Onix.png", "Onix"],
    ["01 - Flicker.png", "Flicker"],
    ["Zoë Müller.png".normalize("NFD"), "Zoë Müller"],
    ["zoe-muller.png", "Zoë Müller"],
    ["ひかり.png", "ひかり"],
  ])("%s is for %s", (file, label) => {
    expect(matchOf(file).target?.label).toBe(label);
  });

  it.each([
    ["onix.png", /more than one/, ["Onix", "A Geodude called Onix"]],
    ["Flicker the Shinx.png", /more than one/, ["Flicker", "Shinx"]],
    ["026 Pikachu.png", /says Pikachu, but 26 is Raichu/, ["Pikachu", "Raichu"]],
    ["nidoran.png", /start of a name/, ["Nidoran-F", "Nidoran-M"]],
    ["IMG_0025.jpg", /No species or sheet/, []],
    ["650.png", /No species or sheet/, []],
    [".png", /No species or sheet/, []],
  ])("%s is in doubt", (file, doubt, labels) => {
    expect(matchOf(file).doubt).toMatch(doubt);
    expect(matchOf(file).candidates.map(({ label }) => label)).toEqual(labels);
  });

  it("finds every species by its name, and by its number", () => {
    for (const { name, number } of SPECIES.filter(({ name }) => name !== "Onix"))
      for (const file of [`${name}.png`, `${number}.png`]) expect(matchOf(file).target?.name).toBe(name);
  });
});

describe("many files", () => {
  it("take corrections, and leave out a second for one target and one that is too large", () => {
    const dropped = (name, typed, size = 1) => ({ file: { name, size }, match: matchOf(name), typed });
    const plan = planFor(
      [
        dropped("025.png"),
        dropped("pikachu.png"),
        dropped("a.png", "mr mime"),
        dropped("mew.png", "Nobody"),
        dropped("eevee.png", undefined, MOST_BYTES + 1),
      ],
      TARGETS,
    );
    expect(plan.map(({ target, problem }) => target?.name ?? problem)).toEqual([
      "Pikachu",
      "025.png is already for Pikachu.",
      "Mr. Mime",
      "No species or sheet is called “Nobody”.",
      "A picture can be at most 8 MB.",
    ]);
  });

  it("go in batches that fit a request", () => {
    const sizes = [MOST_BYTES, ...Array(21).fill(1)];
    expect(inBatches(sizes.map((size) => ({ file: { size } }))).map(({ length }) => length)).toEqual([
      1, 20, 1,
    ]);
  });
});

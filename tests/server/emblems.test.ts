import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { COLOURS } from "@/lib/rules/faces/colours";
import { guessEmblem, LEXICON, namedEmblem } from "@/lib/rules/faces/guess";
import { ANY_CREATURE } from "@/lib/rules/faces/words";
import { FORM_EMBLEMS } from "@/lib/rules/soakmod/likeness";
import { seededDice } from "@/lib/rules/core/dice";
import { bareWorld } from "@/lib/rules/core/world";
import { knownSpecies } from "@/lib/rules/voltage/pokedex/likeness";
import { iconNames, iconShapes, isIcon } from "@/lib/server/core/pictures/icons";
import { setSheetHidden } from "@/lib/server/verbs/sheets/manage";
import { readPortrait } from "@/lib/server/verbs/sheets/portraits";
import { readSheet } from "@/lib/server/verbs/sheets/read";
import { saveSheet } from "@/lib/server/verbs/sheets/save";
import { emblemIn } from "../support/pictures";
import { voltageDuel } from "../support/play";
import { ok, openHall } from "../support/server";

describe("the icon set", () => {
  it("is read from its file just as a JSON parser reads it, less the drawings of others' characters", () => {
    const { icons } = JSON.parse(readFileSync("node_modules/@iconify-json/game-icons/icons.json", "utf8"));
    expect(Object.keys(icons).filter((name) => !isIcon(name))).toEqual(["pokecog", "staryu"]);
    expect(iconNames().filter((name) => iconShapes(name) !== icons[name].body)).toEqual([]);
  });

  it("has every emblem that a species or a word stands for", () => {
    const known = knownSpecies(bareWorld(seededDice(1), {}));
    const named = [...known, ...LEXICON].map(({ emblem }) => emblem);
    expect(known).toHaveLength(649);
    const all = [...named, ...ANY_CREATURE, ...FORM_EMBLEMS.map(([, emblem]) => emblem)];
    expect(all.filter((name) => !isIcon(name))).toEqual([]);
  });
});

describe("a guess from a name", () => {
  it.each([
    ["Kettlepup", "sitting-dog"],
    ["Lanternewt", "salamander"],
    ["Catfish", "tropical-fish"],
    ["Dragonfly", "dragonfly"],
    ["Fire Ants", "ant"],
    ["Wolfmon", "wolf-head"],
    ["Démon", "devil-mask"],
    ["Cindermaw", "bestial-fangs"],
    ["Giant", undefined],
    ["", undefined],
  ])("takes %j for %s", (name, emblem) => {
    expect(guessEmblem([name])).toBe(emblem);
  });

  it("goes by whole words for one who may be a person", () => {
    expect(["Cave Troll", "Catherine", "Brute 2"].map(namedEmblem)).toEqual(["troll", undefined, "ogre"]);
  });
});

describe("a default picture", () => {
  it.each([
    [
      "voltage",
      { Flicker: "lynx-head", Puddle: "lily-pads", "Wild Starly": "sparrow", "June Halloway": "person" },
    ],
    ["soakmod", { Kite: "eagle-emblem", Cobble: "rock-golem", Noor: "person" }],
    ["spheres", { Cindermaw: "bestial-fangs", "The Hollow Queen": "queen-crown", Corin: "person" }],
    ["portal", { "Brass Warden": "robot-golem", Marit: "person" }],
    ["aspects", { Whistle: "sitting-dog", Burrowbun: "rabbit", Wren: "person" }],
  ])("fits the sample of %s", (game, expected) => {
    const campaign = openHall().sample(game);
    const faces = campaign
      .facts()
      .sheets()
      .map(({ id, data }) => [data.name, emblemIn(ok(readPortrait(campaign.gm, { sheetId: id })))]);
    expect(Object.fromEntries(faces)).toMatchObject(expected);
  });

  it("has a new address once a player's sheet looks different, and only then", () => {
    const campaign = openHall().campaign("voltage");
    const ana = campaign.join("Ana");
    const sheetId = campaign.sheet(ana, "pokemon", {}, { parentId: campaign.sheet(ana, "trainer") });
    const versionAfter = (change) => {
      const { sheet, revision } = ok(readSheet(campaign.gm, { sheetId }));
      ok(saveSheet(campaign.gm, { sheetId, revision, data: { ...sheet.data, ...change }, reason: "A test" }));
      return ok(readSheet(ana, { sheetId })).tile.portraitVersion;
    };
    expect([{ quirk: "Hums" }, { species: "Mew" }, { quirk: "Sings" }].map(versionAfter)).toEqual([1, 2, 2]);
  });

  it("has ink that stands out from its ground, in every colour", () => {
    const light = (hex) =>
      [0.2126, 0.7152, 0.0722].reduce(
        (sum, weight, at) => sum + weight * (parseInt(hex.slice(1 + 2 * at, 3 + 2 * at), 16) / 255) ** 2.2,
        0.05,
      );
    for (const { top, bottom, ink } of Object.values(COLOURS))
      for (const ground of [top, bottom])
        expect(Math.max(light(ink) / light(ground), light(ground) / light(ink)), ground).toBeGreaterThan(3);
  });

  it("fault: shows a player no hidden species, until it stands on a board of theirs", () => {
    const { campaign, gm, player, battle, setup } = voltageDuel(openHall());
    const sheetId = campaign.sheet(null, "pokemon", { name: "A voice", species: "Zubat" });
    ok(setSheetHidden(gm, { sheetId, hidden: true }));
    const seen = (user, battle) => emblemIn(ok(readPortrait(user, { sheetId, battle })));
    expect([seen(gm), seen(player), seen(player, battle)]).toEqual(["bat", "evil-eyes", "evil-eyes"]);
    const [ours, theirs] = setup.sides;
    const sides = [ours, { ...theirs, entries: [{ ...theirs.entries[0], sheetId }] }];
    expect(seen(player, campaign.battle({ ...setup, sides, practice: true }))).toBe("bat");
  });
});

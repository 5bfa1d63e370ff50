import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { seededDice } from "@/lib/rules/core/dice";
import { shareOut } from "@/lib/rules/core/opponents";
import { errorsIn } from "@/lib/rules/core/sheet";
import { sum } from "@/lib/rules/core/words";
import { bareWorld } from "@/lib/rules/core/world";
import { defaultOptions } from "@/lib/rules/play/line-up";
import { makeOpponent, npcSheet, readList, wantedBy } from "@/lib/rules/play/opponents";
import { modesOf } from "@/lib/rules/portal/character";
import { findGame, gameText } from "@/lib/rules/registry";
import { pointsSpent as formPoints } from "@/lib/rules/soakmod/form";
import { spentOn } from "@/lib/rules/spheres/sheets/build";
import { renderMarkdown } from "@/lib/rules/text/markdown";
import { readPaste } from "@/lib/rules/text/read";
import { pointsSpent } from "@/lib/rules/voltage/sheets/pokemon-data";
import { fillLinks, linkKey, linksTo, linkTo } from "@/lib/rules/world/links";
import { outline } from "@/lib/rules/world/page";
import { linkAt } from "@/lib/rules/world/typing";

function maker(gameId, chosen = {}) {
  const game = findGame(gameId);
  const options = defaultOptions(game, chosen);
  const world = bareWorld(seededDice(1), options);
  const make = (kind, strength, wild = true) =>
    makeOpponent(game.opponents, { kind, least: strength, most: strength, wild }, world, world.dice);
  const errors = (build) => {
    const kind = game.sheetKinds.find(({ id }) => id === build.kind);
    const extra = kind.extra?.(world, npcSheet("npc", build)) ?? null;
    return [
      ...(kind.schema.safeParse(build.data).error?.issues ?? []),
      ...errorsIn(kind.check(build.data, { options, starting: false, npc: true, extra })),
    ];
  };
  return { game, world, options, make, errors, kinds: game.opponents.kinds(world) };
}

describe.each([["voltage"], ["voltage", { dex: "all" }], ["spheres"], ["soakmod"], ["portal"]])(
  "opponents of %s %j",
  (gameId, chosen) => {
    const { game, options, make, errors, kinds } = maker(gameId, chosen);
    const { least, usual, most } = game.opponents.strengths(options);

    it("are legal, of every kind and from the weakest to the strongest", () => {
      for (const kind of kinds)
        for (const strength of [least, usual, most])
          expect(errors(make(kind, strength)), `${kind} ${strength}`).toEqual([]);
    });

    it("stay legal however they are scaled, and the same at a factor of 1", () => {
      for (const kind of kinds.slice(0, 8)) {
        const sheet = npcSheet("npc", make(kind, usual));
        expect(game.opponents.scaled(sheet, 1, options)).toEqual(sheet.data);
        for (const factor of [1 / 32, 0.5, 3, 32])
          expect(errors({ ...sheet, data: game.opponents.scaled(sheet, factor, options) })).toEqual([]);
      }
    });

    it("can't be stronger than the scale goes", () => {
      expect(make(kinds[0], most + 1).refused).toMatch(/ runs from /);
    });
  },
);

describe("voltage.opponents", () => {
  it("gives a point for each Level, mostly where the species is strong, and more Moves", () => {
    const { make } = maker("voltage");
    const { data } = make("onix", 14);
    expect([data.species, data.level, pointsSpent(data.stats), data.moves.length]).toEqual([
      "Onix",
      14,
      14,
      3,
    ]);
    expect(data.stats.defense).toBe(Math.max(...Object.values({ ...data.stats, hp: data.stats.hp / 2 })));
    expect([1, 5, 100].map((level) => pointsSpent(make("Abra", level).data.stats))).toEqual([1, 5, 100]);
  });

  it("follows the GM's scale", () => {
    expect(pointsSpent(maker("voltage", { levelPoints: 4 }).make("Onix", 15).data.stats)).toBe(9);
  });

  it("makes no wild one Friendly, and every one of a team", () => {
    const { make } = maker("voltage");
    const loyalties = (wild) =>
      new Set(Array.from({ length: 40 }, () => make("Pidgey", 3, wild).data.loyalty));
    expect(loyalties(true)).toEqual(new Set(["Hostile", "Unfriendly", "Neutral"]));
    expect(loyalties(false)).toEqual(new Set(["Friendly"]));
  });
});

it("spheres.opponents spends its total exactly, with an ability only if that is cheap", () => {
  const { make, kinds } = maker("spheres");
  for (const kind of [...kinds, "Marsh wyrm"])
    for (const total of [1, 7, 40, 999]) expect(spentOn(make(kind, total).data)).toBe(total);
  expect([5, 40].map((total) => make("Mender", total).data.abilities.length)).toEqual([1, 1]);
  expect(make("Stormcaller", 10).data.abilities).toEqual([]);
  expect([true, false].map((wild) => make("Brute", 9, wild).kind)).toEqual(["motd", "monster"]);
});

it("soakmod.opponents has all the points and attacks of its stage", () => {
  const [form] = maker("soakmod").make("Greymon", 4).data.forms;
  expect([form.name, form.stage, formPoints(form), form.attacks.length]).toEqual([
    "Greymon",
    "Champion",
    40,
    3,
  ]);
});

it("portal.opponents has every Technique translated, and hits harder with more points", () => {
  const { make, kinds } = maker("portal");
  for (const kind of kinds) expect(modesOf(make(kind, 30).data).every(({ move }) => move)).toBe(true);
  const bite = (points) => modesOf(make("Beast", points).data)[0].move.parts[0].dice;
  expect([14, 30, 46].map(bite)).toEqual(["2d4-2", "2d4", "2d4+2"]);
  expect(sum(Object.values(make("Beast", 46).data.stats))).toBe(46);
  expect(make("Dragon", 30).refused).toMatch(
    /^There is no template called “Dragon”. The templates are Beast, /,
  );
});

describe("voltage.dex", () => {
  const TEAM =
    "Sylveon @ Leftovers\nAbility: Pixilate\n- Moonblast\n- Protect\n\nNinetales-Alola @ Light Clay\nAbility: Snow Warning\n- Blizzard\n- Aurora Veil";
  const read = (dex) => {
    const { game, world } = maker("voltage", { dex });
    return readPaste(TEAM, game, gameText("voltage"), { facts: world, ownerId: "player", veteran: true });
  };

  it("keeps to the author's list by default", () => {
    const { sheets, problems } = read("author");
    expect(problems.map(({ message }) => message)).toContain("“Sylveon” isn't one of the 649 species.");
    expect(sheets[1].sheet.data.species).toBe("Ninetales");
  });

  it("reads later species, regional forms, Fairy and later Moves under the house rule", () => {
    const { sheets, problems } = read("all");
    expect(errorsIn(problems)).toEqual([]);
    expect(
      sheets.map(({ sheet: { data } }) => [data.species, data.types[0], data.moves.map(({ name }) => name)]),
    ).toEqual([
      ["Sylveon", "Fairy", ["Moonblast", "Protect"]],
      ["Ninetales-Alola", "Ice", ["Blizzard", "Aurora Veil"]],
    ]);
    expect(maker("voltage", { dex: "all" }).make("alolan vulpix", 5).data.species).toBe("Vulpix-Alola");
  });

  it("allows Fairy only under the house rule", () => {
    const clefairy = maker("voltage", { dex: "all" }).make("Clefairy", 5);
    expect(
      maker("voltage")
        .errors(clefairy)
        .map(({ rule }) => rule),
    ).toContain("voltage.dex");
  });
});

describe("a typed list of opponents", () => {
  const wanted = (gameId, text) => {
    const { game, world, options } = maker(gameId);
    return readList(text, game.opponents.strengths(options))
      .map((entry) => wantedBy(game.opponents, entry, { least: 3, most: 3 }, world))
      .map(({ kind, least, most, refused }) => refused ?? `${kind} ${least}-${most}`);
  };

  it.each([
    ["Pidgey 2-4, Onix", "plain"],
    ["  pidgey   2 – 4 ,ONIX, ", "spaces and case"],
    ["- Pidgey (Lv. 2 to 4)\r\n- Onix\r\n", "a list"],
    ["\ufeffPidgey: Level 2—4；Onix\u200b", "pasted"],
    ["Ｐｉｄｇｅｙ\u00a0２-４，Onix", "full width"],
    ["Level 2-4 Pidgey and Onix", "a sentence"],
  ])("reads %j (%s)", (text) => {
    expect(wanted("voltage", text)).toEqual(["Pidgey 2-4", "Onix 3-3"]);
  });

  it("tells a name's own number from a strength, and names what it can't read", () => {
    expect(wanted("voltage", "Porygon 2, Porygon 12, Porygon2 7")).toEqual([
      "Porygon2 3-3",
      "Porygon 12-12",
      "Porygon2 7-7",
    ]);
    expect(wanted("voltage", "3 Pidgey")[0]).toMatch(/^There is no species called “3 Pidgey”/);
    expect(wanted("voltage", "Onix 9-4, Onix 101")).toEqual([
      "Put the weaker end of a range first.",
      "Level runs from 1 to 100.",
    ]);
    expect(wanted("soakmod", "Agumon in training to Champion, Mega Greymon")).toEqual([
      "Agumon 2-4",
      "Greymon 6-6",
    ]);
  });
});

it("shares out every point, and none to a weight of nothing", () => {
  const weight = fc.integer({ min: 1, max: 999 });
  fc.assert(
    fc.property(fc.nat(5000), weight, weight, (points, a, b) => {
      const shares = shareOut(points, { a, b, c: 0 });
      expect([sum(Object.values(shares)), shares.c]).toEqual([points, 0]);
    }),
    { seed: 1 },
  );
});

describe("links", () => {
  const drawn = (text) =>
    fillLinks(renderMarkdown(text).html, ({ name, label }) => `{${name}/${label ?? ""}}`);

  it("are what double brackets hold, unless that is dice or code", () => {
    expect(drawn("[[Salt & Pepper]] **[[Route 1|the road]]** [[2d6]] `[[Code]]`")).toBe(
      "<p>{Salt & Pepper/} <strong>{Route 1/the road}</strong> [[2d6]] <code>[[Code]]</code></p>\n",
    );
    expect(drawn('[see](/x "[[Title]]")')).not.toContain("{");
    expect(linksTo("```\n[[Mill]]\n```\n`[[Mill]]`", "mill")).toBe(false);
    expect(linksTo("```\nx\n```\nAt [[ the MILL |home]]", "the mill")).toBe(true);
  });

  it("match whatever the capitals, accents and quotation marks", () => {
    expect(new Set(["Oak's Café", "oak’s  cafe\u0301", "ＯＡＫＳ café"].map(linkKey)).size).toBe(1);
    expect(linkKey("Route 1")).not.toBe(linkKey("Route 10"));
    expect(["The [old] *mill*", "2d6"].map(linkTo)).toEqual(["[[The old mill]]", undefined]);
  });

  it("are completed at the caret, but rolls aren't", () => {
    expect(linkAt("To [[Pew]] now", 8)).toEqual({ start: 3, end: 10, typed: "Pew" });
    expect(["[[2d6", "[[d20", "[[Done]] "].map((text) => linkAt(text, text.length))).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });
});

it("outlines pages under their parents, even in a ring", () => {
  const pages = [
    ["b", "a"],
    ["a", null],
    ["x", "y"],
    ["y", "x"],
  ].map(([id, parentId]) => ({ id, parentId }));
  expect(outline(pages).map(({ id, depth }) => id + depth)).toEqual(["a0", "b1", "x0", "y1"]);
});

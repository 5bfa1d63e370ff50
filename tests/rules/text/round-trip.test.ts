import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { seededDice } from "@/lib/rules/core/dice";
import { gameText } from "@/lib/rules/registry";
import { STARTER_CATALOGUE } from "@/lib/rules/spheres/catalogue";
import { PASTE_LIMITS } from "@/lib/rules/text/read";
import { FORMATS, render } from "@/lib/rules/text/rows";
import { sheetRows } from "@/lib/rules/text/write";
import { EVERY_GAME } from "../../support/games";
import { POKEMON, TRAINER, TRAVELLER } from "./posts";
import { BREED, factsFor, read } from "./support";

const RUNS = { seed: 8, numRuns: Number(process.env.TEXT_RUNS ?? 25) };
const BITS = [
  ..."Wren|mud pie|rank|none|3|47|é|e\u0301|’|😀|Name: Bo|HP 4|Speed: 2|Trainer|Monster|Flare > Dazzle|Tackle @ Orb|Ability: x".split(
    "|",
  ),
  ..."**|*|_|__|~~|`|[b]|[/b]|[hr]|[*]|<i>|<br>|&amp;|&#10;|\\|# |> |- |1. |===|---|@everyone|[a](http://b.c)|:smile:".split(
    "|",
  ),
  ...'\n\n ,;:()/|-–"│⋯\t\r\u00a0\u200b\ufdd0',
  " ",
  " - ",
  '""',
  "(destroyed)",
  " (on the user)",
];
const bits = (most) => fc.array(fc.constantFrom(...BITS), { maxLength: most }).map((list) => list.join(""));
/** Spaces at the ends of a line are the one thing that text doesn't keep. */
const trimmed = (text) =>
  text
    .split("\n")
    .map((line) => line.trim())
    .join("\n")
    .trim();

function anyOf(schema) {
  if (schema.const !== undefined) return fc.constant(schema.const);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.anyOf ?? schema.oneOf) return fc.oneof(...(schema.anyOf ?? schema.oneOf).map(anyOf));
  const keyed = schema.propertyNames?.enum.map((key) => [key, schema.additionalProperties]);
  return {
    null: () => fc.constant(null),
    boolean: () => fc.boolean(),
    integer: () => fc.integer({ min: schema.minimum, max: schema.maximum }),
    string: () =>
      bits(7)
        .map((text) => trimmed([...text].slice(0, schema.maxLength / 2).join("")))
        .filter((text) => text.length >= (schema.minLength ?? 0)),
    array: () =>
      fc.array(anyOf(schema.items), {
        minLength: schema.minItems ?? 0,
        maxLength: Math.min(3, schema.maxItems),
      }),
    object: () =>
      fc.record(
        Object.fromEntries(
          (keyed ?? Object.entries(schema.properties)).map(([key, inner]) => [key, anyOf(inner)]),
        ),
        { noNullPrototype: true },
      ),
  }[schema.type]();
}

/** What a sheet only refers to must exist. */
function consistent(data) {
  if (data.forms) return { ...data, current: data.current % data.forms.length };
  if (data.species?.aspects)
    return { ...data, species: { id: "bog", name: BREED.name, aspects: BREED.aspects } };
  if (!data.abilities) return data;
  const owned = (each, { id, name, colour }) => ({ ...each, id, name, colour });
  return { ...data, abilities: data.abilities.map((each, index) => owned(each, STARTER_CATALOGUE[index])) };
}

/** An absent flag and a false one mean the same. */
const settled = (data) =>
  JSON.parse(JSON.stringify(data, (key, value) => (key === "onUser" && !value ? undefined : value)));

function contextFor(game, kind) {
  const facts = factsFor(game.id);
  const sheet = {
    id: "s",
    kind: kind.id,
    ownerId: "player",
    parentId: null,
    status: "draft",
    data: kind.blank(facts.options),
  };
  return { options: facts.options, starting: true, npc: false, extra: kind.extra?.(facts, sheet) };
}

function exported(game, kind, data, format) {
  return render(
    sheetRows(game, gameText(game.id), { sheet: { kind: kind.id, data }, context: contextFor(game, kind) }),
    format,
  );
}

/** So do absent notes and empty ones, where the schema lets them be absent. */
function asRead(kind, data) {
  const bare = { ...data, notes: undefined };
  return !data.notes && kind.schema.safeParse(bare).success ? bare : data;
}

describe.each(EVERY_GAME.map((game) => [game.name, game]))("%s as text", (_, game) => {
  it.each(game.sheetKinds.map((kind) => [kind.label, kind]))(
    "any %s reads back the same, in every format",
    (_, kind) => {
      fc.assert(
        fc.property(anyOf(z.toJSONSchema(kind.schema)).map(consistent), (data) => {
          for (const format of FORMATS) {
            const text = exported(game, kind, data, format).join("\n");
            // The schema takes in Fairy, which only this house rule of Voltage has.
            const facts = factsFor(game.id);
            const back = read(game.id, text, {
              facts: { ...facts, options: { ...facts.options, dex: "all" } },
            });
            expect(
              back.sheets.map((sheet) => [sheet.kind, sheet.data]),
              text,
            ).toEqual([[kind.id, settled(asRead(kind, data))]]);
            expect(back.said.filter((said) => /left out/i.test(said))).toEqual([]);
          }
        }),
        RUNS,
      );
    },
  );

  it("reads a party of random builds back from one paste", () => {
    const dice = seededDice(3);
    const party = [...game.sheetKinds, ...game.sheetKinds].map((kind) => [
      kind,
      kind.random(dice, contextFor(game, kind)),
    ]);
    for (const format of FORMATS) {
      const text = party.flatMap(([kind, data]) => exported(game, kind, data, format)).join("\n\n");
      expect(read(game.id, text).data).toEqual(party.map(([, data]) => settled(data)));
    }
  });

  it("reads any text without crashing, into sheets that can be saved", () => {
    const dice = seededDice(5);
    const own = game.sheetKinds.flatMap((kind) =>
      exported(game, kind, kind.random(dice, contextFor(game, kind)), "plain"),
    );
    const labels = gameText(game.id).sheets.flatMap(({ fields }) => fields.map(({ label }) => `${label}: `));
    const lines = fc.constantFrom(
      ...[...own, TRAINER, POKEMON, TRAVELLER].join("\n").split("\n"),
      ...labels,
      "",
    );
    const noise = fc.oneof(
      fc.constant(""),
      bits(5),
      fc.string({ unit: "binary" }),
      fc.constant("9".repeat(400)),
    );
    fc.assert(
      fc.property(fc.array(fc.tuple(lines, noise), { maxLength: 40, size: "max" }), (pairs) => {
        const text = pairs.map((pair) => pair.join("")).join("\n");
        for (const { kind, data } of read(game.id, text).sheets)
          expect(game.sheetKinds.find(({ id }) => id === kind).schema.parse(data)).toEqual(data);
      }),
      { ...RUNS, numRuns: 4 * RUNS.numRuns },
    );
  });

  it("refuses a megabyte by its size alone", () => {
    expect(read(game.id, "Name: A\n".repeat(2 ** 17)).said).toEqual([
      "1: A paste holds at most 300,000 characters. Bring it in a part at a time.",
    ]);
    expect(read(game.id, "Name: A\n".repeat(PASTE_LIMITS.sheets + 1)).said[0]).toContain("at most 40 sheets");
  });
});

it("cuts a long background over Discord messages, and mends it on reading", () => {
  const game = EVERY_GAME.find(({ id }) => id === "portal");
  const data = {
    ...read("portal", TRAVELLER).data[0],
    background: `${"*tick* - tock. ".repeat(500)}${"😀".repeat(1100)}`,
  };
  const parts = exported(game, game.sheetKinds[0], data, "discord");
  expect(parts.length).toBeGreaterThan(4);
  expect(Math.max(...parts.map((part) => part.length))).toBeLessThanOrEqual(2000);
  expect(read("portal", parts.join("\n\n")).data).toEqual([data]);
});

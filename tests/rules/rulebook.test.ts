import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { TABLE_CHAPTER, TABLE_OPTIONS } from "@/lib/rules/core/rulebook";
import { EVERY_GAME } from "../support/games";

const ROOT = path.join(import.meta.dirname, "../..");
const CITATION = new RegExp(
  `(?<![\\w./-])(?:table|${EVERY_GAME.map(({ id }) => id).join("|")})\\.[a-z]+(?:-[a-z]+)*(?![\\w.(-])`,
  "g",
);

/** The rule ids that stand in strings in these folders, or in the titles of their tests. */
function cited(folders, within) {
  const files = folders.flatMap((top) =>
    readdirSync(path.join(ROOT, top), { recursive: true }).map((name) => path.join(ROOT, top, name)),
  );
  const texts = files
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) => readFileSync(file, "utf8").match(within) ?? []);
  return new Set(texts.flatMap((text) => text.match(CITATION) ?? []));
}

const rulesOf = (game) =>
  [...game.chapters, TABLE_CHAPTER].flatMap((chapter) => chapter.rules.map(({ id }) => id));
const ALL = new Set(EVERY_GAME.flatMap(rulesOf));

describe("the rules reference", () => {
  it("has a test named for each of its rules", () => {
    const tested = cited(["tests/rules", "tests/server"], /(?:describe|it|\))\(\s*"[^"\n]*"/g);
    expect([...ALL].filter((id) => !tested.has(id))).toEqual([]);
  });

  it("holds every rule that an event, a refusal or a screen cites", () => {
    expect(
      [...cited(["lib", "components", "tests/games"], /"[a-z]+\.[a-z-]+"/g)].filter((id) => !ALL.has(id)),
    ).toEqual([]);
  });

  it.each(EVERY_GAME)("of $name lists each rule once, with a place for each house rule", (game) => {
    const ids = rulesOf(game);
    expect(new Set(ids).size).toBe(ids.length);
    expect(ids).toEqual(expect.arrayContaining([...game.options, ...TABLE_OPTIONS].map(({ rule }) => rule)));
  });
});

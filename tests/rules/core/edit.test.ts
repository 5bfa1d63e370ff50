import { describe, expect, it } from "vitest";
import { CLASH, mergeEdit } from "@/lib/rules/core/edit";
import { placedWithout } from "@/lib/rules/voltage/battle/layout";

describe("an edit made on an older version", () => {
  const seen = { name: "Old", moves: [1] };

  it.each([
    ["keeps what another changed", { name: "Mine" }, { moves: [1, 2] }, { name: "Mine", moves: [1, 2] }],
    ["agrees with the same change", { name: "Same" }, { name: "Same" }, { name: "Same", moves: [1] }],
    ["is refused over another's change", { moves: [3] }, { moves: [1, 2] }, CLASH],
  ])("%s", (_, mine, theirs, result) =>
    expect(mergeEdit(seen, { ...seen, ...mine }, { ...seen, ...theirs })).toEqual(result),
  );

  it("stands as it is when it doesn't say what it saw", () =>
    expect(mergeEdit(undefined, seen, { name: "Theirs", moves: [] })).toEqual(seen));
});

it.each([
  ["an earlier Arena", [1, 0], "f2a2", "f2a1"],
  ["a later Arena", [1, 2], "f2a2", "f2a2"],
  ["its own Arena", [1, 1], "f2a2", ""],
  ["another Field's Arena", [0, 0], "f2a2", "f2a2"],
  ["an earlier Field", [0], "f2a2", "f1a2"],
  ["a later Field", [2], "f2a2", "f2a2"],
  ["its own Field", [1], "f2a2", ""],
  ["anything, in reserve", [0], "reserve", "reserve"],
])("voltage.board: a set-up that loses %s moves nobody to another", (_, gone, arena, after) =>
  expect(placedWithout({ arena }, ...gone)).toEqual({ arena: after }),
);

import { describe, expect, it } from "vitest";
import { swapIds } from "@/lib/rules/core/ids";

const swap = (id) => (id === "old" ? "new" : id);

describe("declared ids", () => {
  it.each([
    ["the value itself", "old", ["."], "new"],
    ["a field, and no other", { by: "old", note: "old" }, ["by"], { by: "new", note: "old" }],
    ["an account", { to: "sheet:old", from: "bank" }, ["to", "from"], { to: "sheet:new", from: "bank" }],
    ["lists", { rows: [{ ids: ["old", "x"] }] }, ["rows.ids"], { rows: [{ ids: ["new", "x"] }] }],
    ["a map's values", { a: { by: "old" } }, ["*.by"], { a: { by: "new" } }],
    ["a map's keys", { votes: { old: "old" } }, ["votes.#"], { votes: { new: "old" } }],
    ["nothing that is absent or null", { by: null }, ["by", "by.id", "other"], { by: null }],
  ])("swap %s", (_what, value, paths, swapped) => {
    expect(swapIds(value, paths, swap)).toEqual(swapped);
  });
});

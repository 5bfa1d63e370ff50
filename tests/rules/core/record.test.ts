import { describe, expect, it } from "vitest";
import * as z from "zod";
import { checkRecord, currentData, defineRecord, swapRecordIds } from "@/lib/rules/core/record";
import { findGame } from "@/lib/rules/registry";

const note = defineRecord({
  kind: "note",
  key: "id",
  version: 2,
  schema: z.object({ text: z.string(), by: z.string() }),
  migrate: (text) => ({ text, by: "" }),
  ids: ["by"],
});
const row = (data, version = 2, kind = "note") => ({ kind, id: "n", version, data });

describe("a record", () => {
  it("is migrated on reading, and stored in today's format", () => {
    expect(currentData([note], row("Hello", 1))).toEqual({ text: "Hello", by: "" });
    expect(checkRecord([note], row("Hello", 1))).toEqual(row({ text: "Hello", by: "" }));
  });

  it.each([
    [row({ text: 3, by: "a" }), /wrong “text”/],
    [row(7), /wrong shape/],
    [row({ text: "", by: "" }, 3), /later format/],
    [row({ text: "", by: "" }, 2, "memo"), /no record “memo”/],
  ])("is refused with its cause (%#)", (stored, cause) => {
    expect(checkRecord([note], stored).problem).toMatch(cause);
  });
});

describe("swapping ids", () => {
  const { records } = findGame("spheres");
  const swap = (stored) => swapRecordIds(records, { version: 1, ...stored }, (id) => id.toUpperCase());

  it("follows them in the kind, the key and the data, and leaves text that looks like one", () => {
    expect(swap({ kind: "purchase:s1", id: "p1", data: { sheetId: "s1", text: "s1" } })).toEqual({
      kind: "purchase:S1",
      id: "P1",
      version: 1,
      data: { sheetId: "S1", text: "s1" },
    });
  });

  it("leaves a key that is a name, and data that is a sentence", () => {
    expect(swap({ kind: "story", id: "print", data: { authorId: "u1" } })).toMatchObject({
      id: "print",
      data: { authorId: "U1" },
    });
    expect(swap({ kind: "motdBan", id: "u1", data: "u1" })).toMatchObject({ id: "U1", data: "u1" });
  });
});

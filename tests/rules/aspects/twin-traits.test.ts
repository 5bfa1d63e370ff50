import { describe, expect, it } from "vitest";
import { aspects } from "@/lib/rules/aspects";
import { blankMon } from "@/lib/rules/aspects/sheets";
import { seededDice } from "@/lib/rules/core/dice";
import { runStart } from "@/lib/rules/core/run";
import { bareWorld } from "@/lib/rules/core/world";
import { approvedSheet } from "@/tests/support/table";

const bog = (traits) => ({ name: "Bog", aspects: ["Water"], traits });

describe("aspects.personality", () => {
  it("counts a trait once, however often a pack lists it", () => {
    const data = bog(["Shy", "shy", "Loud", "Calm", "Bold", "Loud"]);
    expect(aspects.cargo.unpack([{ id: "bog", data }], bareWorld(seededDice(1), {}))).toMatchObject({
      rule: "aspects.personality",
      refused: "Bog is still a draft: it needs 2 more traits.",
    });
  });

  it("refuses a catch whose second trait could never differ from the first", () => {
    const entry = bog(Array(6).fill("Shy"));
    const mon = { ...blankMon(), name: "Pip", species: { id: "bog", ...entry }, traits: ["shy"] };
    const world = {
      ...bareWorld(seededDice(1), {}, [
        approvedSheet("pip", "mon", mon, { ownerId: null }),
        approvedSheet("ana", "keeper", { name: "Wren", notes: "" }),
      ]),
      people: () => [{ id: "ana", name: "Ana", role: "player" }],
      record: () => ({ written: entry, agreed: entry, ayes: [], edition: 0 }),
    };
    const vote = aspects.procedures.find(({ id }) => id === "catch");
    expect(runStart(vote, { sheetId: "pip", keeperId: "ana", by: "ana" }, world)).toMatchObject({
      rule: "aspects.personality",
      refused: "Bog has no trait but shy. Give it others in the bestiary first.",
    });
  });
});

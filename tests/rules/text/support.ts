import { seededDice } from "@/lib/rules/core/dice";
import { bareWorld } from "@/lib/rules/core/world";
import { defaultOptions } from "@/lib/rules/play/line-up";
import { findGame, gameText } from "@/lib/rules/registry";
import { readPaste } from "@/lib/rules/text/read";

export const BREED = { name: "Bog (lesser)", aspects: ["Water", "Slime, wet"], traits: [..."abcdef"] };

/** A campaign with default rules, and one species in its bestiary. */
export function factsFor(gameId) {
  const facts = bareWorld(seededDice(1), defaultOptions(findGame(gameId)));
  return {
    ...facts,
    records: (kind) => (kind === "species" ? [{ id: "bog", data: { agreed: BREED } }] : []),
  };
}

export function read(gameId, text, intake = {}) {
  const { sheets, problems } = readPaste(text, findGame(gameId), gameText(gameId), {
    facts: factsFor(gameId),
    ownerId: "player",
    veteran: false,
    ...intake,
  });
  return {
    sheets: sheets.map(({ sheet }) => sheet),
    data: sheets.map(({ sheet }) => sheet.data),
    saved: sheets.map(({ dataToSave }) => dataToSave),
    problems,
    errors: problems.filter(({ severity }) => severity === "error"),
    said: problems.map(({ line, message }) => `${line}: ${message}`),
  };
}

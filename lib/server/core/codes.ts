import { randomInt } from "node:crypto";

// For what is read off one screen and typed into another. No two of the letters look alike.
const LETTERS = "23456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH = 12;

/** 58 random bits, as ABCD-EFGH-JKMN. */
export function newCode(): string {
  return tidyCode(Array.from({ length: LENGTH }, () => LETTERS[randomInt(LETTERS.length)]).join(""));
}

/** A code as it was made, in whatever case and spacing it was typed. */
export function tidyCode(typed: string): string {
  const letters = typed
    .slice(0, 100)
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, "");
  return letters.replace(/.{4}(?=.)/g, "$&-");
}

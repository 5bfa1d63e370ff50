import { refuse, type Refusal } from "./refusal";

export interface TypedDice {
  notation: string;
  /** Of its first dice. */
  sides: number;
  /** It counts successes, as `6d6>=5` does, and doesn't add faces up. */
  counts: boolean;
  hitOn?: number;
}

const MOST_DICE = 100;
const MOST_SIDES = 1000;
const EXAMPLES = "Write dice like 2d6+1, d3, 4d6kh3 or 6d6>=5.";

const DICE = String.raw`\d*d\d+(?:k[hl]\d{1,3})?`;
const SUM = new RegExp(String.raw`^${DICE}(?:[+-](?:${DICE}|\d{1,6}))*$`);
const POOL = /^\d*d\d+(>=|<=|>|<|=)(\d{1,4})$/;

/** What a text asks to have rolled: each `[[2d6]]`, and each line that starts with `/roll` or `/r`. */
export function typedDiceIn(text: string): string[] {
  const asked = text
    .normalize("NFKC")
    .matchAll(/\[\[([^[\]\n]{1,200})\]\]|^\/r(?:oll)? +(\S+(?: *[-+−–—<>=≥≤]+ *\S+)*)/gim);
  return Array.from(asked, (match) => match[1] ?? match[2] ?? "").filter((typed) =>
    /d\s*\d|^\s*\d/i.test(typed),
  );
}

/** Lets through only dice that are quick to roll. */
export function vetTypedDice(typed: string): TypedDice | Refusal {
  const notation = typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s/g, "")
    .replace(/[−–—]/g, "-")
    .replace("≥", ">=")
    .replace("≤", "<=")
    .replace(/(?<!\d)0+(?=\d)/g, "");
  const pool = POOL.exec(notation);
  if (notation.length > 60 || !(pool || SUM.test(notation)) || /k[hl]0/.test(notation)) {
    return refuse("table.dice", `“${typed.trim().slice(0, 40)}” can't be rolled. ${EXAMPLES}`);
  }
  const groups = Array.from(notation.matchAll(/(\d*)d(\d+)/g), (match) => ({
    count: Number(match[1] || 1),
    sides: Number(match[2]),
  }));
  if (
    groups.some(({ count }) => count < 1) ||
    groups.reduce((all, { count }) => all + count, 0) > MOST_DICE
  ) {
    return refuse("table.dice", `Roll from 1 to ${MOST_DICE} dice at a time: “${notation}” is outside that.`);
  }
  if (groups.some(({ sides }) => sides < 2 || sides > MOST_SIDES)) {
    return refuse("table.dice", `A die has from 2 to ${MOST_SIDES} sides: “${notation}” is outside that.`);
  }
  const hitOn = pool ? { ">=": Number(pool[2]), ">": Number(pool[2]) + 1 }[pool[1] ?? ""] : undefined;
  return { notation, sides: groups[0]?.sides ?? 0, counts: pool !== null, hitOn };
}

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
const LONGEST = 60;
const EXAMPLES = "Write dice like 2d6+1, d3, 4d6kh3, 1d6! or 6d6>=5.";

// A die explodes on its top face alone and is rerolled at most once, so that no roll can go on for long.
const DICE = String.raw`\d*d\d+!?(?:ro(?:[<>]=?|=)\d{1,4})?(?:min\d{1,4})?(?:[kd][hl][1-9]\d{0,2})?`;
const POOL = /^\d*d\d+(>=|<=|>|<|=)(\d{1,4})$/;

/** Other tables' spellings, each with ours. */
const SPELLINGS: [RegExp, string][] = [
  [/\s+x\s+/g, "*"],
  [/\s/g, ""],
  [/[−–—]/g, "-"],
  [/≥/g, ">="],
  [/≤/g, "<="],
  [/d%/g, "d100"],
  [/(?<!\d)0+(?=\d)/g, ""],
  [/(d\d+)x(?![\d<>=o])/g, "$1!"],
  [/d(\d+)e\1(?!\d)/g, "d$1!"],
  [/cs(?=[<>=])/g, ""],
  [/ro(?=\d)/g, "ro="],
  [/mi(?=\d)/g, "min"],
  [/p([hl])/g, "d$1"],
  [/(d\d+!?)d(?=\d)/g, "$1dl"],
  [/k(?![hl])/g, "kh"],
  [/([kd][hl])(?!\d)/g, "$11"],
  [/(?<=[\d)])x(?=\d+$)/g, "*"],
];

/** Dice and numbers joined by + − × ÷, with brackets. Nothing is divided by dice, or by 0. */
function isSum(notation: string): boolean {
  let shape = notation
    .replace(/\/[1-9]\d{0,5}(?![\dd])/g, "*1")
    .replace(new RegExp(String.raw`${DICE}|\d{1,6}`, "g"), "#");
  for (let before = ""; shape !== before;) [before, shape] = [shape, shape.replace(/#[-+*]#|\(#\)/, "#")];
  return shape === "#" && !notation.includes("#");
}

/** Lets through only dice that are quick to roll. */
export function vetTypedDice(typed: string): TypedDice | Refusal {
  const notation = SPELLINGS.reduce(
    (text, [theirs, ours]) => text.replace(theirs, ours),
    typed
      .slice(0, 10 * LONGEST)
      .normalize("NFKC")
      .toLowerCase(),
  );
  const pool = POOL.exec(notation);
  const groups = Array.from(notation.matchAll(/(\d*)d(\d+)/g), (match) => ({
    count: Number(match[1] || 1),
    sides: Number(match[2]),
  }));
  if (notation.length > LONGEST || groups.length === 0 || !(pool || isSum(notation))) {
    const word = /[-+*/] *@?([a-z]{3,})/i.exec(typed)?.[1];
    const why = word ? `Put a number in place of “${word.slice(0, 20)}”.` : EXAMPLES;
    return refuse("table.dice", `“${typed.trim().slice(0, 40)}” can't be rolled. ${why}`);
  }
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

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { pickOne, seededDice, type Dice } from "@/lib/rules/core/dice";
import { parseFormula } from "@/lib/rules/core/notation";
import { vetTypedDice } from "@/lib/rules/core/typed-dice";
import { bareWorld } from "@/lib/rules/core/world";
import { defaultOptions } from "@/lib/rules/play/line-up";
import { GAMES, gameText } from "@/lib/rules/registry";
import { countWords } from "@/lib/rules/text/count-words";
import { diceRequestsIn } from "@/lib/rules/text/dice-requests";
import { renderMarkdown } from "@/lib/rules/text/markdown";
import { PASTE_LIMITS, readPaste } from "@/lib/rules/text/read";
import { FORMATS, render } from "@/lib/rules/text/rows";
import { closeHall, openHall } from "@/lib/server/core/hall";
import { refusalIn } from "@/lib/server/core/refused";
import { rollTypedDice } from "@/lib/server/engine/typed-dice";

/** A text of few pieces, repeated: what makes a reader slow is nearly always of this shape. */
type Recipe = [head: string, first: string, middle: string, second: string, tail: string];

interface Reader {
  name: string;
  /** The longest text that reaches it. */
  length: number;
  pieces: string[];
  read(text: string): unknown;
}

const POST = 60_000;
const PLAIN = [
  ..."a1é \n\t.,;:/|\\()-=\"'\u0301\u200b\ufdd0\ud800\0",
  "\n\n",
  "a ",
  ", ",
  ": ",
  " - ",
  "1,000",
];
const MARKS = [
  ..."*_~`[]<>&#!@│⋯",
  ...[
    "**",
    "~~",
    "*a ",
    "b* ",
    "> ",
    "- ",
    "1. ",
    "![",
    "](",
    "[a]",
    "[a]: ",
    "[^a]",
    "[^a]: ",
    "[x] ",
    "|-",
    "```",
  ],
  ...[
    "[b]",
    "[/b]",
    "[quote=",
    "[s]",
    "[spoiler]",
    "[/spoiler]",
    "||",
    "森林",
    "[*]",
    "<br>",
    "<a ",
    "<!--",
    "&amp;",
    "&#1;",
    "http://",
    "www.",
    "a.b",
    "a@",
  ],
];
const DICE = [
  ..."d+-<>=≥0()*!#[]`x",
  "[roll]",
  "[/roll]",
  "[quote]",
  "[/quote]",
  "!rr ",
  "[[",
  "]]",
  "/r ",
  "/roll ",
  "2d6",
  "d100",
  "kh3",
  "999999",
  " + ",
];
const SETS = ["Pikachu\n", "Ability: a\n", "- Surf\n", " @ ", "Level: 5\n"];

const READERS: Reader[] = [
  { name: "markdown", length: POST, pieces: MARKS, read: renderMarkdown },
  { name: "words", length: POST, pieces: MARKS, read: countWords },
  {
    name: "typed dice",
    length: POST,
    pieces: DICE,
    read: (text) => diceRequestsIn(text).map(({ dice }) => vetTypedDice(dice)),
  },
  {
    name: "rolled dice",
    length: POST,
    pieces: [...DICE, "kl1", "kh999", ">=", "100d1000"],
    read: (text) => rollTypedDice(`/r 2d6${text}`),
  },
  { name: "formula", length: POST, pieces: DICE, read: (text) => parseFormula(text) },
  {
    name: "copy",
    length: POST,
    pieces: MARKS,
    read: (text) => FORMATS.map((each) => render([{ text }], each)),
  },
  ...GAMES.map((game): Reader => {
    const text = gameText(game.id);
    const labels = text.sheets.flatMap(({ fields }) => fields.map(({ label }) => `\n${label}: `));
    const intake = {
      facts: bareWorld(seededDice(1), defaultOptions(game)),
      ownerId: "player",
      veteran: false,
    };
    return {
      name: `paste ${game.id}`,
      length: PASTE_LIMITS.characters,
      pieces: [...MARKS, ...labels, ...labels, ...(text.foreign ? SETS : [])],
      read: (paste) => readPaste(`Name: a\n${paste}`.slice(0, PASTE_LIMITS.characters), game, text, intake),
    };
  }),
];

function recipeFor({ pieces }: Reader, dice: Dice): Recipe {
  const some = (least: number): string =>
    Array.from({ length: least + dice.below(3) }, () => pickOne(dice, dice.below(3) ? pieces : PLAIN)).join(
      "",
    );
  return [some(0), some(1), some(0), some(0), some(0)];
}

function textOf([head, first, middle, second, tail]: Recipe, length: number): string {
  const times = Math.max(1, Math.floor((length - 200) / (first.length + second.length)));
  return head + first.repeat(times) + middle + second.repeat(times) + tail;
}

/** Milliseconds of processor time, which other programs on the machine don't add to. */
function timed(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return Math.round((user + system) / 1000);
}

const { values } = parseArgs({
  options: {
    seconds: { type: "string", default: "30" },
    seed: { type: "string", default: "1" },
    slow: { type: "string", default: "1000" },
    only: { type: "string", default: "" },
  },
});

// Typed dice are rolled with the server's.
const dataDir = mkdtempSync(path.join(tmpdir(), "tamerhall-"));
openHall(dataDir);

for (const reader of READERS.filter(({ name }) => name.includes(values.only))) {
  const dice = seededDice(Number(values.seed));
  const until = Date.now() + 1000 * Number(values.seconds);
  let [texts, slowest] = [0, 0];
  while (Date.now() < until) {
    const recipe = recipeFor(reader, dice);
    // The shorter texts get past the limits on lines and fields, and give away a slow shape before it hangs.
    for (const length of [0, 300, reader.length / 50, reader.length / 7, reader.length].map(Math.floor)) {
      const text = textOf(recipe, length);
      let finding: string | undefined;
      try {
        const took = timed(() => reader.read(text));
        slowest = Math.max(slowest, took);
        if (took > Number(values.slow)) finding = `took ${took} ms`;
      } catch (error) {
        if (!refusalIn(error)) finding = `threw ${error}`;
      }
      texts += 1;
      if (!finding) continue;
      console.log(`${reader.name} ${finding} on ${text.length} characters of ${JSON.stringify(recipe)}`);
      process.exitCode = 1;
      break;
    }
  }
  console.log(`${reader.name}: ${texts} texts, the slowest in ${slowest} ms`);
}

closeHall();
rmSync(dataDir, { recursive: true });

/** A place in a text that asks for a roll. */
export interface DiceRequest {
  /** What the roll is shown in place of. */
  start: number;
  end: number;
  /** As it was typed, and not yet vetted. */
  dice: string;
  label: string;
  /** For the roller and the GMs alone. */
  secret: boolean;
  /** Why it can't be rolled, whatever its dice. */
  fault?: string;
}

const LONGEST = 300;
const MOST_REPEATS = 20;
/** Far more than a text may hold, so that a flood of them costs nothing. */
const MOST_FOUND = 100;

const SECRET = ["gmroll", "gmr", "gr"];
const UNSEEN = ["blindroll", "broll", "br", "selfroll", "sr"];
const REPEATED = ["multiroll", "rr"];
const COMMANDS = [...SECRET, ...UNSEEN, ...REPEATED, "publicroll", "pr", "roll", "r"].join("|");
const COMMAND = String.raw`[/!](?<command>${COMMANDS})(?![a-z](?![\d%]))`;

const ASKING = new RegExp(
  [
    String.raw`\[\[(?<inline>(?:[^[\]\n]|\[[^[\]\n]{0,60}\]){1,${LONGEST}})\]\]`,
    String.raw`\[(?<tag>roll|dice)(?:[= ](?<title>[^[\]\n]{0,60}))?\](?<tagged>[^[\]\n]{0,${LONGEST}})\[/\k<tag>\]`,
    String.raw`(?<unclosed>(?:\[\[|\[(?:roll|dice)(?:=[^[\]\n]{0,60})?\]) {0,3}\(?\d{0,9}d[\d%]{1,9})`,
    String.raw`(?<![^\s(*_])${COMMAND}`,
  ].join("|"),
  "gi",
);

const DIE = String.raw`\d*d(?:\d|%|f\b)`;
const NOTE = String.raw`(?: ?\[[^[\]]*\])?`;
const TERM = String.raw`(?:\( *)*[\w%@]+(?:!+\w*)?${NOTE}(?: *\))*${NOTE}`;
/** A dash with a space and then a word after it leads to a remark, and is no minus. */
const OPERATOR = String.raw` *(?:[+*/]|[<>=]+|-(?! +(?!${DIE})[^\d\s(])) *| +x +(?=\d)`;
/** Terms joined by operators. It takes in whatever is joined to the dice, so that none is half rolled. */
const EXPRESSION = new RegExp(
  String.raw`(?<![\p{L}\d])(?:\d+ (?=d\d))?${TERM}(?:(?:${OPERATOR})${TERM})*(?: *[+*](?= *$))?`,
  "giu",
);
const HAS_DICE = new RegExp(String.raw`(?<![\p{L}\d])${DIE}`, "iu");

const blank = (text: string): string => text.replace(/[^\n]/g, " ");

/** The same length as the text, with look-alike characters made plain, and code and quotations blanked out. */
function plain(text: string): string {
  let depth = 0;
  let fence = "";
  return text
    .replace(/[^\0-\x7f]/g, (character) => {
      const simple = character.normalize("NFKC");
      return simple.length === 1 ? simple : character;
    })
    .replace(/[−–—]/g, "-")
    .replace(/×/g, "*")
    .replace(/\r(?!\n)/g, "\n")
    .replace(/[\t\r\u200b-\u200d\u2060\ufeff]/g, " ")
    .replace(/^.*$/gm, (line) => {
      const marks = /^ {0,3}(`{3,}(?!.*`)|~{3,})/.exec(line)?.[1];
      const inside = fence !== "";
      if (marks && (!inside || marks.startsWith(fence))) fence = inside ? "" : marks;
      return inside || marks || /^ *>/.test(line) ? blank(line) : line;
    })
    .replace(/(?<!`)(`{1,3})[^`\n]{1,1000}\1(?!`)|\\\[/g, blank)
    .split(/(\[(?:quote|code)(?:[= ][^[\]\n]{0,100})?\]|\[\/(?:quote|code)\])/i)
    .map((part, index, parts) => {
      if (index % 2 === 0) return depth > 0 ? blank(part) : part;
      // One that is never closed quotes nothing.
      if (part[1] === "/") depth = Math.max(0, depth - 1);
      else if (parts.at(-2)?.[1] === "/") depth += 1;
      return blank(part);
    })
    .join("");
}

type Found = Pick<DiceRequest, "start" | "end" | "dice" | "label">;

/** Each expression with dice in it. `#words` after one, and `[words]` in it, are its label. */
function expressionsIn(words: string): Found[] {
  const [asked = "", comment] = words.split(/#(.*)/);
  const found = Array.from(asked.replace(/≥/g, ">").replace(/≤/g, "<").matchAll(EXPRESSION))
    .filter(([typed]) => HAS_DICE.test(typed))
    .map(({ 0: { length }, index: start }): Found => {
      const edge = /^ +(?:(adv)(?:antage)?|dis(?:advantage)?)\b/i.exec(asked.slice(start + length));
      const typed = asked.slice(start, start + length);
      const label = Array.from(typed.matchAll(/\[([^\]]*)\]/g), (note) => note[1]).join(", ");
      const dice = typed.replace(/\[[^\]]*\]/g, "");
      const twice = edge && dice.replace(/^1?d20\b/i, edge[1] ? "2d20kh1" : "2d20kl1");
      if (!edge || !twice || twice === dice) return { start, end: start + length, dice, label };
      return { start, end: start + length + edge[0].length, dice: twice, label };
    });
  const last = found.at(-1);
  if (last && comment?.trim()) Object.assign(last, { label: comment.trim(), end: words.trimEnd().length });
  return found;
}

/** The rolls of a command. The first takes in the command's name, and other words stay in the sentence. */
function commanded(name: string, rest: string, start: number, restAt: number): DiceRequest[] {
  const command = name.toLowerCase();
  const secret = SECRET.includes(command);
  const [times = "", count = "1"] = (REPEATED.includes(command) && /^ +(\d+)(?= )/.exec(rest)) || [];
  const found = expressionsIn(blank(times) + rest.slice(times.length));
  const wrong = (fault: string): DiceRequest[] => [
    { start, end: restAt, dice: "", label: "", secret, fault },
  ];
  if (found.length === 0) return wrong(`“/${command}” needs dice after it, such as 2d6+1.`);
  if (rest.length > LONGEST && HAS_DICE.test(rest.slice(LONGEST - 20)))
    return wrong("That line is too long to tell which dice it asks for. Put each roll in [[ ]].");
  if (UNSEEN.includes(command))
    return wrong(`There is no “/${command}” here. /gmroll shows a roll to you and the GMs alone.`);
  if (Number(count) < 1 || Number(count) > MOST_REPEATS)
    return wrong(`Repeat a roll 1 to ${MOST_REPEATS} times.`);
  return found.flatMap((each, index) => {
    const leads = index === 0 && rest.slice(times.length, each.start).trim() === "";
    const place = { start: leads ? start : restAt + each.start, end: restAt + each.end };
    return Array.from({ length: Number(count) }, () => ({ ...each, ...place, secret }));
  });
}

/** Between brackets all the words are a label. Without dice it is a link, unless it is a slip at writing some. */
function bracketed(inside: string, title: string | undefined, start: number, end: number): DiceRequest[] {
  const { command = "", rest = inside } =
    new RegExp(`^ *${COMMAND}(?<rest>.*)`, "i").exec(inside)?.groups ?? {};
  if (command) return commanded(command, rest, 0, 0).map((each) => ({ ...each, start, end }));
  const found = expressionsIn(inside);
  const [first] = found;
  // "Room D4" is a name.
  const named = first && first.start > 0 && /\S/.test(inside.slice(0, first.start)) && /^D/.test(first.dice);
  if (!first || (named && title === undefined)) {
    const slip = title !== undefined || /^ *\(?(?:\d+ *d *\d*\b|d +\d|\d+ *[+*x] *\d[\d ]*$)/i.test(inside);
    return slip ? [{ start, end, dice: inside, label: title ?? "", secret: false }] : [];
  }
  return found.map((each, index) => {
    const before = index === 0 ? inside.slice(0, each.start) : "";
    const words = `${before} ${inside.slice(each.end, found[index + 1]?.start)}`;
    const label = [title, each.label, words.replace(/^[\s,;:-]+|[\s,;:-]+$/g, "")].filter(Boolean).join(", ");
    return { start, end, dice: each.dice, label, secret: false };
  });
}

/** All that a text asks to have rolled, in the spellings of Roll20, Foundry, Avrae and forums. */
export function diceRequestsIn(text: string): DiceRequest[] {
  const source = plain(text);
  const asking = new RegExp(ASKING);
  const requests: DiceRequest[] = [];
  for (let match = asking.exec(source); match && requests.length < MOST_FOUND; match = asking.exec(source)) {
    const { inline, tagged, title, unclosed, command } = match.groups ?? {};
    const [start, end] = [match.index, asking.lastIndex];
    if (inline !== undefined) requests.push(...bracketed(inline, undefined, start, end));
    else if (tagged !== undefined)
      requests.push(...bracketed(tagged, title?.replace(/"/g, "") ?? "", start, end));
    else if (unclosed) {
      const fault = `“${unclosed}” is never closed. Write a roll like [[2d6+1]].`;
      requests.push({ start, end, dice: "", label: "", secret: false, fault });
    } else if (command) {
      // It runs to the end of its line, or to the next request.
      const [rest = ""] = source
        .slice(end, end + 2 * LONGEST)
        .split(new RegExp(String.raw`\n|\[\[| ${COMMAND}`, "i"));
      const leadsLine =
        /(?:^|\n) *$/.test(source.slice(Math.max(0, start - 20), start)) && !/^[^\s\dd(]/i.test(rest);
      // In the middle of a sentence, only dice straight after it make it a command.
      if (leadsLine || new RegExp(String.raw`^ *(?:\d+ +)?\(?${DIE}`, "i").test(rest))
        requests.push(...commanded(command, rest, start, end));
    }
  }
  return requests;
}

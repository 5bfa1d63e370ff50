import type { Dice } from "../core/dice";
import type { Game } from "../core/game";
import { must } from "../core/json";
import type { Build, Opponents, Strengths } from "../core/opponents";
import { isRefusal, refuse, type Refusal } from "../core/refusal";
import type { Sheet } from "../core/sheet";
import type { Facts } from "../core/world";
import { plainName } from "../faces/plain";

const LONGEST_NAME = 40;
export const MOST_LISTED = 50;

export interface Range {
  least: number;
  most: number;
}

/** One entry of a typed list. `typed` is all of it, in case that is a name that ends in a number. */
export interface Listed {
  typed: string;
  name: string;
  range?: Range;
}

/** As the game spells it, if it is on the game's list. */
export function knownKind(opponents: Opponents, typed: string, facts: Facts): string | undefined {
  const key = plainName(typed);
  return opponents.spelling?.(typed, facts) ?? opponents.kinds(facts).find((kind) => plainName(kind) === key);
}

export function kindCalled(opponents: Opponents, typed: string, facts: Facts): string | Refusal {
  const known = knownKind(opponents, typed, facts);
  if (known) return known;
  if (typed.length > LONGEST_NAME)
    return refuse(
      null,
      `“${typed.slice(0, LONGEST_NAME)}…” is too long: a name has at most ${LONGEST_NAME} characters.`,
    );
  if (opponents.anyKind && plainName(typed)) return typed;
  const label = opponents.kindLabel.toLowerCase();
  return refuse(opponents.rule, `There is no ${label} called “${typed}”. ${opponents.advice}`);
}

export function strengthName({ names, least }: Strengths, strength: number): string {
  return names?.[strength - least] ?? String(strength);
}

/** "Level 3 to 5", "Rookie". */
export function rangeText(strengths: Strengths, { least, most }: Range): string {
  const steps = [...new Set([least, most])].map((each) => strengthName(strengths, each)).join(" to ");
  return strengths.names ? steps : `${strengths.label} ${steps}`;
}

export function checkRange(opponents: Opponents, range: Range, facts: Facts): Refusal | undefined {
  const strengths = opponents.strengths(facts.options);
  const [least, most] = [strengths.least, strengths.most].map((each) => strengthName(strengths, each));
  if (
    Math.min(range.least, range.most) < strengths.least ||
    Math.max(range.least, range.most) > strengths.most
  )
    return refuse(opponents.rule, `${strengths.label} runs from ${least} to ${most}.`);
  if (range.least > range.most) return refuse(null, "Put the weaker end of a range first.");
}

const UNIT = String.raw`(?:levels?|lvl?s?|l|total|points|pts|tp|stage)\.?`;

/** Reads "Pidgey 3-5, Rattata (Lv. 4)" and "Agumon Rookie to Champion": names, each with a strength or a range if it has one. */
export function readList(text: string, { names, least: first }: Strengths): Listed[] {
  const step = names ? `(?:${names.join("|").replaceAll("-", "[- ]?")})` : String.raw`\d{1,7}`;
  const strength = `(?:${UNIT} ?)?(${step})(?:(?: ?[-–—~] ?| to )(${step}))?(?: ?${UNIT})?`;
  const after = new RegExp(String.raw`^(.+?)[ :(]+${strength}\)?$`, "i");
  const before = new RegExp(String.raw`^${strength} (.+)$`, "i");
  const valueOf = (word: string): number =>
    names ? first + names.findIndex((name) => plainName(name) === plainName(word)) : Number(word);
  const listed = (typed: string, name = typed, from?: string, to = from): Listed => ({
    typed,
    name,
    ...(from && to && { range: { least: valueOf(from), most: valueOf(to) } }),
  });
  return text
    .normalize("NFKC")
    .split(/[,;、\r\n\t]|\sand\s/)
    .map((part) =>
      part
        .replace(/[\s\p{Cc}\p{Cf}]+/gu, " ")
        .replace(/^ ?[-*•] /, "")
        .trim()
        .slice(0, 100),
    )
    .filter(Boolean)
    .map((typed) => {
      const [, name, from, to] = after.exec(typed) ?? [];
      if (name) return listed(typed, name, from, to);
      // A bare number before a name may be a count, so it isn't taken for a strength.
      const [, least, most, rest] = (/^\d+ /.test(typed) ? null : before.exec(typed)) ?? [];
      return listed(typed, rest, least, most);
    });
}

/** The kind and the range that an entry asks for. "Porygon 2" is a species, and no Porygon of Level 2. */
export function wantedBy(
  opponents: Opponents,
  entry: Listed,
  usual: Range,
  facts: Facts,
): (Range & { kind: string }) | Refusal {
  const whole = knownKind(opponents, entry.typed, facts);
  const kind = whole ?? kindCalled(opponents, entry.name, facts);
  if (isRefusal(kind)) return kind;
  const range = (!whole && entry.range) || usual;
  return checkRange(opponents, range, facts) ?? { kind, least: range.least, most: range.most };
}

export function makeOpponent(
  opponents: Opponents,
  { kind: typed, wild, ...range }: Range & { kind: string; wild: boolean },
  facts: Facts,
  dice: Dice,
): Build | Refusal {
  const kind = kindCalled(opponents, typed, facts);
  if (isRefusal(kind)) return kind;
  const strength = (): number => range.least + dice.below(range.most - range.least + 1);
  return (
    checkRange(opponents, range, facts) ?? opponents.make({ kind, strength: strength(), wild }, facts, dice)
  );
}

/** In play, and known to the GMs alone. */
export function npcSheet(id: string, build: Build, parentId: string | null = null): Sheet {
  return { id, ...build, ownerId: null, parentId, status: "approved", hidden: true, veteran: false };
}

/** table.npcs: what a name alone makes. */
export function personCalled(game: Game, name: string, facts: Facts, dice: Dice): Build {
  const kind = must(game.sheetKinds[0]);
  const random = (): Build => {
    const extra =
      kind.extra?.(facts, npcSheet("", { kind: kind.id, data: kind.blank(facts.options) })) ?? null;
    return {
      kind: kind.id,
      data: kind.random(dice, { options: facts.options, starting: false, npc: true, extra }),
    };
  };
  const build = game.opponents?.person?.() ?? random();
  return { ...build, data: { ...build.data, name } };
}

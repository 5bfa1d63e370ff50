import type { Token } from "@/lib/rules/core/battle/types";

/** About as many letters as the smallest token shows. */
const SHOWN = 4;

export interface Caption {
  /** The name, without a first word that others share, such as "Wild". */
  short: string;
  /** On the picture, where the picture or the start of the name is another's too. */
  tag: string | null;
}

/** What tells a combatant from all the others at a glance. */
export function captionOf(tokens: Token[], token: Token): Caption {
  const stem = (name: string): string => name.replace(/ \d+$/, "");
  const shorten = ({ name }: Token): string => {
    const [, first, rest] = /^(\S+ )(.+)/.exec(stem(name)) ?? [];
    if (!first || !rest) return stem(name);
    const shared = tokens.some((other) => other.name.startsWith(first) && stem(other.name) !== stem(name));
    return shared ? rest : stem(name);
  };
  const short = shorten(token);
  const start = short.slice(0, SHOWN);
  const alike = tokens.filter(
    (other) => other.name.includes(start) && shorten(other).slice(0, SHOWN) === start,
  );
  const numberOf = ({ name }: Token): string => / (\d+)$/.exec(name)?.[1] ?? "1";
  if (alike.length < 2) return { short: short + token.name.slice(stem(token.name).length), tag: null };
  if (new Set(alike.map(numberOf)).size === alike.length) return { short, tag: numberOf(token) };
  // Letters, so that the tag is never taken for the number in a name.
  const place = alike.indexOf(token);
  const letter = String.fromCharCode(65 + (place % 26));
  return { short, tag: letter + (place < 26 ? "" : Math.ceil((place + 1) / 26)) };
}

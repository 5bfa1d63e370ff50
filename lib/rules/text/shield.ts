/**
 * A shielded character is one that the reader must take as it stands, never as markup or a separator.
 * While a text is worked on, each is four of Unicode's noncharacters, which no pattern matches by accident.
 */
const FIRST = 0xfdd0;
export const SHIELDED = /([\ufdd0-\ufddf]{4})/g;

/** Stands for an entry of a list that has no name yet. */
const UNNAMED = '""';
export const NOTHING = /^(?:none|nothing|n\/a|[-–—])\.?$/i;

/** What the reader strips or rewrites wherever it stands. */
const MARKUP =
  /[\\*~`[|│⋯\ufdd0-\ufddf\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u200b\u200e\u200f\u2060\ufeff\u00ad]|[^\S ]|<(?=[a-z/])|&(?=#|\w{1,32};)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/giu;
/** What parts a list, or a name from what is said of it. */
const SEPARATORS = /[,;:()/"]|(?<= )[-–—]|^[-–—=•·+>#]|[-–—=]$/g;

export function hide(characters: string): string {
  let hidden = "";
  for (let index = 0; index < characters.length; index++) {
    const code = characters.charCodeAt(index);
    for (const shift of [12, 8, 4, 0]) hidden += String.fromCharCode(FIRST + ((code >> shift) & 15));
  }
  return hidden;
}

export function reveal(text: string): string {
  return text.replace(SHIELDED, (digits) =>
    String.fromCharCode([...digits].reduce((code, digit) => code * 16 + digit.charCodeAt(0) - FIRST, 0)),
  );
}

/** A user's text, made safe to stand after a label. */
export function shield(text: string): string {
  const safe = text.trim().replace(MARKUP, hide);
  return safe === safe.normalize() ? safe : safe.replace(/[^\0-\x7f\ufdd0-\ufddf]/g, hide);
}

/** The same, for a name in a list or before brackets. */
export function shieldName(text: string): string {
  const safe = shield(text).replace(SEPARATORS, hide);
  return NOTHING.test(safe) ? hide(safe.charAt(0)) + safe.slice(1) : safe || UNNAMED;
}

export function revealName(text: string): string {
  return text.trim() === UNNAMED ? "" : reveal(text.trim());
}

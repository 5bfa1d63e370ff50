export const DISCORD_LIMIT = 2000;

/** Users' text as Discord shows it letter for letter: no formatting, links, emoji codes or mentions. */
export function escapeDiscord(text: string): string {
  return text
    .replace(/[\\*_~`|<>[\]@]|:(?=\S)/g, "\\$&")
    .replace(/^( *)([-#])/gm, "$1\\$2")
    .replace(/^( *\d+)\. /gm, "$1\\. ");
}

/** One line of at most `limit` characters, for a label. */
export function clip(text: string, limit: number): string {
  const line = text.replace(/[\p{Cc}\s]+/gu, " ").trim();
  if (line.length <= limit) return line;
  return `${line
    .slice(0, limit - 1)
    .replace(/[\ud800-\udbff]$/, "")
    .trimEnd()}…`;
}

/** Cuts an overlong line at a space where it can, and never inside an escape or a character. */
export function cut(line: string, limit: number): string[] {
  const pieces: string[] = [];
  let rest = line;
  while (rest.length > limit) {
    const space = rest.lastIndexOf(" ", limit - 1);
    let end = space > limit / 2 ? space + 1 : limit;
    if (/[\ud800-\udbff]/.test(rest.charAt(end - 1))) end -= 1;
    let slashes = 0;
    while (rest.charAt(end - 1 - slashes) === "\\") slashes += 1;
    end -= slashes % 2;
    pieces.push(rest.slice(0, end));
    rest = rest.slice(end);
  }
  return [...pieces, rest];
}

/** Packs lines into messages. Formatting stays whole as long as none spans two lines or a whole message. */
export function discordParts(lines: string[], limit = DISCORD_LIMIT): string[] {
  const parts: string[] = [];
  for (const piece of lines.flatMap((line) => cut(line, limit))) {
    const last = parts.at(-1);
    if (last !== undefined && last.length + 1 + piece.length <= limit)
      parts[parts.length - 1] = `${last}\n${piece}`;
    else parts.push(piece);
  }
  return parts.filter((part) => part.trim());
}

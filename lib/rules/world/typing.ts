/** The link that is being typed at the caret, if there is one: where it starts and ends, and its name so far. */
export function linkAt(
  text: string,
  caret: number,
): { start: number; end: number; typed: string } | undefined {
  const [open, typed] = /\[\[([^[\]|\n]{0,60})$/.exec(text.slice(Math.max(0, caret - 62), caret)) ?? [];
  // What starts like this is a roll.
  if (open === undefined || typed === undefined || /^ *(?:[/!(]|\d*d\d|\d+d?$)/i.test(typed))
    return undefined;
  const closing = /^[^[\]\n]{0,60}\]\]/.exec(text.slice(caret, caret + 62))?.[0] ?? "";
  return { start: caret - open.length, end: caret + closing.length, typed };
}

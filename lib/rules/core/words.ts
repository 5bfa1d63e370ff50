export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** "A", "A and B", "A, B and C". */
export function listOf(items: readonly string[], joiner = "and"): string {
  if (items.length <= 1) return items[0] ?? "";
  return `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "under 1%";
  if (rounded === 100 && chance < 1) return "over 99%";
  return `${rounded}%`;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Counts the words that the writer wrote: quotations, markup, addresses and dice don't count. */
export function countWords(text: string): number {
  const own = withoutQuotes(text)
    .replace(/^ {0,3}>.*$/gm, " ")
    .replace(/\[\[[^[\]]{0,100}\]\]/g, " ")
    .replace(/\[([^[\]]{0,500})\]\([^()\s]{0,2000}\)/g, "$1")
    .replace(/\[\/?(?:[a-z]{1,8}|\*)(?:=[^[\]]{0,200})?\]|<\/?[a-z][^<>]{0,200}>/gi, "")
    .replace(/https?:\/\/\S+/g, " ")
    .replace(/^ {0,8}\d+[.)] /gm, " ");
  return own.split(/[\s—]+/).filter((word) => /[\p{L}\p{N}]/u.test(word)).length;
}

function withoutQuotes(text: string): string {
  let depth = 0;
  let kept = "";
  for (const part of text.split(/(\[\/?quote(?:[= ][^[\]]{0,200})?\])/i)) {
    if (/^\[quote[= \]]/i.test(part)) depth += 1;
    else if (/^\[\/quote\]$/i.test(part)) depth = Math.max(0, depth - 1);
    else if (depth === 0) kept += ` ${part}`;
  }
  return kept;
}

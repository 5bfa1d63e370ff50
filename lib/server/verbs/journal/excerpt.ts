import { folded } from "@/db/search-text";
import { withoutSpoilers } from "@/lib/rules/text/post-html";

const AROUND = 90;
const HALF_CHARACTER = /\p{Surrogate}/gu;

/** Where in a text its folded form reaches this length. Folding changes lengths, so it is searched for. */
function unfolded(text: string, length: number): number {
  let [low, high] = [0, text.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (folded(text.slice(0, middle)).length < length) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The words around a folded word's first appearance, less any spoilers. */
export function excerpt(body: string, word: string): string {
  const text = withoutSpoilers(body);
  const at = Math.max(0, unfolded(text, folded(text).indexOf(word)) - AROUND);
  const end = at + 2 * AROUND + word.length;
  return `${at > 0 ? "…" : ""}${text.slice(at, end).replace(HALF_CHARACTER, "")}${end < text.length ? "…" : ""}`;
}

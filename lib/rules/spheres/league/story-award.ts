export const HALF_WORDS = 650;
export const WHOLE_WORDS = 1400;
export const MOST_CHARACTERS = 50_000;

/** spheres.writing-reward, in halves of a point. */
export function halvesFor(words: number): number {
  return words >= WHOLE_WORDS ? 2 : words >= HALF_WORDS ? 1 : 0;
}

export function awardText(halves: number): string {
  if (halves < 2) return halves === 0 ? "no points" : "half a point";
  return halves === 2 ? "1 point" : `${Math.floor(halves / 2)}${halves % 2 ? "½" : ""} points`;
}

import type { BattleView } from "@/lib/rules/core/battle/types";

const COLOURS = ["#2f7fe0", "#e2553f", "#23a06b", "#a85fe0", "#d59a12", "#1aa6b8"];
/** A circle, a square, a leaf and a shield. With the six colours, that is a look for each of twelve sides. */
const OUTLINES = ["50%", "16%", "50% 8%", "8% 8% 50% 50%"];

export function sideLook(
  view: Pick<BattleView, "sides">,
  side: string,
): { borderColor?: string; borderRadius?: string } {
  const index = view.sides.findIndex(({ id }) => id === side);
  return { borderColor: COLOURS[index % COLOURS.length], borderRadius: OUTLINES[index % OUTLINES.length] };
}

export function sideColour(view: Pick<BattleView, "sides">, side: string): string | undefined {
  return sideLook(view, side).borderColor;
}

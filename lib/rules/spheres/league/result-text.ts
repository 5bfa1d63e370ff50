import { listOf } from "../../core/words";
import type { Result } from "./results";

export function resultText({ sides, forfeit }: Pick<Result, "sides" | "forfeit">): string {
  const winner = sides.find(({ won }) => won);
  const others = sides.filter((side) => side !== winner).map(({ name }) => name);
  if (winner) return `${winner.name} beat ${listOf(others)}${forfeit ? " by forfeit" : ""}`;
  return `${listOf(others)} ${forfeit ? "both forfeited" : "drew"}`;
}

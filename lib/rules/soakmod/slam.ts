import type { Options } from "../core/options";
import { sizeModifier } from "./options";
import type { Size } from "./vocabulary";

/** soakmod.slam: by victim, then by slammer. */
export const SLAM_TABLE: Record<Size, Record<Size, number>> = {
  Tiny: { Tiny: 0, Small: 2, Medium: 3, Large: 5, Huge: 7 },
  Small: { Tiny: 0, Small: 1, Medium: 1, Large: 3, Huge: 5 },
  Medium: { Tiny: 0, Small: 0, Medium: 1, Large: 2, Huge: 3 },
  Large: { Tiny: 0, Small: 0, Medium: 0, Large: 1, Huge: 2 },
  Huge: { Tiny: 0, Small: 0, Medium: 0, Large: 0, Huge: 1 },
};

export function slamDamage(options: Options, slammer: Size, victim: Size): number {
  if (options.slam === "table") return SLAM_TABLE[victim][slammer];
  if (slammer === victim) return 1;
  return Math.max(0, sizeModifier(options, slammer) - sizeModifier(options, victim));
}

import * as z from "zod";
import type { BattleRules, BattleTypes, BoardRules } from "./types";

const NO_BOARD: BoardRules<BattleTypes> = {
  layout: z.null(),
  placement: z.null(),
  createBoard: () => null,
  quickLayout: () => null,
  quickPlacement: () => null,
};

/** The stand-in fits, because `defineBattle` lets only a game whose types are null leave its board out. */
export function boardOf<T extends BattleTypes>(rules: BattleRules<T>): BoardRules<T> {
  return rules.board ?? (NO_BOARD as BoardRules<T>);
}

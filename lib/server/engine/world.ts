import type { Roll } from "@/lib/rules/core/dice";
import type { World } from "@/lib/rules/core/world";
import { newId } from "../core/ids";
import type { Scope } from "../store/scope";
import { recordedDice } from "./dice";
import { factsOf } from "./facts";

export interface RecordedWorld extends World {
  /** What has been rolled in it. */
  rolls: Roll[];
}

/** With `faces`, open rolls take real dice from that list. */
export function worldOf(scope: Scope, faces?: number[]): RecordedWorld {
  const rolls: Roll[] = [];
  return { ...factsOf(scope), newId, rolls, dice: recordedDice(rolls, faces) };
}

/** The world in which one procedure's step is run. */
export function worldIn(scope: Scope, procedure: { id: string }, faces?: number[]): RecordedWorld {
  return { ...worldOf(scope, faces), procedureId: procedure.id };
}

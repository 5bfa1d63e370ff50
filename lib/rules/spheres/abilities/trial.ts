import type { Dice } from "../../core/dice";
import { must } from "../../core/json";
import { withDefaults } from "../../core/options";
import { bareWorld, type World } from "../../core/world";
import { playOut } from "../../play/playout";
import { battle } from "../battle";
import { catalogueRecord } from "../catalogue";
import { OPTIONS } from "../options";
import { withLevel, type BuildSheet } from "../sheets/build";
import { randomBuild, withAttributes } from "../sheets/random";
import { pointsOfTrial, type AbilityTrial, type TrialResult } from "./trial-terms";

/** One battle between twins of a random build. One has the ability, and the other its price in attributes. */
export function tryAbility(trial: AbilityTrial, dice: Dice): TrialResult {
  const { ability, level, size } = trial;
  const { cost, total } = pointsOfTrial(trial);
  const twins = Array.from({ length: size }, () => {
    const base = randomBuild(dice, "free", total - cost, []);
    return [withLevel(base, ability, level), withAttributes(dice, base, cost)];
  });
  // As NPCs, so that nobody burns out.
  const teams = [0, 1].map((side) =>
    twins.map((pair, index): BuildSheet => ({
      ...{ id: `${side}-${index}`, kind: "npc", data: must(pair[side]), ownerId: null, parentId: null },
      ...{ status: "approved", hidden: false, veteran: false },
    })),
  );
  const setup = {
    title: "Trial",
    practice: true,
    layout: { killing: false, terms: null },
    sides: teams.map((team, side) => ({
      name: `Side ${side + 1}`,
      entries: team.map(({ id }) => ({ sheetId: id, placement: null })),
    })),
  };
  const world: World = {
    ...bareWorld(dice, withDefaults(OPTIONS, trial.options), teams.flat()),
    record: (kind) => (kind === catalogueRecord.kind ? [ability] : undefined),
  };
  const { result, round } = playOut(battle, setup, world, () => "computer").state;
  return { won: result?.winner ? result.winner === "s1" : null, rounds: round };
}

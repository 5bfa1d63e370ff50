import { boardOf } from "../core/battle/board";
import type { AnyBattle } from "../core/battle/define";
import { enlist } from "../core/battle/roster";
import type { BattleSetup, BattleState } from "../core/battle/types";
import { isRefusal } from "../core/refusal";
import type { Sheet } from "../core/sheet";
import type { Facts, World } from "../core/world";

const LARGEST_TEAM = 6;

/** Why a sheet can't enter a battle now, if it can't. It is tried on an empty board. */
function unfitness({ rules, version }: AnyBattle, sheet: Sheet, world: World): string | null {
  if (world.engagedIn(sheet.id)) return "busy elsewhere";
  const step = { procedureId: "trial", world, emit() {}, effect() {} };
  const { createBoard, quickLayout, quickPlacement } = boardOf(rules);
  const state: BattleState = {
    ...{
      version,
      title: "",
      practice: false,
      options: world.options,
      phase: "lobby",
      round: 0,
      result: null,
      endings: 0,
    },
    ...{ seats: [], ready: [], sealed: {}, sides: [{ id: "s1", name: "" }], combatants: [] },
    board: createBoard(quickLayout(), step),
  };
  const fighter = enlist(
    rules,
    state,
    { sheetId: sheet.id, side: "s1", placement: quickPlacement(0), several: false },
    step,
  );
  if (isRefusal(fighter)) return fighter.refused;
  return rules.canFight(fighter, state) ? null : "not fit to fight";
}

/** Each player brings their first who is fit, or in a game with reserves their team. */
export function fightersOf(
  battle: AnyBattle,
  sheets: Sheet[],
  world: World,
): { sheet: Sheet; picked: boolean; unfit: string | null }[] {
  const most = boardOf(battle.rules).reserve === undefined ? 1 : LARGEST_TEAM;
  const brought = new Map<string | null, number>();
  return sheets.map((sheet) => {
    const unfit = unfitness(battle, sheet, world);
    const count = brought.get(sheet.ownerId) ?? 0;
    const picked = unfit === null && count < most;
    if (picked) brought.set(sheet.ownerId, count + 1);
    return { sheet, picked, unfit };
  });
}

/** Where the game has reserves, each team leads with its first. A wild foe is a team of its own. */
export function quickSetup(battle: AnyBattle, party: string[], foes: string[], facts: Facts): BattleSetup {
  const { quickLayout, quickPlacement, reserve } = boardOf(battle.rules);
  const teamOf = (sheetId: string): string | null =>
    facts.sheet(sheetId)?.ownerId ?? facts.sheet(sheetId)?.parentId ?? null;
  const sideOf = (name: string, ids: string[], side: number): BattleSetup["sides"][number] => {
    const teams = ids.map(teamOf);
    const leads = (index: number): boolean =>
      teams[index] === null || teams.indexOf(teams[index] ?? null) === index;
    return {
      name,
      entries: ids.map((sheetId, index) => ({
        sheetId,
        placement: reserve === undefined || leads(index) ? quickPlacement(side) : reserve,
      })),
    };
  };
  return {
    title: "",
    practice: false,
    quickStart: true,
    layout: quickLayout(foes.every((sheetId) => teamOf(sheetId) === null)),
    sides: [sideOf("The party", party, 0), sideOf("The foes", foes, 1)],
  };
}

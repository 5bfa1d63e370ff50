import type { BattleSetup } from "../core/battle/types";
import type { Dice } from "../core/dice";
import type { Game } from "../core/game";
import { withDefaults, type Options } from "../core/options";
import { TABLE_OPTIONS } from "../core/rulebook";
import type { Sheet } from "../core/sheet";

/** A battle that is ready to start, with all that it needs from a campaign. */
export interface LineUp {
  setup: BattleSetup;
  sheets: Sheet[];
  options: Options;
}

export function defaultOptions(game: Game, chosen?: Options): Options {
  return withDefaults([...game.options, ...TABLE_OPTIONS], chosen);
}

/** Random legal builds on a random layout. `mirror` gives both sides the same team. */
export function randomLineUp(
  game: Game,
  dice: Dice,
  { options = defaultOptions(game), sides = 2, mirror = false } = {},
): LineUp {
  const { rules } = game.battle;
  const { layout, place } = rules.randomLayout?.(dice) ?? {
    layout: rules.quickLayout(),
    place: rules.quickPlacement,
  };
  const first = rules.randomTeam(dice, options);
  const teams = Array.from({ length: sides }, (_, side) =>
    (side === 0 || mirror ? first : rules.randomTeam(dice, options)).map((build, index): Sheet => ({
      ...build,
      id: `sheet${side}-${index}`,
      ownerId: `player${side}`,
      parentId: null,
      status: "approved",
      hidden: false,
      veteran: false,
    })),
  );
  const setup = {
    title: "Simulation",
    practice: true,
    layout,
    sides: teams.map((team, side) => ({
      name: `Side ${side + 1}`,
      entries: team.map((sheet, index) => ({ sheetId: sheet.id, placement: place(side, index) })),
    })),
  };
  return { setup, sheets: teams.flat(), options };
}

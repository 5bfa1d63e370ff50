import { boardOf } from "../core/battle/board";
import type { BattleSetup } from "../core/battle/types";
import type { Dice } from "../core/dice";
import type { Game } from "../core/game";
import { must } from "../core/json";
import { withDefaults, type Options } from "../core/options";
import { TABLE_OPTIONS } from "../core/rulebook";
import type { Sheet } from "../core/sheet";
import { bareWorld } from "../core/world";

/** A battle that is ready to start, with all that it needs from a campaign. */
export interface LineUp {
  setup: BattleSetup;
  sheets: Sheet[];
  options: Options;
}

export function defaultOptions(game: Game, chosen?: Options): Options {
  return withDefaults([...game.options, ...TABLE_OPTIONS], chosen);
}

function inPlay(build: Pick<Sheet, "kind" | "data">, id: string, ownerId: string | null): Sheet {
  return { ...build, id, ownerId, parentId: null, status: "approved", hidden: false, veteran: false };
}

/** Random legal builds for one side. */
export function randomTeam(game: Game, dice: Dice, options: Options): Pick<Sheet, "kind" | "data">[] {
  const { simulation, sheetKinds } = game.battle.rules;
  if (simulation) return simulation.randomTeam(dice, options);
  const kind = must(
    game.sheetKinds.find(({ id }) => sheetKinds.includes(id)),
    "A kind of sheet that fights",
  );
  const blank = inPlay({ kind: kind.id, data: kind.blank(options) }, "blank", null);
  const extra = kind.extra?.(bareWorld(dice, options, []), blank);
  return [{ kind: kind.id, data: kind.random(dice, { options, starting: true, npc: false, extra }) }];
}

interface LineUpWishes {
  options?: Options;
  sides?: number;
  /** Gives every side the same team. */
  mirror?: boolean;
  newId?(side: number, index: number): string;
  ownerOf?(side: number): string | null;
}

/** Random legal builds on a random layout. */
export function randomLineUp(
  game: Game,
  dice: Dice,
  {
    options = defaultOptions(game),
    sides = 2,
    mirror = false,
    newId = (side, index) => `sheet${side}-${index}`,
    ownerOf = (side) => `player${side}`,
  }: LineUpWishes = {},
): LineUp {
  const board = boardOf(game.battle.rules);
  const { layout, place } = board.randomLayout?.(dice) ?? {
    layout: board.quickLayout(),
    place: board.quickPlacement,
  };
  const first = randomTeam(game, dice, options);
  const teams = Array.from({ length: sides }, (_, side) =>
    (side === 0 || mirror ? first : randomTeam(game, dice, options)).map((build, index) =>
      inPlay(build, newId(side, index), ownerOf(side)),
    ),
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

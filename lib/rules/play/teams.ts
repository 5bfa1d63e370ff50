import { boardOf } from "../core/battle/board";
import type { BattleSetup } from "../core/battle/types";
import type { Game } from "../core/game";
import type { Sheet } from "../core/sheet";
import type { Facts } from "../core/world";

export type Entry = BattleSetup["sides"][number]["entries"][number];

/** Who of a character's household can join a battle now, in the order in which they were made. */
export interface Team {
  id: string;
  name: string;
  npc: boolean;
  /** `reserve` is set for those who don't start on the board. */
  members: { sheetId: string; reserve?: unknown }[];
}

function isDown(game: Game, { kind, data }: Sheet, facts: Facts): boolean {
  const [health] = game.sheetKinds.find(({ id }) => id === kind)?.summary(data, facts.options).bars ?? [];
  return health?.value === 0;
}

/** table.prepared: the players' teams, which together are the party, and those of NPCs who have monsters. */
export function teamsOf(game: Game, facts: Facts): Team[] {
  const { opponents, battle } = game;
  const inPlay = new Map(
    facts.sheets().flatMap((sheet) => (sheet.status === "approved" ? [[sheet.id, sheet]] : [])),
  );
  const playing = new Set(facts.people().flatMap(({ id, role }) => (role === "spectator" ? [] : id)));
  const teams = new Map<string, Team>();
  for (const sheet of inPlay.values()) {
    const npc = sheet.ownerId === null;
    const head = inPlay.get(sheet.parentId ?? "") ?? sheet;
    if (sheet.ownerId !== null && !playing.has(sheet.ownerId)) continue;
    if (!battle.rules.sheetKinds.includes(sheet.kind) || opponents?.comesAlong?.(sheet) === false) continue;
    if (facts.engagedIn(sheet.id) || isDown(game, sheet, facts)) continue;
    const team = teams.get(head.id) ?? { id: head.id, name: head.data.name, npc, members: [] };
    const reserve = team.members.length > 0 ? boardOf(battle.rules).reserve : undefined;
    team.members.push({ sheetId: sheet.id, ...(reserve !== undefined && { reserve }) });
    teams.set(head.id, team);
  }
  return [...teams.values()].filter(
    ({ id, npc, members }) => !npc || members.some(({ sheetId }) => sheetId !== id),
  );
}

/** table.prepared: the first side that is empty is the party, as it stands now. */
export function withParty(game: Game, setup: BattleSetup, facts: Facts): BattleSetup {
  const index = setup.sides.findIndex(({ entries }) => entries.length === 0);
  const side = setup.sides[index];
  if (!side) return setup;
  const taken = new Set(setup.sides.flatMap(({ entries }) => entries.map(({ sheetId }) => sheetId)));
  const placement = boardOf(game.battle.rules).quickPlacement(index);
  const entries = teamsOf(game, facts)
    .filter(({ npc }) => !npc)
    .flatMap(({ members }) => members.filter(({ sheetId }) => !taken.has(sheetId)))
    .map(({ sheetId, reserve }): Entry => ({ sheetId, placement: reserve ?? placement }));
  return { ...setup, sides: setup.sides.with(index, { ...side, entries }) };
}

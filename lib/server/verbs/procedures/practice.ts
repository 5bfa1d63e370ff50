import * as z from "zod";
import { boardOf } from "@/lib/rules/core/battle/board";
import { BATTLE } from "@/lib/rules/core/battle/define";
import type { BattleSetup } from "@/lib/rules/core/battle/types";
import { currentData } from "@/lib/rules/core/record";
import { runStart } from "@/lib/rules/core/run";
import type { Sheet } from "@/lib/rules/core/sheet";
import type { Facts } from "@/lib/rules/core/world";
import { randomTeam } from "@/lib/rules/play/line-up";
import { trialWorld, type Trial } from "@/lib/rules/play/odds";
import { hall } from "../../core/hall";
import { id, newId } from "../../core/ids";
import { parse } from "../../core/parse";
import { accepted, found, stop } from "../../core/refused";
import { startProcedure } from "../../engine/commit";
import { demandComputer } from "../../engine/computer";
import { factsOf } from "../../engine/facts";
import { worldOf } from "../../engine/world";
import { openProcedureRows } from "../../store/procedures";
import { storedRecords } from "../../store/records";
import { enter, type Scope } from "../../store/scope";
import { query, verb } from "../verb";

const MOST_BOUTS = 3;

/** Foes are copies of one's own team, or random builds: anyone else's sheet would give its secrets away. */
export const startSparring = verb(
  z.object({
    campaignId: id,
    sheetIds: z.array(id).min(1, "Pick who spars.").max(6, "Pick at most six to spar."),
    foes: z.enum(["mirror", "random"]),
    quickStart: z.boolean().default(false),
  }),
  (user, { campaignId, sheetIds, foes, quickStart }) => {
    const scope = enter(user, campaignId, "player");
    demandComputer(scope, scope.game.battle);
    if (openProcedureRows(scope).filter((row) => row.sparrerId === user.id).length >= MOST_BOUTS) {
      stop("invalid", `You have ${MOST_BOUTS} sparring bouts open. Finish or concede one first.`);
    }
    const board = boardOf(scope.game.battle.rules);
    const world = worldOf(scope);
    const team = sheetIds.map((sheetId) => found(world.sheet(sheetId)));
    found(team.every((sheet) => sheet.ownerId === user.id));
    const shadows = team.map(({ kind, data }) => ({ kind, data: { ...data, name: `Shadow ${data.name}` } }));
    const rivals = (foes === "mirror" ? shadows : randomTeam(scope.game, world.dice, scope.options)).map(
      (build): Sheet => ({
        ...build,
        id: newId(),
        ownerId: null,
        parentId: null,
        status: "approved",
        hidden: false,
        veteran: false,
      }),
    );
    const sides = [team, rivals].map((sheets, side) => ({
      name: side === 0 ? user.name : "The computer",
      entries: sheets.map((sheet) => ({ sheetId: sheet.id, placement: board.quickPlacement(side) })),
    }));
    const setup = {
      title: `${user.name} spars`,
      practice: true,
      quickStart,
      layout: board.quickLayout(),
      sides,
    };
    const procedureId = newId();
    startProcedure(
      scope,
      { id: procedureId, kind: BATTLE, setup, sparrerId: user.id, computerSeats: ["s2-gm"] },
      { ...world, sheet: (sheetId) => rivals.find((sheet) => sheet.id === sheetId) ?? world.sheet(sheetId) },
    );
    return { procedureId };
  },
);

function fightingIn(setup: BattleSetup, facts: Facts): Sheet[] {
  const ids = new Set(setup.sides.flatMap((side) => side.entries.map(({ sheetId }) => sheetId)));
  return [...ids].flatMap((each) => facts.sheet(each) ?? []);
}

export function trialOf(scope: Scope, setup: BattleSetup): Trial {
  const facts = factsOf(scope);
  const fighting = fightingIn(setup, facts);
  const owners = fighting.flatMap(({ parentId }) => (parentId && facts.sheet(parentId)) || []);
  return {
    game: scope.game.id,
    setup,
    options: scope.options,
    sheets: [...fighting, ...owners],
    records: storedRecords(scope).map((row) => ({
      kind: row.kind,
      id: row.id,
      data: currentData(scope.game.records, row),
    })),
  };
}

/** What the GM's browser needs to simulate a battle that is being set up, just as it would start. */
export const prepareOdds = query(z.object({ campaignId: id, setup: z.unknown() }), (user, input) => {
  const scope = enter(user, input.campaignId, "gm");
  demandComputer(scope, scope.game.battle);
  const { battle } = scope.game;
  const facts = factsOf(scope);
  const setup = parse(battle.setup, input.setup);
  const trial = trialOf(scope, setup);
  const { state } = accepted(runStart(battle, setup, trialWorld(trial, hall().dice)));
  return {
    trial,
    sides: state.sides,
    combatants: state.combatants.map((fighter) => ({ id: fighter.id, name: fighter.name })),
    leftOut: battle.rules.simulation?.leftOut?.(fightingIn(setup, facts), facts) ?? [],
    judgement: battle.rules.computer?.judgement ?? null,
  };
});

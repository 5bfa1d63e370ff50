import { seededDice } from "@/lib/rules/core/dice";
import { boardOf } from "@/lib/rules/core/battle/board";
import { randomLineUp } from "@/lib/rules/play/line-up";
import { findGame } from "@/lib/rules/registry";
import { ok } from "./hall-tools";

/** Sides of NPCs, copies of a random line-up, which the GM plays. The fight has begun. */
export function bigBattle(hall, gameId, combatants, gm, { sideCount = 2, layout, placements } = {}) {
  const game = findGame(gameId);
  const campaign = hall.campaign(gameId, gm && { gm });
  const board = boardOf(game.battle.rules);
  const { sheets } = randomLineUp(game, seededDice(1));
  const fighters = sheets.filter(({ kind }) => game.battle.rules.sheetKinds.includes(kind));
  const sides = Array.from({ length: sideCount }, (_, side) => {
    const { kind, data } = fighters.at(-(side % 2));
    const sheetId = campaign.sheet(null, gameId === "spheres" ? "motd" : kind, data, { reason: "A crowd" });
    const entry = { sheetId, placement: placements?.[side] ?? board.quickPlacement(side) };
    return { name: `Side ${side + 1}`, entries: Array(combatants / sideCount).fill(entry) };
  });
  const procedureId = campaign.battle({ practice: true, layout: layout ?? board.quickLayout(), sides });
  ok(campaign.send(campaign.gm, procedureId, { type: "begin" }));
  return { campaign, procedureId };
}

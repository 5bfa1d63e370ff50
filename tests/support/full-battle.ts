import { answersFor } from "@/lib/rules/core/answers";
import { fieldsFor } from "@/lib/rules/core/choice";
import { seededDice } from "@/lib/rules/core/dice";
import { defaultOptions, randomTeam } from "@/lib/rules/play/line-up";
import { findGame } from "@/lib/rules/registry";
import { RIVERSIDE } from "@/lib/rules/voltage/battle/presets";
import { readBattleSetup } from "@/lib/server/verbs/procedures/battles";
import { suggestCommand } from "@/lib/server/verbs/procedures/computer";
import { ok } from "./hall-tools";
import { joinWithSheets } from "./running-battle";

const NPCS = ["Old Bramblewick", "Thistle", "Wild Gloomfang", "Wild Gloomtail", "Wild Cinder"];

/** Voltage's six stand on two Fields, with the player alone in an Arena and two foes next door. */
const ARENAS = ["f1a1", "f1a2", "f2a1", "f1a2", "f1a2", "f2a2"];

/** The player Ana and two NPCs against three more, in the lobby. */
export function fullBattle(hall, gameId, gm) {
  const campaign = hall.campaign(gameId, { gm });
  const { user, fighterId } = joinWithSheets(campaign, gameId, "Ana");
  const game = findGame(gameId);
  // A random build's Techniques aren't translated yet.
  if (gameId === "portal")
    campaign.override(fighterId, {
      ...randomTeam(game, seededDice(1), defaultOptions(game))[0].data,
      name: "Ana",
    });
  const { sheetKinds } = game.battle.rules;
  const kind = gameId === "spheres" ? "motd" : sheetKinds[0];
  const npcs = NPCS.map((name) => campaign.sheet(null, kind, { name }, { reason: "Seeded" }));
  const { layout, placements } = ok(readBattleSetup(gm, { campaignId: campaign.id }));
  const entries = [fighterId, ...npcs].map((sheetId, index) => ({
    sheetId,
    placement: gameId === "voltage" ? { arena: ARENAS[index] } : placements[Math.floor(index / 3)],
  }));
  const battleId = campaign.battle({
    title: "Ambush at the ford",
    layout: gameId === "voltage" ? RIVERSIDE.layout : layout,
    sides: [
      { name: "Travellers", entries: entries.slice(0, 3) },
      { name: "The pack", entries: entries.slice(3) },
    ],
  });
  return { campaign, user, battleId };
}

/** An offer's defaults, and the first option wherever there is none. */
function plainly({ command, fields }) {
  const values = {};
  for (const field of fieldsFor(fields, answersFor(fields, values)))
    if (field.kind === "pick")
      values[field.name] = field.initial ?? field.options.find((each) => !each.disabled).value;
  return { ...answersFor(fields, values), ...command };
}

/** The GM plays every other seat as the computer would, or skips it, until only the players are waited for. */
export function playOthers(campaign, procedureId, { skip = false } = {}) {
  const { gm } = campaign;
  for (;;) {
    const { view, seats, offers } = campaign.look(gm, procedureId);
    const decision = view.waitingOn.find(({ seat }) => !seat || seats.find(({ id }) => id === seat).npc);
    if (!decision || view.phase !== "fight") return;
    const command = skip
      ? { type: "skip", pending: decision.id, reason: "Asleep" }
      : decision.seat
        ? ok(suggestCommand(gm, { procedureId, seat: decision.seat })).command
        : plainly(offers.find((each) => each.decision === decision.id && !each.disabled && !each.aside));
    ok(campaign.send(gm, procedureId, command));
  }
}

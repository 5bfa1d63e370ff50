import { seededDice } from "@/lib/rules/core/dice";
import { fillAtRandom } from "@/lib/rules/play/random";
import { findGame } from "@/lib/rules/registry";
import { scopeOf } from "@/lib/server/store/scope";
import { suggestCommand } from "@/lib/server/verbs/procedures/computer";
import { ok } from "./hall-tools";

/** The GM, who holds every seat of a sample, plays up to `count` steps and stops short of the result. */
export function playSample(campaign, procedureId, count) {
  const dice = seededDice(7);
  const { computer } = scopeOf(campaign.id).game.battle.rules;
  for (let played = 0; played < count; played++) {
    const { offers, view, waiting } = campaign.look(campaign.gm, procedureId);
    if (view.phase === "over") return;
    const { seat } = waiting[0];
    const offer = offers.find(
      (each) => each.seat === seat && each.decision !== null && !each.disabled && !each.aside,
    );
    const command =
      seat === null || !computer
        ? fillAtRandom({ ...offer, fields: () => offer.fields }, dice)
        : ok(suggestCommand(campaign.gm, { procedureId, seat })).command;
    ok(campaign.send(campaign.gm, procedureId, command));
  }
}

/** A Voltage campaign in which a player's Pokémon faces an NPC in one Arena. The player's goes first. */
export function voltageDuel(hall, { start = true, moves = [PLAIN_MOVE], npc = {} } = {}) {
  const campaign = hall.campaign("voltage");
  const player = campaign.join("Player");
  const trainer = campaign.sheet(player, "trainer", { name: "Tamsin" });
  const stats = (speed) => ({ hp: 20, attack: 3, defense: 2, speed, spAttack: 1, spDefense: 2 });
  const mine = campaign.sheet(
    player,
    "pokemon",
    { name: "Cinder", stats: stats(5), ...NEUTRAL, moves },
    { veteran: true },
  );
  const wild = campaign.sheet(null, "pokemon", {
    name: "Lurker",
    stats: stats(1),
    ...NEUTRAL,
    moves: [PLAIN_MOVE],
    ...npc,
  });
  const { rules } = findGame("voltage").battle;
  const side = (name, sheetId) => ({
    name,
    entries: [{ sheetId, placement: rules.board.quickPlacement(0) }],
  });
  const setup = {
    title: "A duel",
    practice: false,
    layout: rules.board.quickLayout(),
    sides: [side("Home", mine), side("Wild", wild)],
  };
  const battle = campaign.battle(setup);
  if (start) ok(campaign.send(campaign.gm, battle, { type: "begin" }));
  return { campaign, gm: campaign.gm, player, trainer, mine, wild, battle, setup, seat: `s1-${player.id}` };
}

const NEUTRAL = { types: ["Fire", "Flying"], weak: ["Ice"], resist: ["Bug", "Dark", "Rock"] };

export const PLAIN_MOVE = { name: "Tackle", category: "Physical", type: "Normal", style: null, stat: null };

/** The first enabled offer whose label starts so, filled in, as the input of `sendCommand`. */
export function commandFor(snapshot, label, answers = {}) {
  const offer = snapshot.offers.find((each) => each.label.startsWith(label) && !each.disabled);
  if (!offer) throw new Error(`“${label}” isn't among: ${snapshot.offers.map((each) => each.label)}`);
  const command = fillAtRandom({ ...offer, fields: () => offer.fields }, seededDice(1), answers);
  return {
    procedureId: snapshot.id,
    command,
    decision: offer.decision,
    epoch: snapshot.epoch,
    as: snapshot.as,
  };
}

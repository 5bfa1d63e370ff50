import { findGame } from "@/lib/rules/registry";
import { readBattleSetup } from "@/lib/server/verbs/procedures/battles";
import { ok } from "./hall-tools";

/** What a random build can't be trusted to give: in Spheres, only a Tamer may have a monster. */
const CHARACTERS = { spheres: { class: "tamer" } };

/** A new member with an approved character, and with a monster where the game has them. */
export function joinWithSheets(campaign, gameId, name) {
  const [character, ...others] = findGame(gameId).sheetKinds;
  const monster = others.find(({ parentKinds }) => parentKinds?.includes(character.id));
  const user = campaign.join(name);
  const sheet = (kind, data) => campaign.sheet(user, kind.id, data, { reason: "Seeded" });
  const characterId = sheet(character, { name, ...CHARACTERS[gameId] });
  return {
    user,
    characterId,
    fighterId: monster ? sheet(monster, { name: `${name}'s monster` }) : characterId,
  };
}

/** In any game: a new campaign in which each of these players has sheets, and a side of their own in one battle. */
export function runningBattle(
  hall,
  gameId,
  { names = ["Ana", "Ben"], start = true, setup, ...settings } = {},
) {
  const campaign = hall.campaign(gameId, settings);
  const players = names.map((name) => joinWithSheets(campaign, gameId, name));
  const { layout, placements } = ok(readBattleSetup(campaign.gm, { campaignId: campaign.id }));
  const sides = players.map(({ user, fighterId }, side) => ({
    name: `${user.name}'s side`,
    entries: [{ sheetId: fighterId, placement: placements[side] }],
  }));
  const battleId = campaign.battle({ layout, sides, ...setup });
  if (start) ok(campaign.send(campaign.gm, battleId, { type: "begin" }));
  return { campaign, players, battleId };
}

import { scriptedDice } from "../../support/dice";
import { ok, openHall } from "../../support/server";

export const TRAITS = ["Nosy", "Bossy", "Fussy", "Daring", "Greedy", "Chatty"];

/** A GM and players who each have a keeper. Push the faces to be rolled on to `faces`. */
export function party({ size = 2, options = {} } = {}) {
  const dice = scriptedDice();
  const hall = openHall({ dice });
  const campaign = hall.campaign("aspects", { options });
  const { gm } = campaign;
  const players = Array.from({ length: size }, (_, index) => campaign.join(`Player ${index + 1}`));
  const keepers = players.map((player, index) =>
    campaign.sheet(player, "keeper", { name: `Keeper ${index + 1}` }),
  );
  const act = (user, deed, input) => ok(campaign.deed(user, deed, input));
  const entry = (name) => campaign.page(gm, "bestiary").species.find(({ written }) => written.name === name);
  const write = (user, speciesId, list, word, has = true) =>
    campaign.deed(user, "writeSpecies", { speciesId, list, word, has });
  const agree = (user, name) =>
    campaign.deed(user, "agreeSpecies", { speciesId: entry(name).id, edition: entry(name).edition });
  const fill = (speciesId, traits = TRAITS) => {
    ok(write(gm, speciesId, "aspects", "Fog"));
    for (const trait of traits) ok(write(gm, speciesId, "traits", trait));
  };
  const propose = (name, traits = TRAITS) => {
    act(gm, "proposeSpecies", { name });
    fill(entry(name).id, traits);
    return entry(name).id;
  };
  const species = (name) => (propose(name), ok(agree(gm, name)), entry(name).id);
  const area = (dwellerId, rarities = ["common", "uncommon", "rare"]) => {
    act(gm, "nameArea", { name: "The fen" });
    const areaId = campaign.page(gm, "areas").areas.at(-1).id;
    for (const rarity of rarities) act(gm, "stockArea", { areaId, rarity, dwellerId, lives: true });
    return areaId;
  };
  const meeting = (user = gm) => campaign.page(user, "explore").meetings[0];
  return {
    ...{
      hall,
      campaign,
      gm,
      players,
      keepers,
      act,
      entry,
      write,
      agree,
      fill,
      propose,
      species,
      area,
      meeting,
    },
    faces: dice.faces,
    mon: (id) => campaign.facts().sheet(id),
    /** Meets a wild Mistle that is Fussy. */
    meet(hideTrait = false) {
      const areaId = area(species("Mistle"));
      dice.faces.push(1, 6, 3);
      act(gm, "rollEncounter", { areaId, hideTrait });
      return meeting().mon.id;
    },
    vote: (id, index, yes) =>
      ok(
        campaign.send(players[index], id, {
          type: "vote",
          seat: campaign.look(players[index], id).view.viewer.seats[0],
          yes,
        }),
      ),
  };
}

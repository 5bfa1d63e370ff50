import sharp from "sharp";
import { addPin, setPagePicture } from "@/lib/server/verbs/world/maps";
import { createPage } from "@/lib/server/verbs/world/pages";
import { addPassage } from "@/lib/server/verbs/world/passages";
import { readPage } from "@/lib/server/verbs/world/read";
import { revealPage } from "@/lib/server/verbs/world/reveal";
import { readBattleSetup } from "@/lib/server/verbs/procedures/battles";
import { ok } from "./hall-tools";

/** Three kinds of opponent that each game can make. Those of Aspects come from `withBestiary`. */
export const KINDS = {
  voltage: ["Pidgey", "Rattata", "Pikachu"],
  spheres: ["Brute", "Bulwark", "Marsh wyrm"],
  soakmod: ["Brawler", "Flyer", "Numemon"],
  portal: ["Beast", "Brute", "Caster"],
  aspects: ["Mossback", "Cinderling", "Puddlehop"],
};

export const picture = async (background = "green", width = 80, height = 60) =>
  new Blob([
    await sharp({ create: { width, height, channels: 3, background } })
      .png()
      .toBuffer(),
  ]);

/** Where the GM alone builds the world. */
export function stockBestiary(campaign) {
  for (const name of KINDS.aspects) {
    ok(campaign.deed(campaign.gm, "proposeSpecies", { name }));
    const speciesId = campaign.page(campaign.gm, "bestiary").species[0].id;
    const write = (list, word) =>
      ok(campaign.deed(campaign.gm, "writeSpecies", { speciesId, list, word, has: true }));
    write("aspects", "Damp");
    for (const word of ["Shy", "Bold", "Calm", "Sly", "Loud", "Kind"]) write("traits", word);
  }
}

/** A campaign of a game that can make its `KINDS`. */
export function stockedCampaign(hall, game, settings = {}) {
  const options = { ...(game === "aspects" && { worldBuilding: "gm" }), ...settings.options };
  const campaign = hall.campaign(game, { ...settings, options });
  if (game === "aspects") stockBestiary(campaign);
  return campaign;
}

/** A player with a character and, where the game has them, a monster. Gives the one that fights. */
export function fighterFor(campaign, game, player, data = {}) {
  if (game === "portal") return campaign.sheet(player, "character", data, { veteran: false });
  const [head, monster] = {
    voltage: ["trainer", "pokemon"],
    spheres: ["character", "monster"],
    soakmod: ["partner", "digimon"],
    aspects: ["keeper", "mon"],
  }[game];
  const tamer =
    game === "spheres"
      ? { class: "tamer", points: { hp: 0, attack: 0, defense: 0, speed: 0 }, abilities: [] }
      : {};
  return campaign.sheet(player, monster, data, { parentId: campaign.sheet(player, head, tamer) });
}

/** The GM's short ways to build a world. */
export function worldTools({ id: campaignId, gm }) {
  const tools = {
    page(title, { audience, ...fields } = {}) {
      const { pageId } = ok(createPage(gm, { campaignId, title, type: "place", ...fields }));
      if (audience) tools.show(pageId, audience);
      return pageId;
    },
    show: (pageId, audience = "all", sceneId) => ok(revealPage(gm, { pageId, audience, sceneId })),
    read: (user, pageId, as) => ok(readPage(user, { pageId, as })),
    secret: (subjectId, body) => ok(addPassage(gm, { subjectId, body })).passageId,
    picture: async (pageId, colour) => ok(await setPagePicture(gm, { pageId, file: await picture(colour) })),
    pin: (pageId, targetId, x = 5000, y = 5000) => ok(addPin(gm, { pageId, targetId, x, y })).pinId,
    /** The first side is left to the party. */
    setup(sheetIds, title = "The gym") {
      const { layout, placements } = ok(readBattleSetup(gm, { campaignId }));
      const entries = sheetIds.map((sheetId) => ({ sheetId, placement: placements[1] }));
      return {
        title,
        practice: false,
        quickStart: true,
        layout,
        sides: [
          { name: "Blue", entries: [] },
          { name: "Red", entries },
        ],
      };
    },
  };
  return tools;
}

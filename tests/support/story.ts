import { startFight } from "@/lib/server/verbs/journal/fight";
import { readPosts } from "@/lib/server/verbs/journal/story";
import { writePost } from "@/lib/server/verbs/journal/write";
import { ok } from "./hall-tools";
import { PLAIN_MOVE } from "./play";
import { joinWithSheets } from "./running-battle";

const NEUTRAL = {
  types: ["Fire", "Flying"],
  weak: ["Ice"],
  resist: ["Bug", "Dark", "Rock"],
  moves: [PLAIN_MOVE],
};
const stats = (hp, speed) => ({ hp, attack: 5, defense: 2, speed, spAttack: 1, spDefense: 2 });

/**
 * A Voltage scene. Ana has Tamsin and Cinder, who goes first; Ben has Old Rook and Puddle. A hidden Lurker, who goes
 * last, is all that lives in the Reeds.
 */
export function storyTable(hall, settings) {
  const campaign = hall.campaign("voltage", settings);
  const { gm } = campaign;
  const [ana, ben] = [campaign.join("Ana"), campaign.join("Ben")];
  const team = (user, name, monster, speed) => {
    const trainer = campaign.sheet(user, "trainer", { name });
    const data = { name: monster, stats: stats(20, speed), ...NEUTRAL };
    return [trainer, campaign.sheet(user, "pokemon", data, { veteran: true, parentId: trainer })];
  };
  const [tamsin, cinder] = team(ana, "Tamsin", "Cinder", 6);
  const [rook, puddle] = team(ben, "Old Rook", "Puddle", 4);
  const lurker = campaign.sheet(null, "pokemon", { name: "Lurker", stats: stats(20, 1), ...NEUTRAL });
  campaign.hide(lurker);
  ok(campaign.deed(gm, "nameArea", { name: "the Reeds" }));
  const [{ id: areaId }] = campaign.page(gm, "areas").atlas.areas;
  for (const rarity of ["common", "uncommon", "rare"])
    ok(campaign.deed(gm, "stockArea", { areaId, rarity, dwellerId: lurker, lives: true }));
  const sceneId = campaign.scene("scene", "The ford");
  return {
    ...{
      campaign,
      campaignId: campaign.id,
      sceneId,
      areaId,
      gm,
      ana,
      ben,
      tamsin,
      cinder,
      rook,
      puddle,
      lurker,
    },
    post: (user, body, more = {}) => ok(writePost(user, { sceneId, body, ...more })).postId,
    posts: (user, id = sceneId) => ok(readPosts(user, { sceneId: id, from: "end", back: 200 })).posts,
  };
}

/** In any game: a scene in which Ana and Ben are fighting. `first` is the one whom it waits for. */
export function sceneWithFight(hall, gameId, settings) {
  const campaign = hall.campaign(gameId, settings);
  const { gm } = campaign;
  const [ana, ben] = ["Ana", "Ben"].map((name) => joinWithSheets(campaign, gameId, name));
  const sceneId = campaign.scene("scene", "The ford");
  const { procedureId } = ok(startFight(gm, { sceneId, party: [ana.fighterId], foes: [ben.fighterId] }));
  if (campaign.look(gm, procedureId).view.phase === "lobby")
    ok(campaign.send(gm, procedureId, { type: "begin" }));
  const first = [ana.user, ben.user, gm].find((user) =>
    campaign.look(user, procedureId).waiting.some(({ mine }) => mine),
  );
  return { scene: `/c/${campaign.id}/journal/${sceneId}`, first };
}

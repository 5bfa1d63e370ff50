import { writePost } from "@/lib/server/verbs/journal/write";
import { saveFight } from "@/lib/server/verbs/world/fights";
import { findPin, movePin, placeParty } from "@/lib/server/verbs/world/maps";
import { createNpc, createOpponents } from "@/lib/server/verbs/world/npcs";
import { createPage, deletePage, savePage } from "@/lib/server/verbs/world/pages";
import { revealPassage } from "@/lib/server/verbs/world/passages";
import { savePrivateNote } from "@/lib/server/verbs/world/private-notes";
import { completeQuest, saveQuest } from "@/lib/server/verbs/world/quests";
import { stockPlace } from "@/lib/server/verbs/world/tables";
import { ok } from "./hall-tools";
import { KINDS, worldTools } from "./world";

/** The two games differ in all that is hidden from Ana: in one, the names that she can read are of real things. */
export const HIDDEN = [
  { pages: ["Lair", "Vault"], npc: "Marta", secret: "The well holds poison.", colour: "red", strength: 0 },
  { pages: ["Crypt"], npc: "Odo", secret: "The deed to [[Town]] is forged.", colour: "blue", strength: 1 },
];

/** Builds a world that looks the same to Ana whatever is `hidden`. Gives the ids that she might ask for. */
export async function secretWorld(campaign, game, hidden, { ana, bo, sheetId }) {
  const { id: campaignId, gm } = campaign;
  const world = worldTools(campaign);
  const sceneId = campaign.scene("scene", "Market day");
  const map = world.page("Region", { type: "map", audience: "all" });
  const town = world.page("Town", {
    body: "People speak of [[Lair]], [[Vault]] and [[Marta]].",
    parentId: map,
    audience: "all",
  });
  const quest = world.page("Errand", { type: "quest", audience: "all" });
  await world.picture(map);
  ok(findPin(gm, { pinId: world.pin(map, town), sceneId }));
  ok(saveQuest(gm, { pageId: quest, steps: [{ text: "Ask around" }] }));
  ok(
    revealPassage(gm, {
      passageId: world.secret(town, "The mayor visits [[Lair]]."),
      audience: "all",
      sceneId,
    }),
  );
  ok(writePost(ana, { sceneId, body: "Where is [[Lair]]? Who is [[Marta]]?" }));
  const inn = world.page("Inn", { audience: "all" });

  const unseen = [];
  for (const title of hidden.pages) {
    const pageId = world.page(title, { body: `${hidden.secret} Near [[Town]].`, parentId: town });
    const pinId = world.pin(map, pageId, 100 * title.length);
    await world.picture(pageId, hidden.colour);
    ok(movePin(gm, { pinId, x: title.length, y: 0 }));
    ok(findPin(gm, { pinId: world.pin(pageId, town) }));
    ok(placeParty(gm, { pageId, at: { x: 1, y: title.length } }));
    ok(revealPassage(gm, { passageId: world.secret(pageId, hidden.secret), audience: "all", sceneId }));
    world.show(pageId, [bo.id], sceneId);
    world.pin(map, inn, title.length);
    unseen.push(pageId);
  }
  ok(savePage(gm, { pageId: inn, parentId: unseen[0] }));
  ok(savePage(gm, { pageId: unseen[0], title: "Den" }));
  if (unseen[1]) ok(deletePage(gm, { pageId: unseen[1] }));
  ok(revealPassage(gm, { passageId: world.secret(town, hidden.secret), audience: [bo.id], sceneId }));
  ok(
    saveQuest(gm, {
      pageId: quest,
      steps: [...hidden.pages.map((text) => ({ text, hidden: true })), { text: "Ask around" }],
    }),
  );
  ok(completeQuest(gm, { pageId: world.page(hidden.npc, { type: "quest" }), sceneId }));
  const npc = ok(createNpc(gm, { campaignId, name: hidden.npc })).sheetId;
  for (const subject of [npc, sheetId]) world.secret(subject, hidden.secret);
  const kinds = KINDS[game][hidden.strength];
  ok(stockPlace(gm, { pageId: town, names: kinds }));
  for (const on of [town, sceneId])
    ok(
      saveFight(gm, {
        campaignId,
        on,
        setup: world.setup(ok(createOpponents(gm, { campaignId, kinds })).sheetIds, hidden.npc),
      }),
    );
  ok(savePrivateNote(bo, { campaignId, subjectId: town, body: hidden.secret }));

  // She may take a name that a hidden page has.
  const own = ok(createPage(ana, { campaignId, title: "Den", body: "[[Vault]]" })).pageId;
  return { sceneId, pageIds: [map, town, quest, inn, own, unseen[0]], sheetIds: [sheetId, npc] };
}

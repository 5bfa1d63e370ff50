import { strFromU8, unzipSync } from "fflate";
import { expect, it } from "vitest";
import { GAMES } from "@/lib/rules/registry";
import { OPERATIONS } from "@/lib/server/host/api/operations";
import { readActivity } from "@/lib/server/verbs/campaigns/overview";
import { readSettings } from "@/lib/server/verbs/campaigns/settings";
import { calendarFeed, noticeFeed } from "@/lib/server/verbs/exports/feeds";
import { writePost } from "@/lib/server/verbs/journal/write";
import { saveFight } from "@/lib/server/verbs/world/fights";
import { findPin, movePin, placeParty } from "@/lib/server/verbs/world/maps";
import { downloadWorld } from "@/lib/server/verbs/world/markdown";
import { createNpc, createOpponents } from "@/lib/server/verbs/world/npcs";
import { createPage, deletePage, savePage } from "@/lib/server/verbs/world/pages";
import { revealPassage } from "@/lib/server/verbs/world/passages";
import { savePrivateNote } from "@/lib/server/verbs/world/private-notes";
import { completeQuest, saveQuest } from "@/lib/server/verbs/world/quests";
import { stockPlace } from "@/lib/server/verbs/world/tables";
import { ok, openHall } from "../../support/server";
import { KINDS, stockedCampaign, worldTools } from "../../support/world";

const WORDS = ["Lair", "Vault", "Den", "Marta", "poison", "forged", "Town", "la", ""];

/** The two games differ in all that is hidden from Ana: in one, the names that she can read are of real things. */
const HIDDEN = [
  { pages: ["Lair", "Vault"], npc: "Marta", secret: "The well holds poison.", colour: "red", strength: 0 },
  { pages: ["Crypt"], npc: "Odo", secret: "The deed to [[Town]] is forged.", colour: "blue", strength: 1 },
];

async function play(game, hidden) {
  const hall = openHall();
  const campaign = stockedCampaign(hall, game.id);
  const { id: campaignId, gm } = campaign;
  const [ana, bo, world] = [campaign.join("Ana"), campaign.join("Bo"), worldTools(campaign)];
  const sheetId = campaign.sheet(ana, game.sheetKinds[0].id);
  const stream = hall.listen(ana);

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
  const kinds = KINDS[game.id][hidden.strength];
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
  const inputs = [
    ...[map, town, quest, inn, own, unseen[0]].map((pageId) => ({
      pageId,
      sceneId: pageId,
      target: pageId,
      kind: "notes",
    })),
    ...[sheetId, npc].map((id) => ({ sheetId: id, target: id, sceneId, shelf: "npcs" })),
    ...WORDS.map((word) => ({ q: word, target: word })),
  ];
  const readings = OPERATIONS.filter(
    ({ method, operationId }) => method === "GET" && operationId !== "randomBuild",
  ).flatMap(({ operationId, run }) =>
    inputs
      .filter((input, index) => index === 0 || Object.keys(input).some((key) => key in run.schema.shape))
      .map((input) => [operationId, run(ana, { campaignId, ...input })]),
  );
  const { feedToken } = ok(readSettings(ana, { campaignId }));
  const files = Object.entries(unzipSync(ok(downloadWorld(ana, { campaignId })).bytes)).map(
    ([name, bytes]) => [name, strFromU8(bytes)],
  );
  const all = [
    ...readings,
    readActivity(ana, { campaignId }),
    noticeFeed(feedToken),
    calendarFeed(feedToken),
    files,
    stream.messages,
  ];
  return all.map((each) => JSON.stringify(each).replace(/\b[0-9a-z]{16}(?:[0-9a-z]{16})?\b/g, "id"));
}

it.each(GAMES)(
  "fault: in $name a player gets the same from every reading, search, preview, feed and download, whatever is hidden",
  async (game) => {
    const [first, second] = [await play(game, HIDDEN[0]), await play(game, HIDDEN[1])];
    expect(first).toEqual(second);
    expect(first.join()).toMatch(/The mayor visits/);
    expect(first.join()).not.toMatch(/holds poison/);
  },
);

import { strFromU8, unzipSync } from "fflate";
import { expect, it } from "vitest";
import { GAMES } from "@/lib/rules/registry";
import { OPERATIONS } from "@/lib/server/host/api/operations";
import { readActivity } from "@/lib/server/verbs/campaigns/overview";
import { readSettings } from "@/lib/server/verbs/campaigns/settings";
import { calendarFeed, noticeFeed } from "@/lib/server/verbs/exports/feeds";
import { downloadWorld } from "@/lib/server/verbs/world/markdown";
import { ok, openHall } from "../../support/server";
import { HIDDEN, secretWorld } from "../../support/secret-world";
import { stockedCampaign } from "../../support/world";

const WORDS = ["Lair", "Vault", "Den", "Marta", "poison", "forged", "Town", "la", ""];

async function play(game, hidden) {
  const hall = openHall();
  const campaign = stockedCampaign(hall, game.id);
  const campaignId = campaign.id;
  const [ana, bo] = [campaign.join("Ana"), campaign.join("Bo")];
  const sheetId = campaign.sheet(ana, game.sheetKinds[0].id);
  const stream = hall.listen(ana);

  const { sceneId, pageIds, sheetIds } = await secretWorld(campaign, game.id, hidden, { ana, bo, sheetId });
  const inputs = [
    ...pageIds.map((pageId) => ({
      pageId,
      sceneId: pageId,
      target: pageId,
      kind: "notes",
    })),
    ...sheetIds.map((id) => ({ sheetId: id, target: id, sceneId, shelf: "npcs" })),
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

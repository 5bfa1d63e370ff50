import { describe, expect, it } from "vitest";
import { rebuilder } from "@/components/live/rebuild";
import { offerKey } from "@/lib/rules/core/choice";
import { hall as running } from "@/lib/server/core/hall";
import { changesOnly } from "@/lib/server/relay/streams/changes";
import { listen } from "@/lib/server/relay/streams/hub";
import { liveStream } from "@/lib/server/relay/streams/stream";
import { sendChat } from "@/lib/server/verbs/procedures/chat";
import { readOffer, readProcedureForPage } from "@/lib/server/verbs/procedures/read";
import { bigBattle } from "../support/big-battle";
import { EVERY_GAME } from "../support/games";
import { playUpTo } from "../support/play-on";
import { ok, openHall } from "../support/server";

const overTheWire = (message) => JSON.parse(JSON.stringify(message));
const bytes = (value) => JSON.stringify(value).length;

describe.each(EVERY_GAME)("a page of $name", (game) => {
  it("is sent what changed, and rebuilds each snapshot exactly", () => {
    const { campaign, procedureId } = bigBattle(openHall(), game.id, 24);
    const [shorten, rebuild, heard] = [changesOnly(), rebuilder(), []];
    const send = (message) => heard.push([overTheWire(message), JSON.parse(shorten(message))]);
    listen(campaign.gm.id, { reader: "page", send, close() {} });
    playUpTo(campaign, procedureId, 12);
    for (const [whole, sent] of heard) expect(rebuild(overTheWire(sent))).toEqual(whole);
    expect(bytes(heard.map(([, sent]) => sent))).toBeLessThan(bytes(heard.map(([whole]) => whole)));
  });

  it("gets, or can ask for, each offer that a program gets of sixty combatants", () => {
    const { campaign, procedureId } = bigBattle(openHall(), game.id, 60);
    const whole = campaign.look(campaign.gm, procedureId).offers;
    const { offers } = ok(readProcedureForPage(campaign.gm, { procedureId }));
    expect([whole.some(({ later }) => later), offers.map(offerKey)]).toEqual([false, whole.map(offerKey)]);
    const asked = offers.filter(({ later }) => later).filter((_, index) => index % 25 === 0);
    for (const [index, offer] of offers.entries()) {
      if (!offer.later) expect(offer).toEqual(whole[index]);
      if (asked.includes(offer))
        expect(readOffer(campaign.gm, { procedureId, offer: offerKey(offer) })).toEqual(whole[index]);
    }
    expect(bytes(offers)).toBeLessThan(200_000);
  });
});

it("gives nobody the fields of another's offer", () => {
  const { campaign, procedureId } = bigBattle(openHall(), "spheres", 6);
  const offer = offerKey(campaign.look(campaign.gm, procedureId).offers[0]);
  expect(readOffer(campaign.join("Player"), { procedureId, offer })).toHaveProperty("code", "stale");
});

it("drops a stream that nobody reads once it holds a few megabytes, and lets go of them", async () => {
  const { campaign, procedureId } = bigBattle(openHall(), "spheres", 60);
  const { body } = liveStream(campaign.gm);
  let sent = 0;
  for (; running().listeners.size > 0 && sent < 20; sent++)
    ok(sendChat(campaign.gm, { procedureId, text: "Hm" }));
  expect(sent).toBeLessThan(6);
  await expect(body.getReader().read()).rejects.toThrow(/too far behind/);
});

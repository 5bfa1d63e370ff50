import sharp from "sharp";
import { pickOne, seededDice } from "@/lib/rules/core/dice";
import { findGame, GAMES } from "@/lib/rules/registry";
import { packHistory } from "@/lib/server/host/tidy";
import { createScene } from "@/lib/server/verbs/journal/scenes";
import { writePost } from "@/lib/server/verbs/journal/write";
import { setPortrait } from "@/lib/server/verbs/sheets/portraits";
import { ok } from "../support/hall-tools";
import { playWhole } from "../support/play-on";

export const TEN_YEARS = { battles: 300, steps: 100, aSide: 6, posts: 30_000, sheets: 400, players: 6 };

const dice = seededDice(1);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Real words at their real frequencies, so that the search index and the compression are as they would be. */
const WORDS = JSON.stringify(GAMES.map(({ chapters }) => chapters)).match(/(?<= )[a-z]+(?= )/g);

/** Blurred noise, which WebP packs about as well as it does a drawing. */
async function picture() {
  const noise = Buffer.from(times(24 * 24 * 3, () => dice.below(256)));
  const image = sharp(noise, { raw: { width: 24, height: 24, channels: 3 } });
  return new Blob([await image.resize(512).jpeg().toBuffer()]);
}

/** A Soakmod campaign, played and written through the server's own verbs. */
export async function playTenYears(hall) {
  const campaign = hall.campaign("soakmod");
  const { gm, id: campaignId } = campaign;
  const players = times(TEN_YEARS.players, (index) => campaign.join(`Player ${index}`));
  const partners = players.map((player) => campaign.sheet(player, "partner"));
  const party = players.map((player) => campaign.sheet(player, "digimon"));
  const foes = times(TEN_YEARS.sheets - 2 * players.length, () => campaign.sheet(null, "digimon"));
  for (const sheetId of [...partners, ...party, ...foes])
    ok(await setPortrait(gm, { campaignId, sheetId, file: await picture() }));
  const { board } = findGame("soakmod").battle.rules;
  const side = (name, index, sheetIds) => ({
    name,
    entries: sheetIds.map((sheetId) => ({ sheetId, placement: board.quickPlacement(index) })),
  });
  for (let chapter = 0; chapter < TEN_YEARS.battles; chapter++) {
    const { sceneId } = ok(createScene(gm, { campaignId, kind: "scene", title: `Chapter ${chapter}` }));
    for (let post = 0; post < TEN_YEARS.posts / TEN_YEARS.battles; post++) {
      const body = times(30 + dice.below(100), () => pickOne(dice, WORDS)).join(" ");
      ok(writePost(pickOne(dice, [gm, ...players]), { sceneId, body: post % 10 ? body : `${body} [[2d6]]` }));
    }
    const rivals = times(TEN_YEARS.aSide, (index) => foes[(chapter * TEN_YEARS.aSide + index) % foes.length]);
    const sides = [side("The party", 0, party), side("The wild", 1, rivals)];
    playWhole(campaign, { layout: board.quickLayout(), sides }, TEN_YEARS.steps, players);
    await packHistory();
  }
  return { gm, campaignId };
}

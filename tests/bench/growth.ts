import { rmSync } from "node:fs";
import { GAMES } from "@/lib/rules/registry";
import { changesOnly } from "@/lib/server/relay/streams/changes";
import { listen } from "@/lib/server/relay/streams/hub";
import { bigBattle } from "../support/big-battle";
import { playUpTo } from "../support/play-on";
import { seeded } from "./seed";

const ROUNDS = 2;

/** The mean of what the GM's page is sent for each command of the first rounds, the first whole snapshot included. */
function bytesAStep(hall, gameId, combatants) {
  const { campaign, procedureId } = bigBattle(hall, gameId, combatants, hall.user(`${gameId} ${combatants}`));
  const [shorten, sizes] = [changesOnly(), []];
  const send = (message) => message.type === "procedure" && sizes.push(Buffer.byteLength(shorten(message)));
  listen(campaign.gm.id, { reader: "page", send, close() {} });
  playUpTo(campaign, procedureId, Infinity, [], ({ state }) => state.round > ROUNDS);
  return Math.round(sizes.reduce((sum, size) => sum + size) / sizes.length);
}

/** By game: bytes for a step with 6 combatants, and with 60. */
export async function measureGrowth() {
  const { dataDir, sizes } = await seeded((hall) => ({
    sizes: GAMES.map(({ id, name }) => [name, bytesAStep(hall, id, 6), bytesAStep(hall, id, 60)]),
  }));
  rmSync(dataDir, { recursive: true });
  return sizes;
}

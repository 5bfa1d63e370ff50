// The browser tests' one way into the server's code, which runs here on the database of the running site.
import { existsSync } from "node:fs";
import path from "node:path";
import Database from "better-sqlite3";
import { DATABASE_FILE } from "@/db/open";
import { seededDice } from "@/lib/rules/core/dice";
import { addMember } from "@/lib/server/store/members";
import { addUser } from "@/lib/server/store/users";
import { liveInvites } from "@/lib/server/store/invites";
import { acceptInvite } from "@/lib/server/verbs/campaigns/invites";
import { closeHall, db, openHall } from "@/lib/server/core/hall";
import { putSetting } from "@/lib/server/core/settings";
import { ambush } from "../../support/ambush";
import { bigBattle } from "../../support/big-battle";
import { fullBattle, playOthers } from "../../support/full-battle";
import { seatAt } from "../../support/guests";
import { cheapHash, hallTools, ok } from "../../support/hall-tools";
import { runningBattle } from "../../support/running-battle";
import { HIDDEN, secretWorld } from "../../support/secret-world";
import { sceneWithFight, storyTable } from "../../support/story";
import { worldTools } from "../../support/world";

export { closeHall };

/** The first call on a data folder keeps a copy of its new database, and each later one puts that copy back. */
async function makeNew(dataDir) {
  const copyFile = path.join(dataDir, "new.db");
  if (!existsSync(copyFile)) return db().$client.backup(copyFile);
  const copy = new Database(copyFile);
  // If the server is writing just then, this ends with no error and no page copied.
  while ((await copy.backup(path.join(dataDir, DATABASE_FILE))).totalPages === 0);
  copy.close();
  // An old heartbeat would count as downtime, and move the test's deadlines.
  putSetting("heartbeat", Date.now());
}

/** Empties the site, and gives the tools of the server tests for it. Every user that they make has this password. */
export async function openEmptyHall(dataDir, password) {
  openHall(dataDir, Date.now, seededDice(1));
  db().$client.pragma("synchronous = OFF");
  db().$client.pragma("busy_timeout = 30000");
  await makeNew(dataDir);
  const hall = hallTools();
  return Object.assign(hall, {
    runningBattle: (gameId, settings) => runningBattle(hall, gameId, settings),
    ambush: () => ambush(hall),
    bigBattle: (...settings) => bigBattle(hall, ...settings),
    fullBattle: (gameId, gm) => fullBattle(hall, gameId, gm),
    storyTable: (settings) => storyTable(hall, settings),
    sceneWithFight: (gameId) => sceneWithFight(hall, gameId),
    playOthers,
    seatAt,
    worldTools,
    /** The same members in two campaigns that differ only in what is hidden from the first of them. */
    async secretWorlds(gm) {
      const [ana, bo] = ["Ana", "Bo"].map((name) => hall.user(name));
      const worlds = [];
      for (const hidden of HIDDEN) {
        const campaign = hall.campaign("portal", { gm });
        for (const { id } of [ana, bo]) addMember(campaign.id, id, "player");
        const sheetId = campaign.sheet(ana, "character", worlds[0]?.data);
        const { data } = campaign.facts().sheet(sheetId);
        worlds.push({
          ...(await secretWorld(campaign, "portal", hidden, { ana, bo, sheetId })),
          campaignId: campaign.id,
          data,
        });
      }
      return { ana, worlds };
    },
    user: (name) => addUser(name, cheapHash(password)),
    inviteToken: (campaignId) => liveInvites(campaignId)[0].token,
    acceptInvite: (user, token) => ok(acceptInvite(user, { token })).path,
  });
}

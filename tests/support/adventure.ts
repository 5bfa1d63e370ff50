import { findGame } from "@/lib/rules/registry";
import { playForSeat } from "@/lib/server/engine/computer";
import { playComputerTurns } from "@/lib/server/host/scheduler";
import { playAdventures } from "@/lib/server/host/understudy";
import { makeChange } from "@/lib/server/relay/relay";
import { procedureRow } from "@/lib/server/store/procedures";
import { scopeOf } from "@/lib/server/store/scope";
import { waitsOf } from "@/lib/server/store/waits";
import { createAdventure } from "@/lib/server/verbs/guides/adventures";
import { readGuide } from "@/lib/server/verbs/guides/read";
import { readScenePage } from "@/lib/server/verbs/journal/story";
import { writePost } from "@/lib/server/verbs/journal/write";
import { ok } from "./hall-tools";

/** A sample adventure of this user's, with ways to play it. */
export async function adventureFor(hall, user, game, as) {
  const { campaignId, sceneId } = ok(await createAdventure(user, { game, as }));
  const scene = () => ok(readScenePage(user, { sceneId }));
  return {
    ...{ user, campaignId, sceneId, scene },
    campaign: hall.open(campaignId, user),
    story: findGame(game).adventure,
    guide: () => ok(readGuide(user, { campaignId })).sample,
    lines: () => scene().stretch.posts.map(({ body }) => body),
    post(body, more = {}) {
      ok(writePost(user, { sceneId, body, ...more }));
      playAdventures();
    },
    /** The newcomer chooses as the computer would. Gives the seats that were theirs, null for the referee's. */
    fightToTheEnd(procedureId = scene().battles[0].id) {
      const own = new Set();
      for (let [wait] = waitsOf(procedureId); wait; [wait] = waitsOf(procedureId)) {
        if (wait.computer) playComputerTurns();
        else {
          own.add(wait.seat);
          makeChange(() => playForSeat(scopeOf(campaignId), procedureRow(procedureId), wait.decision));
        }
      }
      playAdventures();
      return own;
    },
  };
}

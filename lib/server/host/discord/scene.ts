import { and, desc, eq, isNull } from "drizzle-orm";
import { ButtonStyle } from "discord-api-types/v10";
import { posts } from "@/db/schema";
import { htmlToDiscord } from "@/lib/rules/text/html-to-discord";
import { db } from "../../core/hall";
import { accepted } from "../../core/refused";
import { readable, scenePath } from "../../store/posts";
import { answerersOfWait, waitsOfScene } from "../../store/scene-waits";
import type { User } from "../../store/users";
import { passInScene } from "../../verbs/journal/cast";
import { openScene } from "../../verbs/journal/open";
import { bylineOf, postViews } from "../../verbs/journal/views";
import { rowsOf, type Reply } from "./reply";
import { onScreen, spend } from "./screens";
import { bold, compose, say, siteLink } from "./words";

/** The last post that this member may read, with the ways to answer it. */
export function sceneScreen(user: User, sceneId: string, notices: string[] = []): Reply {
  const { scope, scene } = openScene(user, sceneId);
  const last = db()
    .select()
    .from(posts)
    .where(and(eq(posts.sceneId, sceneId), isNull(posts.withdrawnAt), readable(scope.person)))
    .orderBy(desc(posts.seq))
    .get();
  const [view] = postViews(scope, scene, last ? [last] : []);
  const byline = last
    ? [`-# ${say(bylineOf(scope, last) || scope.game.name)}${last.audience === "all" ? "" : ", in private"}`]
    : [];
  const mayWrite = scene.kind === "scene" && scene.closedAt === null && scope.person.role !== "spectator";
  const awaited = waitsOfScene(sceneId).filter((wait) => answerersOfWait(scope, wait).includes(user.id));
  const wait = awaited.find(({ userId }) => userId === user.id) ?? awaited[0];
  return onScreen(user, (screen) => ({
    content: compose(
      [...notices, `### ${say(scene.title)}`, ...byline],
      htmlToDiscord(view?.html ?? "", 600),
      siteLink("Open on the site", `/c/${scene.campaignId}/${scenePath(sceneId)}`),
    ),
    components: rowsOf([
      ...(mayWrite ? [screen.button("Write a post", { kind: "write", sceneId }, ButtonStyle.Primary)] : []),
      ...(wait ? [screen.button("Pass", { kind: "pass", sceneId, userId: wait.userId })] : []),
    ]),
  }));
}

export function pass(
  user: User,
  waited: { sceneId: string; userId: string | null },
  screenId: string,
): Reply {
  accepted(passInScene(user, { sceneId: waited.sceneId, userId: waited.userId, key: screenId }));
  spend(screenId);
  return sceneScreen(user, waited.sceneId, [`✅ ${bold("Pass")}`]);
}

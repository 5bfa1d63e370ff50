import { and, desc, eq, isNull, sql } from "drizzle-orm";
import * as z from "zod";
import { posts, rolls, scenes } from "@/db/schema";
import { mentioned } from "@/lib/rules/text/mentions";
import { lastWords } from "@/lib/rules/text/post-html";
import { contained } from "../../core/contained";
import { db } from "../../core/hall";
import { id } from "../../core/ids";
import { paged, pageNumber } from "../../core/paging";
import { campaignIds } from "../../relay/tasks";
import {
  openableScenes,
  postPath,
  readable,
  scenePath,
  type PostRow,
  type SceneRow,
} from "../../store/posts";
import { followsOf, unreadPosts, type FollowLevel } from "../../store/reading";
import { waitsOfScene } from "../../store/scene-waits";
import { enter, namer, type MemberScope } from "../../store/scope";
import { query } from "../verb";
import { bylineOf } from "./views";

export interface SceneItem {
  id: string;
  title: string;
  gmOnly: boolean;
  activeAt: number;
  unread: number;
  closed: boolean;
  follow: FollowLevel | null;
  href: string;
  /** Of the first unread post that mentions the reader. */
  mentionHref: string | null;
  /** How its last two posts end. */
  lastLines: { by: string; words: string }[];
  waitingFor: string[];
}

const LINE_LENGTH = 140;
/** Of a campaign's open scenes, this many of the latest are looked at for something new. */
const LOOKED_AT = 20;
const MOST_LED_WITH = 6;

function gistOf({ id: postId, body, card }: PostRow): string {
  if (card?.type === "recap") return `${card.title}: ${card.result}.`;
  const rolled = db()
    .select()
    .from(rolls)
    .where(eq(rolls.postId, postId))
    .orderBy(sql`rowid`)
    .all();
  return lastWords(
    body,
    LINE_LENGTH,
    rolled.flatMap(({ roll }) => (roll.secret ? [] : roll)),
  );
}

function itemOf(scope: MemberScope, scene: SceneRow): SceneItem {
  const { person, campaign } = scope;
  const unread = unreadPosts(person, scene.id);
  const mention = unread.find(({ mentions }) => mentioned(mentions).includes(person.id));
  const last = db()
    .select()
    .from(posts)
    .where(
      and(
        eq(posts.sceneId, scene.id),
        readable(person),
        isNull(posts.withdrawnAt),
        isNull(posts.procedureId),
      ),
    )
    .orderBy(desc(posts.seq))
    .limit(2)
    .all();
  return {
    id: scene.id,
    title: scene.title,
    gmOnly: scene.gmOnly,
    activeAt: scene.activeAt,
    unread: unread.length,
    closed: scene.closedAt !== null,
    follow: followsOf(scene.id).get(person.id) ?? null,
    href: `/c/${campaign.id}/${scenePath(scene.id)}`,
    mentionHref: mention ? `/c/${campaign.id}/${postPath({ id: mention.id, sceneId: scene.id })}` : null,
    lastLines: last.toReversed().map((post) => ({ by: bylineOf(scope, post), words: gistOf(post) })),
    waitingFor: waitsOfScene(scene.id).map(({ userId }) => namer(scope)(userId) ?? "the GM"),
  };
}

function sceneRows({ campaign, person }: MemberScope, kind: SceneRow["kind"]) {
  return db()
    .select()
    .from(scenes)
    .where(and(openableScenes(campaign.id, person), eq(scenes.kind, kind)))
    .orderBy(desc(scenes.activeAt));
}

export const listScenes = query(
  z.object({
    campaignId: id,
    kind: z.enum(["scene", "notes"]).catch("scene").default("scene"),
    page: pageNumber,
  }),
  (user, { campaignId, kind, page }) => {
    const scope = enter(user, campaignId);
    return { kind, scenes: paged(page, sceneRows(scope, kind), (scene) => itemOf(scope, scene)) };
  },
);

const hasNews = (scope: MemberScope, scene: SceneRow): boolean =>
  unreadPosts(scope.person, scene.id, undefined, 1).length > 0;

/** The scenes to lead with: those with something new, made up to `atLeast` with the latest open ones. */
function leading(scope: MemberScope, atLeast: number): SceneItem[] {
  const heard = sceneRows(scope, "scene")
    .limit(LOOKED_AT)
    .all()
    .filter(({ id: sceneId }) => followsOf(sceneId).get(scope.person.id) !== "mute");
  const fresh = heard.filter((scene) => hasNews(scope, scene)).slice(0, MOST_LED_WITH);
  const quiet = heard.filter((scene) => scene.closedAt === null && !fresh.includes(scene));
  return [...fresh, ...quiet.slice(0, Math.max(0, atLeast - fresh.length))].flatMap(
    (scene) => contained(scene.id, () => itemOf(scope, scene)) ?? [],
  );
}

export const readCampaignStory = query(z.object({ campaignId: id }), (user, { campaignId }) => ({
  scenes: leading(enter(user, campaignId), 2),
}));

/** Across all of one's campaigns, with mentions first. */
export const readNewScenes = query(z.object({}), (user) => ({
  scenes: campaignIds(user)
    .flatMap((campaignId) => {
      const scope = contained(campaignId, () => enter(user, campaignId));
      const { name: campaign = "", game = "" } = scope?.campaign ?? {};
      return scope ? leading(scope, 0).map((scene) => ({ ...scene, campaignId, campaign, game })) : [];
    })
    .toSorted(
      (a, b) => Number(b.mentionHref !== null) - Number(a.mentionHref !== null) || b.activeAt - a.activeAt,
    ),
}));

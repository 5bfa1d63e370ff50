import { and, desc, eq, isNotNull, isNull } from "drizzle-orm";
import * as z from "zod";
import { campaigns, discordChannels, discordMessages, discordThreads, scenes } from "@/db/schema";
import { db, hall, now } from "../../core/hall";
import { id } from "../../core/ids";
import { stop } from "../../core/refused";
import { happen } from "../../engine/happenings";
import {
  forgetMirror,
  hasBot,
  liveTie,
  mirrorOf,
  mirrorsIn,
  removeTie,
  tieAt,
  tieOf,
  updateMirror,
} from "../../store/discord";
import { enter } from "../../store/scope";
import { openScene } from "../journal/open";
import { DONE, query, verb } from "../verb";

const snowflake = z.string().regex(/^\d{15,22}$/);

/** Only a campaign in the bin gives its channel up unasked. */
function takeChannelFrom(campaignId: string): void {
  const live = and(eq(campaigns.id, campaignId), isNull(campaigns.deletedAt));
  if (db().select({ id: campaigns.id }).from(campaigns).where(live).get())
    stop("invalid", "This channel is tied to another campaign. Its GM can free it with /untie.");
  removeTie(campaignId);
}

/** Only the bot calls this, with the channel that Discord says the command came from. */
export const tieChannel = verb(
  z.object({ campaignId: id, channelId: snowflake, guildId: snowflake, name: z.string().max(200) }),
  (user, tie) => {
    const { campaignId, channelId } = tie;
    const scope = enter(user, campaignId, "gm");
    const here = tieAt(channelId);
    if (here?.campaignId !== campaignId) {
      if (here) takeChannelFrom(here.campaignId);
      removeTie(campaignId);
    }
    const fresh = { ...tie, gone: false, problem: null };
    db()
      .insert(discordChannels)
      .values(fresh)
      .onConflictDoUpdate({ target: discordChannels.campaignId, set: fresh })
      .run();
    // Tying again is how a GM says that the channel's permissions are mended.
    db()
      .update(discordMessages)
      .set({ dueAt: now() })
      .where(and(eq(discordMessages.campaignId, campaignId), isNotNull(discordMessages.dueAt)))
      .run();
    happen({ type: "channelTied", scope });
    happen({ type: "settingsChanged", scope });
    return DONE;
  },
);

export const untieChannel = verb(z.object({ campaignId: id }), (user, { campaignId }) => {
  const scope = enter(user, campaignId, "gm");
  removeTie(campaignId);
  happen({ type: "settingsChanged", scope });
  return DONE;
});

export const setMirrored = verb(
  z.object({ sceneId: id, mirrored: z.boolean() }),
  (user, { sceneId, mirrored }) => {
    const { scope, scene } = openScene(user, sceneId, "gm");
    const { campaignId } = scene;
    happen({ type: "settingsChanged", scope });
    if (!mirrored) {
      updateMirror(sceneId, { active: false });
      return DONE;
    }
    if (scene.kind !== "scene") stop("invalid", "A notes page can't be mirrored.");
    if (scene.gmOnly) stop("invalid", "This scene is for the GMs alone, so it can't be mirrored.");
    const { channelId } =
      liveTie(campaignId) ?? stop("invalid", "Tie the campaign to a channel first, with /tie.");
    const before = mirrorOf(sceneId);
    // One that is stopped before it has a thread starts afresh, whatever held it up.
    if (before?.channelId !== channelId || (!before.active && !before.threadId)) {
      forgetMirror(sceneId);
      db().insert(discordThreads).values({ sceneId, campaignId, channelId }).run();
    }
    updateMirror(sceneId, { active: true, shownAs: scene.title });
    happen({ type: "sceneMirrored", scope, sceneId });
    return DONE;
  },
);

/** The scenes that every member may read, the liveliest first. */
export function publicScenes(campaignId: string): { id: string; title: string }[] {
  return db()
    .select({ id: scenes.id, title: scenes.title })
    .from(scenes)
    .where(
      and(
        eq(scenes.campaignId, campaignId),
        eq(scenes.kind, "scene"),
        eq(scenes.gmOnly, false),
        isNull(scenes.deletedAt),
      ),
    )
    .orderBy(desc(scenes.activeAt))
    .all();
}

export interface ChannelStatus {
  /** The bot can't reach Discord just now. */
  botDown: boolean;
  channel: { name: string; gone: boolean; problem: string | null } | null;
  scenes: { id: string; title: string; mirrored: boolean }[];
}

const SCENES_OFFERED = 50;

/** Null on a site without a bot. */
export const readChannel = query(
  z.object({ campaignId: id }),
  (user, { campaignId }): ChannelStatus | null => {
    enter(user, campaignId, "gm");
    if (!hasBot()) return null;
    const tie = tieOf(campaignId);
    const mirrored = new Set(mirrorsIn(campaignId).flatMap(({ sceneId, active }) => (active ? sceneId : [])));
    return {
      botDown: hall().bot?.state !== "connected",
      channel: tie ? { name: tie.name, gone: tie.gone, problem: tie.problem } : null,
      scenes: publicScenes(campaignId)
        .map((scene) => ({ ...scene, mirrored: mirrored.has(scene.id) }))
        .filter((scene, index) => scene.mirrored || index < SCENES_OFFERED),
    };
  },
);

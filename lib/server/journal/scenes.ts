import { eq } from "drizzle-orm";
import * as z from "zod";
import { scenes } from "@/db/schema";
import { isGm } from "@/lib/rules/core/people";
import { demand, enter } from "../campaigns/access";
import { db, now } from "../core/hall";
import { id, line } from "../core/ids";
import { DONE, verb } from "../core/verb";
import { recordActivity } from "../inbox/tell";
import { campaignChanged } from "../live/announce";
import { openScene } from "./open";
import { addPost, addScene } from "./store";

const title = line("The title", 120);

export const createScene = verb(
  z.object({ campaignId: id, kind: z.enum(["scene", "notes"]), title, gmOnly: z.boolean().default(false) }),
  (user, { campaignId, ...input }) => {
    const access = enter(user, campaignId, input.gmOnly ? "gm" : "player");
    const scene = addScene(access, { ...input, byId: user.id });
    if (scene.kind === "notes") addPost(scene, { audience: "all", authorId: user.id, body: "" });
    const what = scene.kind === "notes" ? "notes on" : "the scene";
    recordActivity(access, `${user.name} began ${what} “${scene.title}”.`, {
      gmOnly: scene.gmOnly,
      path: `journal/${scene.id}`,
    });
    return { sceneId: scene.id };
  },
);

export const updateScene = verb(
  z.object({ sceneId: id, title, gmOnly: z.boolean() }),
  (user, { sceneId, ...change }) => {
    const { access, scene } = openScene(user, sceneId, "player");
    if (scene.byId !== user.id || change.gmOnly !== scene.gmOnly) demand(access.person, "gm");
    db().update(scenes).set(change).where(eq(scenes.id, sceneId)).run();
    campaignChanged(scene.campaignId, scene.gmOnly && change.gmOnly ? isGm : undefined);
    return DONE;
  },
);

/** Into the bin. */
export const deleteScene = verb(z.object({ sceneId: id }), (user, { sceneId }) => {
  const { scene } = openScene(user, sceneId, "gm");
  db().update(scenes).set({ deletedAt: now() }).where(eq(scenes.id, sceneId)).run();
  campaignChanged(scene.campaignId, scene.gmOnly ? isGm : undefined);
  return DONE;
});

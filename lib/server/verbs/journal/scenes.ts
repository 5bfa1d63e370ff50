import { eq } from "drizzle-orm";
import * as z from "zod";
import { scenes } from "@/db/schema";
import { mergeEdit } from "@/lib/rules/core/edit";
import { db, now } from "../../core/hall";
import { id, line } from "../../core/ids";
import { accepted, found, stop } from "../../core/refused";
import { happen } from "../../engine/happenings";
import { pageChanged, renamePage } from "../../engine/pages";
import { addPost, addScene } from "../../engine/posts";
import { dropWaits } from "../../engine/scene-waits";
import { pageRow } from "../../store/pages";
import type { SceneRow } from "../../store/posts";
import { mayWatch } from "../../store/procedures";
import { demand, enter, type MemberScope } from "../../store/scope";
import { DONE, verb } from "../verb";
import { setAudience } from "../world/reveal";
import { demandRunner } from "./cast";
import { runningIn } from "./frame";
import { openScene } from "./open";

const title = line("The title", 120);

export const createScene = verb(
  z.object({ campaignId: id, kind: z.enum(["scene", "notes"]), title, gmOnly: z.boolean().default(false) }),
  (user, { campaignId, ...input }) => {
    const scope = enter(user, campaignId, input.gmOnly ? "gm" : "player");
    const scene = addScene(scope, { ...input, byId: user.id });
    if (scene.kind === "notes") addPost(scope, scene, { audience: "all", authorId: user.id, body: "" });
    happen({ type: "sceneBegun", scope, scene });
    return { sceneId: scene.id };
  },
);

/** As the world's own verbs would, so that its links and its history follow. */
function updatePage(
  scope: MemberScope,
  { id: pageId }: SceneRow,
  { title, gmOnly }: Pick<SceneRow, "title" | "gmOnly">,
): typeof DONE {
  const page = found(pageRow(pageId));
  if (gmOnly !== page.gmOnly) pageChanged(scope, setAudience(scope, page, gmOnly ? [] : "all"));
  renamePage(scope, page, title);
  return DONE;
}

const sceneFields = z.object({ title, gmOnly: z.boolean() });

export const updateScene = verb(
  sceneFields.extend({ sceneId: id, seen: sceneFields.optional() }),
  (user, { sceneId, seen, ...edited }) => {
    const { scope, scene } = openScene(user, sceneId, "player");
    const change = accepted(mergeEdit(seen, edited, scene));
    if (scene.byId !== user.id || change.gmOnly !== scene.gmOnly) demand(scope.person, "gm");
    if (scene.kind === "notes") return updatePage(scope, scene, change);
    db().update(scenes).set(change).where(eq(scenes.id, sceneId)).run();
    if (change.gmOnly && !scene.gmOnly) dropWaits(scope, scene);
    happen({ type: "sceneChanged", scope, gmOnly: scene.gmOnly && change.gmOnly });
    return DONE;
  },
);

/** A closed scene can be read, and its posts mended, but nothing more is played in it. */
export const closeScene = verb(
  z.object({ sceneId: id, closed: z.boolean().default(true) }),
  (user, { sceneId, closed }) => {
    const { scope, scene } = openScene(user, sceneId, "player");
    demandRunner(scope, scene);
    if (scene.kind === "notes") stop("invalid", "Only a scene can be closed.");
    const [running] = closed ? runningIn(scene) : [];
    if (running)
      stop(
        "invalid",
        `${mayWatch(scope, running) ? `“${running.title}”` : "Something"} is still being played here. Finish it first.`,
      );
    db()
      .update(scenes)
      .set({ closedAt: closed ? (scene.closedAt ?? now()) : null })
      .where(eq(scenes.id, sceneId))
      .run();
    if (closed) dropWaits(scope, scene);
    happen({ type: "sceneChanged", scope, gmOnly: scene.gmOnly });
    return DONE;
  },
);

/** Into the bin. */
export const deleteScene = verb(z.object({ sceneId: id }), (user, { sceneId }) => {
  const { scope, scene } = openScene(user, sceneId, "gm");
  db().update(scenes).set({ deletedAt: now() }).where(eq(scenes.id, sceneId)).run();
  dropWaits(scope, scene);
  happen({ type: "binChanged", scope, gmOnly: scene.gmOnly });
  return DONE;
});

import { eq } from "drizzle-orm";
import * as z from "zod";
import { scenes } from "@/db/schema";
import { listOf } from "@/lib/rules/core/words";
import { db, now } from "../../core/hall";
import { id } from "../../core/ids";
import { stop } from "../../core/refused";
import { happen } from "../../engine/happenings";
import { dropWaits, pass, waitFor } from "../../engine/scene-waits";
import type { SceneRow } from "../../store/posts";
import { answerersOfWait, mayBeNudged, updateSceneWait, waitsOfScene } from "../../store/scene-waits";
import { namer, type Member, type MemberScope } from "../../store/scope";
import { DONE, verb } from "../verb";
import { openToPlay, runs } from "./open";
import { memberIds, presentIn } from "./readers";

// table.scenes

export function demandRunner(scope: MemberScope, scene: SceneRow): void {
  if (!runs(scope.person, scene))
    stop("forbidden", "Only a GM, or the player who began the scene, can do that.");
}

function refuseSpectators(people: Member[]): void {
  const watcher = people.find(({ role }) => role === "spectator");
  if (watcher) stop("invalid", `${watcher.name} is a spectator, and can't post.`);
}

export function awaitable(scope: MemberScope, scene: SceneRow, ids: string[]): Member[] {
  demandRunner(scope, scene);
  const people = presentIn(scope, scene, ids, "it can't wait for them");
  refuseSpectators(people);
  return people;
}

/** An empty cast is all the players. In a scene for the GMs it still says who would fight. */
export const setCast = verb(z.object({ sceneId: id, cast: memberIds }), (user, input) => {
  const { scope, scene } = openToPlay(user, input.sceneId);
  demandRunner(scope, scene);
  const people = presentIn(scope, { ...scene, gmOnly: false }, input.cast, "they can't be in its cast");
  refuseSpectators(people);
  const cast = people.map((person) => person.id);
  db().update(scenes).set({ cast }).where(eq(scenes.id, scene.id)).run();
  const gone = waitsOfScene(scene.id).filter(
    ({ userId }) => userId && cast.length > 0 && !cast.includes(userId),
  );
  dropWaits(scope, scene, gone);
  happen({ type: "sceneChanged", scope, gmOnly: scene.gmOnly });
  return DONE;
});

/** The scene waits for these members, and no longer for any other. */
export const setWaiting = verb(z.object({ sceneId: id, waitFor: memberIds }), (user, input) => {
  const { scope, scene } = openToPlay(user, input.sceneId);
  demandRunner(scope, scene);
  const before = waitsOfScene(scene.id);
  // One who has since left may stay on the list until someone takes them off.
  const added = input.waitFor.filter((each) => !before.some(({ userId }) => userId === each));
  const asked = awaitable(scope, scene, added).map((person) => person.id);
  dropWaits(
    scope,
    scene,
    before.filter(({ userId }) => userId !== null && !input.waitFor.includes(userId)),
  );
  const waits = waitFor(scope, scene, asked);
  if (waits.length > 0) happen({ type: "sceneCalled", scope, scene, why: "asked", waits });
  return DONE;
});

/** For oneself, or with `userId` for one whom the member stands in for. */
export const passInScene = verb(
  z.object({ sceneId: id, userId: id.nullable().default(null) }),
  (user, { sceneId, userId }) => {
    const { scope, scene } = openToPlay(user, sceneId);
    const own = waitsOfScene(sceneId).filter(
      (wait) =>
        answerersOfWait(scope, wait).includes(user.id) && (wait.userId ?? user.id) === (userId ?? user.id),
    );
    if (own.length === 0) stop("stale", "The scene isn't waiting for that answer now.");
    pass(scope, scene, own);
    return DONE;
  },
);

export const nudge = verb(z.object({ sceneId: id }), (user, { sceneId }) => {
  const { scope, scene } = openToPlay(user, sceneId, "member");
  const others = waitsOfScene(sceneId).filter((wait) => !answerersOfWait(scope, wait).includes(user.id));
  if (others.length === 0) stop("stale", "The scene isn't waiting for anyone else.");
  const waits = others.filter((wait) => mayBeNudged(scope, wait));
  const names = (list: typeof waits): string[] => list.map(({ userId }) => namer(scope)(userId) ?? "the GM");
  if (waits.length === 0)
    stop(
      "invalid",
      `Someone has nudged ${listOf(names(others))} within the last day. Once a day is the most.`,
    );
  for (const wait of waits) updateSceneWait(wait, { nudgedAt: now() });
  happen({ type: "sceneCalled", scope, scene, why: "nudged", waits });
  return { nudged: names(waits) };
});

import { eq } from "drizzle-orm";
import { sceneWaits, scenes } from "@/db/schema";
import { isGm } from "@/lib/rules/core/people";
import { db, now } from "../core/hall";
import { scenePath, sceneRow, type SceneRow } from "../store/posts";
import { dismissNoticesAt } from "../store/reading";
import {
  answerersOfWait,
  sceneWaitKey,
  sceneWaitsIn,
  updateSceneWait,
  waitsOfScene,
  type SceneWait,
} from "../store/scene-waits";
import { namer, type MemberScope, type Scope } from "../store/scope";
import { happen } from "./happenings";
import { addLine } from "./posts";

// table.scenes

/** The reminder comes when this much of a turn deadline is left. */
export const REMINDER_SHARE = 1 / 4;

/** As in a battle, the GMs have no deadline. */
function freshClock(
  { campaign }: Scope,
  userId: string | null,
): Pick<SceneWait, "seconds" | "dueAt" | "warnAt"> {
  const seconds = userId === null ? 0 : campaign.turnHours * 3600;
  if (seconds === 0) return { seconds, dueAt: null, warnAt: null };
  return { seconds, dueAt: now() + seconds * 1000, warnAt: now() + seconds * 1000 * (1 - REMINDER_SHARE) };
}

function addWait(scope: Scope, scene: SceneRow, userId: string | null): SceneWait {
  happen({ type: "sceneWaitsChanged", scope, scene });
  const wait = {
    sceneId: scene.id,
    campaignId: scene.campaignId,
    userId,
    since: now(),
    ...freshClock(scope, userId),
  };
  return db().insert(sceneWaits).values(wait).returning().get();
}

export function dropWaits(scope: Scope, scene: SceneRow, waits = waitsOfScene(scene.id)): void {
  for (const wait of waits) {
    db().delete(sceneWaits).where(sceneWaitKey(wait)).run();
    for (const userId of answerersOfWait(scope, wait)) dismissNoticesAt(userId, [scenePath(scene.id)]);
    happen({ type: "sceneWaitsChanged", scope, scene });
  }
}

/** A scene with a cast of its own takes in whoever else comes to play in it. */
export function joinCast(scope: Scope, scene: SceneRow, userIds: string[]): void {
  const cast = [...new Set([...scene.cast, ...userIds])];
  if (scene.cast.length === 0 || cast.length === scene.cast.length) return;
  db().update(scenes).set({ cast }).where(eq(scenes.id, scene.id)).run();
  scene.cast = cast;
  happen({ type: "sceneChanged", scope, gmOnly: scene.gmOnly });
}

/** Returns the waits that are new. One that was there keeps its clock. */
export function waitFor(scope: Scope, scene: SceneRow, userIds: string[]): SceneWait[] {
  if (userIds.length === 0) return [];
  const before = waitsOfScene(scene.id);
  dropWaits(
    scope,
    scene,
    before.filter(({ userId }) => userId === null),
  );
  joinCast(scope, scene, userIds);
  return userIds.flatMap((id) =>
    before.some(({ userId }) => userId === id) ? [] : addWait(scope, scene, id),
  );
}

/** After the last of the players, the GMs are called, unless it is one of them who has just acted. */
export function answerWaits(scope: Scope, scene: SceneRow, waits: SceneWait[]): void {
  if (waits.length === 0) return;
  dropWaits(scope, scene, waits);
  if ((scope.person && isGm(scope.person)) || waitsOfScene(scene.id).length > 0) return;
  happen({ type: "sceneCalled", scope, scene, why: "answered", waits: [addWait(scope, scene, null)] });
}

/** The waits that a post answers. In the voice of a character of `ownerId`'s, it is that player's post. */
export function answeredBy(scope: MemberScope, scene: SceneRow, ownerId: string | null): SceneWait[] {
  const { person } = scope;
  return waitsOfScene(scene.id).filter(({ userId }) =>
    userId === null ? isGm(person) : userId === (ownerId ?? person.id),
  );
}

/** Only the GMs are told who passed, so that nobody else can tell a pass from a whisper. */
export function pass(scope: Scope, scene: SceneRow, waits: SceneWait[], how = "passes"): void {
  for (const { userId } of waits)
    if (userId) addLine(scope, scene, { body: `${namer(scope)(userId)} ${how}.`, gmOnly: true });
  answerWaits(scope, scene, waits);
}

export function remindOfScene(scope: Scope, wait: SceneWait): void {
  const scene = sceneRow(wait.sceneId);
  updateSceneWait(wait, { warnAt: null });
  if (scene) happen({ type: "sceneCalled", scope, scene, why: "near", waits: [wait] });
}

export function runOutInScene(scope: Scope, wait: SceneWait): void {
  const scene = sceneRow(wait.sceneId);
  updateSceneWait(wait, { dueAt: null, warnAt: null });
  if (!scene) return;
  happen({ type: "sceneWaitsChanged", scope, scene });
  const stoodIn = scope.people.find(({ id }) => id === wait.userId)?.computerStandsIn;
  happen({ type: "sceneCalled", scope, scene, why: "missed", waits: [wait] });
  if (stoodIn || scope.campaign.whenLate === "skip")
    pass(scope, scene, [wait], "ran out of time, and passes");
}

export function restartSceneClocks(scope: Scope): void {
  for (const { wait } of sceneWaitsIn(scope)) updateSceneWait(wait, freshClock(scope, wait.userId));
}

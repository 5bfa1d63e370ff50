import { and, desc, eq, isNull } from "drizzle-orm";
import { posts, procedures } from "@/db/schema";
import { isGm } from "@/lib/rules/core/people";
import { NARRATOR } from "@/lib/rules/core/story";
import { db } from "../../core/hall";
import { draftOf, type StoredDraft } from "../../store/drafts";
import { castOf, type SceneRow } from "../../store/posts";
import { mayWatch, rulesOf, type ProcedureRow } from "../../store/procedures";
import { followsOf, type FollowLevel } from "../../store/reading";
import { answerersOfWait, isLate, mayBeNudged, waitsOfScene } from "../../store/scene-waits";
import { namer, type MemberScope } from "../../store/scope";
import { ownCharacter } from "../../store/voices";
import { gamePanels, type Answer } from "../campaigns/pages";
import { fightsOn, type FightView } from "../world/fights";
import { runs } from "./open";
import { firstSpeakers, type Speakers } from "./speakers";

export interface SceneWaitView {
  /** Null for the GMs. */
  userId: string | null;
  who: string;
  /** The reader can answer it. */
  mine: boolean;
  dueAt: number | null;
  overdue: boolean;
  /** The reader can nudge them now. */
  nudgeable: boolean;
}

/** All of a scene but its posts. */
export interface SceneFrame {
  campaignId: string;
  scene: Pick<SceneRow, "id" | "kind" | "title" | "gmOnly"> & { closed: boolean };
  manages: boolean;
  /** `chosen` is false while it is simply all the players. */
  cast: { chosen: boolean; people: { id: string; name: string }[] };
  waiting: SceneWaitView[];
  follow: FollowLevel | null;
  /** Its battles, wagers and votes that are open. */
  running: { id: string; title: string; board: boolean; postId: string | null }[];
  /** Null for one who can't write here. */
  speakers: Speakers | null;
  /** The reader's draft. At revision 0 it is an empty one, in their usual voice. */
  draft: StoredDraft | null;
  panels: Answer[];
  /** Those that are prepared here. Only a GM is told of them. */
  fights: FightView[];
}

export function runningIn(scene: SceneRow): ProcedureRow[] {
  return db()
    .select()
    .from(procedures)
    .where(and(eq(procedures.sceneId, scene.id), isNull(procedures.outcome)))
    .orderBy(procedures.createdAt)
    .all();
}

function postShowing(scene: SceneRow, procedureId: string): string | null {
  const showing = and(eq(posts.sceneId, scene.id), eq(posts.procedureId, procedureId));
  return db().select({ id: posts.id }).from(posts).where(showing).orderBy(desc(posts.seq)).get()?.id ?? null;
}

export function draftFor(scope: MemberScope, scene: SceneRow): StoredDraft {
  const stored = draftOf(scene.id, scope.person.id);
  if (stored) return stored;
  const sheetId = isGm(scope.person) ? NARRATOR : (ownCharacter(scope)?.id ?? "");
  return { revision: 0, draft: { body: "", sheetId, audience: "all", whisperTo: [], replyTo: null } };
}

export function frameOf(scope: MemberScope, scene: SceneRow): SceneFrame {
  const { person } = scope;
  const writes = person.role !== "spectator" && scene.kind === "scene" && scene.closedAt === null;
  const cast = castOf(scope.people, scene);
  return {
    campaignId: scene.campaignId,
    scene: {
      id: scene.id,
      kind: scene.kind,
      title: scene.title,
      gmOnly: scene.gmOnly,
      closed: scene.closedAt !== null,
    },
    manages: runs(person, scene),
    cast: {
      chosen: cast.some(({ id }) => scene.cast.includes(id)),
      people: cast.map(({ id, name }) => ({ id, name })),
    },
    waiting: waitsOfScene(scene.id).map((wait) => ({
      userId: wait.userId,
      who: namer(scope)(wait.userId) ?? "the GM",
      mine: answerersOfWait(scope, wait).includes(person.id),
      dueAt: wait.dueAt,
      overdue: isLate(wait),
      nudgeable: mayBeNudged(scope, wait),
    })),
    follow: followsOf(scene.id).get(person.id) ?? null,
    running: runningIn(scene)
      .filter((row) => mayWatch(scope, row))
      .map(({ id, title, kind }) => ({
        id,
        title,
        board: rulesOf(scope, kind).board === true,
        postId: postShowing(scene, id),
      })),
    speakers: writes ? firstSpeakers(scope) : null,
    draft: writes ? draftFor(scope, scene) : null,
    panels: writes ? gamePanels(scope, "scene", { sceneId: scene.id }) : [],
    fights: fightsOn(scope, scene.id),
  };
}

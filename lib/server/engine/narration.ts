import { and, eq, gte, isNull, notInArray, sql } from "drizzle-orm";
import { posts, sealedNarration } from "@/db/schema";
import { sameJson } from "@/lib/rules/core/json";
import { isGm } from "@/lib/rules/core/people";
import type { ProcedureState } from "@/lib/rules/core/procedure";
import type { Outcome } from "@/lib/rules/core/run";
import { db } from "../core/hall";
import { placeholder, prepared } from "../core/prepared";
import { sceneRow } from "../store/posts";
import type { ProcedureRow } from "../store/procedures";
import type { MemberScope, Scope } from "../store/scope";
import { mentionsOf, ownCharacter } from "../store/voices";
import { addPost, withdraw } from "./posts";

// table.scenes: a line of story that goes with an action.

export type Telling = Pick<typeof sealedNarration.$inferSelect, "userId" | "sheetId" | "narration">;

const heldIn = prepared((database) =>
  database
    .select()
    .from(sealedNarration)
    .where(eq(sealedNarration.procedureId, placeholder("procedureId"))),
);

function forget(procedureId: string, key: string): void {
  db()
    .delete(sealedNarration)
    .where(and(eq(sealedNarration.procedureId, procedureId), eq(sealedNarration.key, key)))
    .run();
}

export function tellingOf(scope: MemberScope, text: string): Telling {
  const { person } = scope;
  const character = ownCharacter(scope);
  const by = character?.name ?? (isGm(person) ? null : person.name);
  return { userId: person.id, sheetId: character?.id ?? null, narration: { by, text } };
}

/** The key under which a step has sealed a choice of this seat's, if it has. */
export function newlySealed(
  before: ProcedureState,
  after: ProcedureState,
  seat?: string | null,
): string | undefined {
  return Object.entries(after.sealed).find(
    ([key, entry]) => entry.seat === seat && !sameJson(entry.value, before.sealed[key]?.value),
  )?.[0];
}

/** What is told with a step, which is about to be stored. A sealed choice's narration waits until that is played. */
export function narrationFor(
  row: ProcedureRow,
  { state, events }: Outcome,
  { seat, telling }: { seat?: string | null; telling?: Telling },
): Telling[] {
  const before = row.state.sealed;
  if (!telling && Object.keys(before).length === 0) return [];
  const sealedAs = newlySealed(row.state, state, seat);
  const told: Telling[] = [];
  for (const held of heldIn().all({ procedureId: row.id })) {
    const choice = before[held.key];
    if (held.key in state.sealed && held.key !== sealedAs) continue;
    forget(row.id, held.key);
    // What was readied may lapse unseen.
    const played =
      choice?.readiedAfter === undefined || events.some(({ spendsReadied }) => spendsReadied === choice.seat);
    // One who changes their choice doesn't mean what they wrote for the first.
    if (played && held.key !== sealedAs && events.length > 0) told.push(held);
  }
  if (!telling) return told;
  if (sealedAs === undefined) return [...told, telling];
  db()
    .insert(sealedNarration)
    .values({ procedureId: row.id, key: sealedAs, ...telling })
    .run();
  return told;
}

export function tellInScene(scope: Scope, row: ProcedureRow, step: number, told: Telling[]): void {
  const scene = told.length > 0 && row.sceneId ? sceneRow(row.sceneId) : undefined;
  if (!scene || (row.private && !scene.gmOnly)) return;
  for (const { userId, sheetId, narration } of told) {
    addPost(scope, scene, {
      audience: "all",
      authorId: userId,
      sheetId,
      speaker: narration.by,
      narrator: narration.by === null,
      body: narration.text,
      mentions: mentionsOf(scope, scene, narration.text),
      card: { type: "narration", procedureId: row.id, step },
    });
  }
}

/** For an undo of step `from` and all after it, once the procedure has its earlier state. */
export function takeBackNarration(scope: Scope, row: ProcedureRow, from: number): void {
  const stillSealed = Object.keys(row.state.sealed);
  db()
    .delete(sealedNarration)
    .where(and(eq(sealedNarration.procedureId, row.id), notInArray(sealedNarration.key, stillSealed)))
    .run();
  const scene = row.sceneId ? sceneRow(row.sceneId) : undefined;
  if (!scene) return;
  const undone = and(
    eq(posts.sceneId, scene.id),
    gte(posts.at, row.createdAt),
    isNull(posts.withdrawnAt),
    sql`${posts.card} ->> 'procedureId' = ${row.id} and ${posts.card} ->> 'step' >= ${from}`,
  );
  for (const post of db().select().from(posts).where(undone).all()) withdraw(scope, scene, post);
}

import { eq } from "drizzle-orm";
import * as z from "zod";
import { publications } from "@/db/schema";
import { isUnfinished } from "@/lib/rules/core/sheet";
import { db, now } from "../../core/hall";
import { id, newToken } from "../../core/ids";
import { publicOrigin } from "../../core/origin";
import { stop } from "../../core/refused";
import { happen } from "../../engine/happenings";
import { openProcedure, rulesOf, type ProcedureRow } from "../../store/procedures";
import type { MemberScope, Scope } from "../../store/scope";
import { openSheet, type SheetRow } from "../../store/sheets";
import type { User } from "../../store/users";
import { query, verb } from "../verb";

// Asked again at every reading, so that hiding a sheet closes its link too.

export function sheetBar(row: SheetRow): string | null {
  if (isUnfinished(row)) return "A sheet can be published once it is approved.";
  return row.hidden ? "This sheet is hidden, so no link shows it. Show it to the players first." : null;
}

export function battleBar(scope: Scope, row: ProcedureRow): string | null {
  if (!rulesOf(scope, row.kind).board) return "Only a battle or a sheet can be published.";
  if (row.sparrerId !== null) return "A sparring bout is its player's own, and can't be published.";
  return row.private ? "It was begun in a scene for the GMs only, and can't be published." : null;
}

const subject = z.object({ kind: z.enum(["battle", "sheet"]), subjectId: id });

interface Subject {
  scope: MemberScope;
  name: string;
  path: string;
  barred: string | null;
}

function openSubject(user: User, { kind, subjectId }: z.output<typeof subject>): Subject {
  if (kind === "sheet") {
    const { scope, row } = openSheet(user, subjectId, "gm");
    return { scope, name: `${row.name}'s sheet`, path: `sheets/${row.id}`, barred: sheetBar(row) };
  }
  const { scope, row } = openProcedure(user, subjectId, "gm");
  return { scope, name: row.title, path: `p/${row.id}`, barred: battleBar(scope, row) };
}

export interface PublicLink {
  /** Null while it isn't published. */
  path: string | null;
  origin: string | null;
  barred: string | null;
}

function linkTo(subjectId: string, barred: string | null): PublicLink {
  const row = db().select().from(publications).where(eq(publications.subjectId, subjectId)).get();
  return { path: row ? `/shared/${row.token}` : null, origin: publicOrigin(), barred };
}

export const readLink = query(subject, (user, input) =>
  linkTo(input.subjectId, openSubject(user, input).barred),
);

/** Publishing twice keeps the first link. Publishing after revoking makes a new one. */
export const setPublished = verb(subject.extend({ published: z.boolean() }), (user, input) => {
  const { kind, subjectId, published } = input;
  const { scope, name, path, barred } = openSubject(user, input);
  if (published && barred) stop("invalid", barred);
  const link = { token: newToken(), campaignId: scope.campaign.id, kind, subjectId, createdAt: now() };
  const { changes } = published
    ? db().insert(publications).values(link).onConflictDoNothing().run()
    : db().delete(publications).where(eq(publications.subjectId, subjectId)).run();
  if (changes > 0) happen({ type: "linkChanged", scope, published, name, path, gmOnly: barred !== null });
  return linkTo(subjectId, barred);
});

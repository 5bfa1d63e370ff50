import { count, eq } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { isGm, type Person } from "@/lib/rules/core/people";
import { maySee } from "@/lib/rules/core/sheet";
import { db } from "../../core/hall";
import { LIMITS } from "../../core/limits";
import { found, stop } from "../../core/refused";
import { mayKnow, pageRow, type Page } from "../../store/pages";
import { demand, enter, type MemberScope, type Need } from "../../store/scope";
import { sheetRow } from "../../store/sheets";
import type { User } from "../../store/users";

/** A GM's reading as one of the players. It is that player's own scope, so it can show nothing more than they get. */
export function lookingAs(scope: MemberScope, memberId: string | undefined): MemberScope {
  if (!memberId) return scope;
  demand(scope.person, "gm");
  return { ...scope, person: found(scope.people.find((person) => person.id === memberId && !isGm(person))) };
}

export function openPage(
  user: User,
  pageId: string,
  need: Need = "member",
  as?: string,
): { scope: MemberScope; page: Page } {
  const page = found(pageRow(pageId));
  const own = enter(user, page.campaignId);
  found(mayKnow(own.person, page));
  const scope = lookingAs(own, as);
  found(mayKnow(scope.person, page));
  demand(scope.person, need);
  return { scope, page };
}

/** A page or a sheet, as something that secrets and notes can be about. */
export interface Subject {
  id: string;
  campaignId: string;
  name: string;
  path: string;
  knownTo(person: Person): boolean;
}

export function subjectOf(id: string): Subject | undefined {
  const page = pageRow(id);
  if (page)
    return {
      id,
      campaignId: page.campaignId,
      name: page.title,
      path: `world/${id}`,
      knownTo: (person) => mayKnow(person, page),
    };
  const row = sheetRow(id);
  return (
    row && {
      id,
      campaignId: row.campaignId,
      name: row.name,
      path: `sheets/${id}`,
      knownTo: (person) => maySee(person, row),
    }
  );
}

export function openSubject(
  user: User,
  subjectId: string,
  need: Need = "member",
): { scope: MemberScope; subject: Subject } {
  const subject = found(subjectOf(subjectId));
  const scope = enter(user, subject.campaignId);
  found(subject.knownTo(scope.person));
  demand(scope.person, need);
  return { scope, subject };
}

/** For what only GMs know to exist, such as a hidden pin: to anyone else it is not found. */
export function enterAsGm(user: User, campaignId: string): MemberScope {
  const scope = enter(user, campaignId);
  found(isGm(scope.person));
  return scope;
}

export function checkRoomOn(column: SQLiteColumn, id: string, what: string): void {
  const held = db().select({ n: count() }).from(column.table).where(eq(column, id)).get()?.n ?? 0;
  if (held >= LIMITS.onAPage) stop("invalid", `There can be at most ${LIMITS.onAPage} ${what} in one place.`);
}

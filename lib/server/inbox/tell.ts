import { activity, notices } from "@/db/schema";
import type { Link } from "@/lib/rules/core/effect";
import { isGm } from "@/lib/rules/core/people";
import type { Scope } from "../campaigns/access";
import { db, now } from "../core/hall";
import { newId } from "../core/ids";
import { campaignChanged, inboxChanged } from "../live/announce";
import { enqueueDiscord, enqueuePush } from "../notices/enqueue";

/** Under the campaign's address. */
export function pathOf(link: Link | undefined): string | null {
  if (!link) return null;
  if ("sheet" in link) return `sheets/${link.sheet}`;
  return "procedure" in link ? `p/${link.procedure}` : `g/${link.page}`;
}

export function recordActivity(
  scope: Scope,
  text: string,
  { gmOnly = false, path = null }: { gmOnly?: boolean; path?: string | null } = {},
): void {
  const campaignId = scope.campaign.id;
  db().insert(activity).values({ id: newId(), campaignId, text, gmOnly, path, at: now() }).run();
  if (!gmOnly) enqueueDiscord(scope, [{ text }], { path });
  campaignChanged(campaignId, gmOnly ? isGm : undefined);
}

/** Nobody is told of what they did themselves. */
export function notify(scope: Scope, userIds: string[], text: string, path: string | null = null): void {
  const told = scope.people
    .filter(({ id }) => userIds.includes(id) && id !== scope.person?.id)
    .map(({ id }) => id);
  for (const userId of told) {
    db()
      .insert(notices)
      .values({ id: newId(), campaignId: scope.campaign.id, userId, text, path, at: now() })
      .run();
  }
  enqueuePush(scope, told, text, path);
  inboxChanged(told);
}

export function gmIds(scope: Scope): string[] {
  return scope.people.filter(isGm).map((person) => person.id);
}

import { eq } from "drizzle-orm";
import * as z from "zod";
import { invites } from "@/db/schema";
import { isGm, type Role } from "@/lib/rules/core/people";
import { isRefusal, type Refusal } from "@/lib/rules/core/refusal";
import { answering } from "../../core/answering";
import { db, now } from "../../core/hall";
import { id } from "../../core/ids";
import { LIMITS } from "../../core/limits";
import { found, stop } from "../../core/refused";
import { happen } from "../../engine/happenings";
import { claimPlace } from "../../engine/take-place";
import { reseat } from "../../engine/waits";
import { demandAccount } from "../../store/confine";
import { addInvite, liveInvites, revokePlaceLinks, type Invite } from "../../store/invites";
import { addMember, formerMembers } from "../../store/members";
import { demand, enter, namer, scopeOf } from "../../store/scope";
import type { User } from "../../store/users";
import { startingSheet } from "../sheets/create";
import { DONE, verb } from "../verb";

export interface Joined {
  campaignId: string;
  /** The draft that a new player starts on. */
  sheetId: string | null;
}

const GONE = "This invite link has been revoked, or was copied wrongly. Ask your GM for a new one.";

export function liveInvite(token: string): Invite {
  const invite = db().select().from(invites).where(eq(invites.token, token)).get();
  if (!invite || invite.revokedAt !== null || isRefusal(answering(() => scopeOf(invite.campaignId))))
    stop("stale", GONE);
  return invite;
}

interface InviteFacts {
  campaign: string;
  game: string;
  gameName: string;
  as: string;
  /** For one who is a member already, and whom the link therefore can't change. */
  member: { as: string; path: string } | null;
}

const inRole = (role: Role): string =>
  ({ gm: "its GM", cogm: "a co-GM", player: "a player", spectator: "a spectator" })[role];

/** What the holder of a link is told before joining. */
export function describeInvite(token: string, user: User | null = null): InviteFacts | Refusal {
  return answering(() => {
    const { campaignId, role, claims } = liveInvite(token);
    const scope = scopeOf(campaignId);
    const member = scope.people.find((person) => person.id === user?.id);
    return {
      campaign: scope.campaign.name,
      game: scope.game.id,
      gameName: scope.game.name,
      as: namer(scope)(claims) ?? inRole(role),
      member: member ? { as: inRole(member.role), path: `/c/${campaignId}` } : null,
    };
  });
}

export function joinByInvite(user: User, token: string): Joined {
  demandAccount(user);
  const { campaignId, role, uses, claims } = liveInvite(token);
  const before = scopeOf(campaignId);
  const { people } = before;
  if (people.some((person) => person.id === user.id)) return { campaignId, sheetId: null };
  if (formerMembers(campaignId).some((former) => former.id === user.id && former.barred))
    stop("forbidden", "The GM has barred you from this campaign, so no link lets you in.");
  if (!claims && people.length >= LIMITS.members)
    stop("invalid", `A campaign holds at most ${LIMITS.members} members.`);
  if (claims) claimPlace(campaignId, claims, user);
  else addMember(campaignId, user.id, role);
  // A link that makes a co-GM, or gives someone their place back, works once.
  const change = { uses: uses + 1, revokedAt: role === "cogm" || claims ? now() : null };
  db().update(invites).set(change).where(eq(invites.token, token)).run();
  const scope = enter(user, campaignId);
  happen({ type: "memberJoined", scope, member: scope.person });
  reseat(before);
  return { campaignId, sheetId: role === "player" ? startingSheet(scope) : null };
}

export const acceptInvite = verb(z.object({ token: id }), (user, { token }) => ({
  path: landingPath(joinByInvite(user, token)),
}));

export const createInvite = verb(
  z.object({ campaignId: id, role: z.enum(["cogm", "player", "spectator"]) }),
  (user, { campaignId, role }) => {
    enter(user, campaignId, role === "cogm" ? "head" : "gm");
    if (liveInvites(campaignId).length >= LIMITS.members)
      stop("invalid", "Revoke some invite links before making more.");
    return { token: addInvite(campaignId, role) };
  },
);

/** A new link to an unclaimed place or a seat, instead of any that it had. */
export const createPlaceLink = verb(
  z.object({ campaignId: id, userId: id }),
  (user, { campaignId, userId }) => {
    const scope = enter(user, campaignId, "gm");
    const place = found(
      scope.people.find((person) => person.id === userId && (person.unclaimed || person.guest)),
    );
    if (isGm(place)) demand(scope.person, "head");
    revokePlaceLinks(userId);
    return { token: addInvite(campaignId, place.role, userId) };
  },
);

export const revokeInvite = verb(z.object({ token: id }), (user, { token }) => {
  const invite = found(db().select().from(invites).where(eq(invites.token, token)).get());
  enter(user, invite.campaignId, "gm");
  db().update(invites).set({ revokedAt: now() }).where(eq(invites.token, token)).run();
  return DONE;
});

export function landingPath({ campaignId, sheetId }: Joined): string {
  return sheetId ? `/c/${campaignId}/sheets/${sheetId}/edit` : `/c/${campaignId}`;
}

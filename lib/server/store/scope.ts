import { and, eq, isNull, sql } from "drizzle-orm";
import { campaigns, members, seatCodes, users } from "@/db/schema";
import type { Game } from "@/lib/rules/core/game";
import { must } from "@/lib/rules/core/json";
import type { Options } from "@/lib/rules/core/options";
import { isGm, type Person } from "@/lib/rules/core/people";
import { defaultOptions } from "@/lib/rules/play/line-up";
import { findGame } from "@/lib/rules/registry";
import { db } from "../core/hall";
import { placeholder, prepared } from "../core/prepared";
import { found, stop } from "../core/refused";
import type { User } from "./users";

export type Campaign = typeof campaigns.$inferSelect;

export interface Member extends Person {
  away: boolean;
  standInId: string | null;
  computerStandsIn: boolean;
  /** A place in an imported campaign that nobody has taken yet. */
  unclaimed: boolean;
  /** For one without an account: whether they play on the GM's device, or on a phone of their own. */
  guest?: "table" | "phone" | null;
}

/** A campaign being worked in, by a member or by the clock. */
export interface Scope {
  campaign: Campaign;
  game: Game;
  options: Options;
  people: Member[];
  person: Member | null;
  /** The scene that the work is done in. What it announces leaves a line there. */
  sceneId?: string;
}

/** One that a member has entered. */
export interface MemberScope extends Scope {
  person: Member;
}

const onPhone = sql`exists (select 1 from ${seatCodes} where ${seatCodes.userId} = ${users.id} and ${seatCodes.state} = 'joined')`;

const currentMembers = prepared((database) =>
  database
    .select({
      id: users.id,
      name: users.name,
      role: members.role,
      away: members.away,
      standInId: members.standInId,
      computerStandsIn: members.computerStandsIn,
      unclaimed: sql`${users.nameKey} is null and not ${members.guest}`.mapWith(Boolean),
      guest: sql<
        Member["guest"]
      >`case when not ${members.guest} then null when ${onPhone} then 'phone' else 'table' end`,
    })
    .from(members)
    .innerJoin(users, eq(users.id, members.userId))
    .where(and(eq(members.campaignId, placeholder("campaignId")), isNull(members.removedAt)))
    .orderBy(sql`${members}.rowid`),
);
const liveCampaign = prepared((database) =>
  database
    .select()
    .from(campaigns)
    .where(and(eq(campaigns.id, placeholder("campaignId")), isNull(campaigns.deletedAt))),
);

export function peopleOf(campaignId: string): Member[] {
  return currentMembers().all({ campaignId });
}

/** The name of anyone who is or was a member. */
export function namer(scope: Scope): (userId: string | null) => string | null {
  return (userId) => {
    if (userId === null) return null;
    const member = scope.people.find((person) => person.id === userId);
    return (
      (member ?? db().select({ name: users.name }).from(users).where(eq(users.id, userId)).get())?.name ??
      null
    );
  };
}

export function scopeOf(campaignId: string): Scope {
  const campaign = found(liveCampaign().get({ campaignId }));
  const game = must(findGame(campaign.game), `The game “${campaign.game}”`);
  return {
    campaign,
    game,
    options: defaultOptions(game, campaign.options),
    people: peopleOf(campaignId),
    person: null,
  };
}

/** "player" lets in GMs too, "gm" co-GMs too, and "head" the GM alone. */
export type Need = "member" | "player" | "gm" | "head";

export function enter(user: User, campaignId: string, need: Need = "member"): MemberScope {
  const scope = scopeOf(campaignId);
  const person = found(scope.people.find(({ id }) => id === user.id));
  if (user.guest?.campaignId === campaignId) user.guest.entered = true;
  demand(person, need);
  return { ...scope, person };
}

export function demand(person: Person, need: Need): void {
  if (need === "head" && person.role !== "gm") stop("forbidden", "Only the campaign's GM can do that.");
  if (need === "gm" && !isGm(person)) stop("forbidden", "Only a GM can do that.");
  if (need === "player" && person.role === "spectator")
    stop("forbidden", "Spectators can watch, but not take part.");
}

export function asPerson({ id, name, role }: Person): Person {
  return { id, name, role };
}

export function gmIds(scope: Scope): string[] {
  return scope.people.filter(isGm).map((person) => person.id);
}

import { and, count, eq } from "drizzle-orm";
import * as z from "zod";
import { campaigns, members } from "@/db/schema";
import type { Game } from "@/lib/rules/core/game";
import { defaultOptions } from "@/lib/rules/play/line-up";
import { findGame } from "@/lib/rules/registry";
import { db, now } from "../core/hall";
import { id, line, newId } from "../core/ids";
import { LIMITS } from "../core/limits";
import { stop } from "../core/refused";
import { verb, type User } from "../core/verb";
import { applyEffects } from "../world/effects";
import { worldOf } from "../world/world";
import { enter } from "./access";
import { addInvite } from "./invites";
import { addMember } from "./members";

const gameNamed = (name: string): Game => findGame(name) ?? stop("Pick one of the games.");

export function checkRoomForCampaign(user: User): void {
  const own = and(eq(members.userId, user.id), eq(members.role, "gm"));
  if ((db().select({ n: count() }).from(members).where(own).get()?.n ?? 0) >= LIMITS.campaignsEach) {
    stop(`One person can run at most ${LIMITS.campaignsEach} campaigns.`);
  }
}

function establish(user: User, game: Game, name: string, sample: boolean): string {
  checkRoomForCampaign(user);
  const campaignId = newId();
  db()
    .insert(campaigns)
    .values({ id: campaignId, name, game: game.id, options: defaultOptions(game), sample, createdAt: now() })
    .run();
  addMember(campaignId, user.id, "gm");
  addInvite(campaignId, "player");
  return campaignId;
}

export const createCampaign = verb(z.object({ name: line("The name", 80), game: id }), (user, input) => ({
  campaignId: establish(user, gameNamed(input.game), input.name, false),
}));

export const createSample = verb(z.object({ game: id }), (user, input) => {
  const game = gameNamed(input.game);
  const campaignId = establish(user, game, `${game.name} sample`, true);
  const access = enter(user, campaignId);
  const started = applyEffects(access, game.sample(access.person, worldOf(access)));
  return { campaignId, procedureId: started.at(-1) ?? null };
});

import * as z from "zod";
import { campaigns } from "@/db/schema";
import type { Game } from "@/lib/rules/core/game";
import { defaultOptions } from "@/lib/rules/play/line-up";
import { sampleOf } from "@/lib/rules/play/sample";
import { findGame } from "@/lib/rules/registry";
import { db, now } from "../../core/hall";
import { id, line, newId } from "../../core/ids";
import { stop } from "../../core/refused";
import { applyEffects } from "../../engine/commit";
import { worldOf } from "../../engine/world";
import { addGuide } from "../../store/guides";
import { addInvite } from "../../store/invites";
import { addMember, checkRoomForCampaign } from "../../store/members";
import { enter } from "../../store/scope";
import type { User } from "../../store/users";
import { verb } from "../verb";

export const gameNamed = (name: string): Game => findGame(name) ?? stop("invalid", "Pick one of the games.");

/** A campaign with no members yet. */
export function addCampaign(game: Game, name: string, sample: boolean): string {
  const campaignId = newId();
  db()
    .insert(campaigns)
    .values({ id: campaignId, name, game: game.id, options: defaultOptions(game), sample, createdAt: now() })
    .run();
  return campaignId;
}

function establish(user: User, game: Game, name: string, sample: boolean): string {
  checkRoomForCampaign(user);
  const campaignId = addCampaign(game, name, sample);
  addMember(campaignId, user.id, "gm");
  addInvite(campaignId, "player");
  return campaignId;
}

export const createCampaign = verb(z.object({ name: line("The name", 80), game: id }), (user, input) => {
  const campaignId = establish(user, gameNamed(input.game), input.name, false);
  addGuide({ campaignId, userId: user.id });
  return { campaignId };
});

/** A battle with no story around it, and the GM in every seat. */
export const createSample = verb(z.object({ game: id }), (user, input) => {
  const game = gameNamed(input.game);
  const campaignId = establish(user, game, `${game.name} sample`, true);
  const scope = enter(user, campaignId);
  const started = applyEffects(scope, sampleOf(game, scope.person, worldOf(scope)));
  return { campaignId, procedureId: started.at(-1) ?? null };
});

import * as z from "zod";
import { members, users, type Staging } from "@/db/schema";
import type { Adventure } from "@/lib/rules/core/adventure";
import { must } from "@/lib/rules/core/json";
import { PARTS, type Part } from "@/lib/rules/play/adventure";
import { db, now } from "../../core/hall";
import { id, newId } from "../../core/ids";
import { LIMITS } from "../../core/limits";
import { drawMap } from "../../core/pictures/draw-map";
import { stop } from "../../core/refused";
import { happen } from "../../engine/happenings";
import { addPost } from "../../engine/posts";
import { answerWaits, waitFor } from "../../engine/scene-waits";
import { reseat, restartTurnClocks } from "../../engine/waits";
import { addGuide, adventuresOf, understudyOf } from "../../store/guides";
import { addInvite } from "../../store/invites";
import { addMember, checkRoomForCampaign, memberRow } from "../../store/members";
import { sceneRow } from "../../store/posts";
import { enter, type MemberScope } from "../../store/scope";
import { sheetRow } from "../../store/sheets";
import type { User } from "../../store/users";
import { mentionsOf } from "../../store/voices";
import { addCampaign, gameNamed } from "../campaigns/create";
import { slowVerb } from "../slow-verb";
import { DONE, verb } from "../verb";
import { furnish } from "./furnish";

function addUnderstudy(): User {
  const understudy = { id: newId(), name: "The computer", admin: false };
  db()
    .insert(users)
    .values({ ...understudy, createdAt: now() })
    .run();
  return understudy;
}

/** The scene's first posts, after which it waits for the newcomer. */
function open(
  gm: MemberScope,
  player: MemberScope,
  adventure: Adventure,
  staging: Staging,
  part: Part,
): void {
  const scene = must(sceneRow(staging.sceneId));
  const say = (scope: MemberScope, body: string, voice: object): unknown =>
    addPost(scope, scene, {
      ...{ body, audience: "all", authorId: scope.person.id, ...voice },
      mentions: mentionsOf(scope, scene, body),
    });
  say(gm, adventure.narrator.opening, { narrator: true });
  const waits = waitFor(gm, scene, [player.person.id]);
  if (part === "player") return;
  say(player, adventure.hero.opening, {
    sheetId: staging.heroId,
    speaker: must(sheetRow(staging.heroId)).name,
  });
  answerWaits(player, scene, waits);
}

/** A campaign of two. The computer is the GM of one who would play, and the player of one who would be the GM. */
export const createAdventure = slowVerb(z.object({ game: id, as: z.enum(PARTS).default("player") }), {
  limit: "uploadsAMinute",
  allow(user, input) {
    checkRoomForCampaign(user);
    if (adventuresOf(user.id) >= LIMITS.campaignsEach)
      stop("invalid", `One person can have at most ${LIMITS.campaignsEach} samples, those in the bin too.`);
    const game = gameNamed(input.game);
    return {
      user,
      game,
      adventure: game.adventure ?? stop("invalid", `${game.name} has no sample adventure.`),
    };
  },
  prepare: ({ adventure }) => drawMap(adventure.place.sketch, adventure.landmarks),
  store({ user, game, adventure }, map, { as: part }) {
    const campaignId = addCampaign(game, `${game.name} sample`, true);
    const understudy = addUnderstudy();
    const [gm, player] = part === "gm" ? [user, understudy] : [understudy, user];
    addMember(campaignId, gm.id, "gm");
    addMember(campaignId, player.id, "player");
    if (part === "gm") addInvite(campaignId, "player");
    const [asGm, asPlayer] = [enter(gm, campaignId), enter(player, campaignId)];
    const staging = {
      ...furnish(asGm, adventure, asPlayer.person, map),
      understudyId: understudy.id,
      played: [],
    };
    addGuide({ campaignId, userId: user.id, staging });
    open(asGm, asPlayer, adventure, staging, part);
    return { campaignId, sceneId: staging.sceneId };
  },
});

/** Where the computer is the GM, nobody else could ever run the campaign or delete it. */
export const takeOverAdventure = verb(z.object({ campaignId: id }), (user, { campaignId }) => {
  const before = enter(user, campaignId, "player");
  const understudy = understudyOf(before);
  if (understudy?.role !== "gm") stop("forbidden", "Only a sample that the computer runs can be taken over.");
  checkRoomForCampaign(user);
  db()
    .update(members)
    .set({ role: "player", removedAt: now() })
    .where(memberRow(campaignId, understudy.id))
    .run();
  db().update(members).set({ role: "gm" }).where(memberRow(campaignId, user.id)).run();
  addInvite(campaignId, "player");
  const scope = enter(user, campaignId);
  happen({ type: "roleChanged", scope, member: before.person, role: "gm" });
  reseat(before);
  restartTurnClocks(scope);
  return DONE;
});

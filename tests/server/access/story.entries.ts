import { setWaiting } from "@/lib/server/verbs/journal/cast";
import { addPicture } from "@/lib/server/verbs/journal/pictures";
import { writePost } from "@/lib/server/verbs/journal/write";
import { ok } from "../../support/server";
import { GM, MEMBERS, OWNER, PLAYERS } from "./fixture";

const scene = ({ sceneId }) => ({ sceneId });

function waitingForOther(f) {
  ok(setWaiting(f.gm, { sceneId: f.sceneId, waitFor: [f.people["other player"].id] }));
  return scene(f);
}

async function whisperedPicture(f) {
  const { key, markdown } = ok(await addPicture(f.player, { sceneId: f.sceneId, file: f.picture }));
  ok(writePost(f.player, { sceneId: f.sceneId, body: markdown, audience: "whisper" }));
  return { params: { sceneId: f.sceneId, picture: key } };
}

const draft = { body: "So far", sheetId: "", audience: "all", whisperTo: [], replyTo: null };

export const entries = {
  closeSceneAction: [OWNER, scene],
  followSceneAction: [MEMBERS, (f) => ({ ...scene(f), level: "mute" })],
  setCastAction: [OWNER, (f) => ({ ...scene(f), cast: [f.player.id] })],
  setWaitingAction: [OWNER, (f) => ({ ...scene(f), waitFor: [f.player.id] })],
  passInSceneAction: [["other player"], waitingForOther],
  nudgeAction: [[...OWNER, "spectator"], waitingForOther],
  withdrawPostAction: [OWNER, ({ postId }) => ({ postId })],
  setPostReadersAction: [OWNER, ({ postId }) => ({ postId, audience: "whisper" })],
  reactAction: [MEMBERS, ({ postId }) => ({ postId, reaction: "like" })],
  markAllReadAction: [MEMBERS, scene],
  markSeenAction: [MEMBERS, (f) => ({ ...scene(f), postIds: [f.postId] })],
  listMentionableAction: [PLAYERS, scene],
  readDraftAction: [PLAYERS, scene],
  saveDraftAction: [PLAYERS, (f) => ({ ...scene(f), revision: 0, draft })],
  addPictureAction: [PLAYERS, (f) => ({ ...scene(f), file: f.picture })],
  readLineUpAction: [GM, scene],
  startFightAction: [
    GM,
    (f) => ({ ...scene(f), party: [f.spare], foes: [f.campaign.sheet(null, "pokemon")] }),
  ],
  readSceneSheetsAction: [PLAYERS, scene],
  "GET /api/scenes/[sceneId]/posts": [MEMBERS, (f) => ({ params: scene(f) })],
  "GET /api/scenes/[sceneId]/pictures/[picture]": [OWNER, whisperedPicture],
  "GET /c/[campaignId]/chronicle/[form]": [
    MEMBERS,
    ({ campaignId }) => ({ params: { campaignId, form: "book" } }),
  ],
};

import { createToken, readAccount } from "@/lib/server/verbs/accounts/tokens";
import { sendCommand } from "@/lib/server/verbs/procedures/command";
import { commandFor } from "../../support/play";
import { ANYONE, GM, MEMBERS, PLAYERS, USERS } from "./fixture";

const endpoint = "https://fcm.googleapis.com/fcm/send/abc";
const keys = { p256dh: Buffer.alloc(65).toString("base64url"), auth: Buffer.alloc(16).toString("base64url") };

function api(path, body) {
  return (f, user) => {
    const headers = user ? { Authorization: `Bearer ${createToken(user, { name: "Bot" }).token}` } : {};
    return { params: { path: path(f).split("/") }, init: { headers, body: body && JSON.stringify(body) } };
  };
}

function waiting(f) {
  sendCommand(f.player, commandFor(f.campaign.look(f.player, f.procedureId), "End turn"));
  return { procedureId: f.procedureId, seat: f.seat };
}

export const entries = {
  createTokenAction: [USERS, () => ({ name: "Bot" })],
  revokeTokenAction: [
    ["player"],
    (f) => (createToken(f.player, { name: "Bot" }), { tokenId: readAccount(f.player, {}).tokens[0].id }),
  ],
  setWebhookAction: [GM, (f) => ({ campaignId: f.campaignId, url: "" })],
  setDiscordIdAction: [USERS, () => ({ discordId: "" })],
  subscribePushAction: [USERS, () => ({ endpoint, keys })],
  unsubscribePushAction: [USERS, () => ({ endpoint })],
  "GET /api/push": [USERS, () => ({})],
  "POST /api/push": [
    USERS,
    () => ({
      init: {
        body: JSON.stringify({ endpoint, keys }),
        headers: { Origin: "http://localhost", Host: "localhost", "Content-Length": "200" },
      },
    }),
  ],
  readForecastAction: [["player"], waiting],
  readOrdersAction: [["player"], waiting],
  leaveOrdersAction: [
    ["player"],
    (f) => ({ ...waiting(f), plan: { rounds: 2, orders: [{ who: "c1", steps: [{ type: "pass" }] }] } }),
  ],
  queueCommandAction: [["player"], (f) => ({ ...waiting(f), command: { type: "pass" } })],
  "GET /api/feeds/[token]/notices.atom": [ANYONE, (f) => ({ params: { token: f.feedToken } })],
  // Each operation of the API is a verb that has a row of its own as an action or a page.
  "GET /api/v1/[...path]": [MEMBERS, api((f) => `procedures/${f.procedureId}`)],
  "HEAD /api/v1/[...path]": [MEMBERS, api((f) => `procedures/${f.procedureId}`)],
  "POST /api/v1/[...path]": [PLAYERS, api((f) => `scenes/${f.sceneId}/posts`, { body: "Hello" })],
  "PUT /api/v1/[...path]": [GM, api((f) => `campaigns/${f.campaignId}/house-rules`, { options: {} })],
};

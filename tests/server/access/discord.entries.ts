import { vi } from "vitest";
import { noticeSettingsOf } from "@/lib/server/store/notice-settings";
import { setBotToken } from "@/lib/server/verbs/discord/bot";
import { tokenFor } from "../../support/discord";
import { GM, USERS } from "./fixture";

const token = tokenFor("100000000000000001");

// No bot runs here, so all that counts is whether a token is set.
vi.mock("@/lib/server/store/discord", async (original) => ({ ...(await original()), hasBot: () => true }));

export const entries = {
  setBotTokenAction: [GM, () => ({ token })],
  setClientSecretAction: [GM, (f) => (setBotToken(f.gm, { token }), { secret: "" })],
  makeLinkCodeAction: [USERS, () => ({})],
  unlinkDiscordAction: [USERS, () => ({})],
  retryDirectMessagesAction: [USERS, () => ({})],
  setNoticeSettingsAction: [USERS, (f) => noticeSettingsOf(f.gm.id)],
  untieChannelAction: [GM, ({ campaignId }) => ({ campaignId })],
  setMirroredAction: [GM, ({ sceneId }) => ({ sceneId, mirrored: false })],
  // Both only ever redirect. tests/browser/discord.spec.ts follows them.
  "GET /api/auth/discord": [[], () => ({})],
  "GET /api/auth/callback/discord": [[], () => ({})],
};

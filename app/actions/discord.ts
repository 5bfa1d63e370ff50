"use server";

import { setBotToken, setClientSecret } from "@/lib/server/verbs/discord/bot";
import { setMirrored, untieChannel } from "@/lib/server/verbs/discord/channel";
import { makeLinkCode, retryDirectMessages, unlinkDiscord } from "@/lib/server/verbs/discord/link";
import { setNoticeSettings } from "@/lib/server/verbs/notices/settings";
import { asUser, refreshing } from "./as-user";

export const setBotTokenAction = refreshing(setBotToken);
export const setClientSecretAction = refreshing(setClientSecret);
export const makeLinkCodeAction = asUser(makeLinkCode);
export const unlinkDiscordAction = refreshing(unlinkDiscord);
export const retryDirectMessagesAction = refreshing(retryDirectMessages);
export const setNoticeSettingsAction = refreshing(setNoticeSettings);
export const untieChannelAction = refreshing(untieChannel);
export const setMirroredAction = refreshing(setMirrored);

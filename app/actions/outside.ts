"use server";

import { createToken, revokeToken } from "@/lib/server/verbs/accounts/tokens";
import { setDiscordId, setWebhook } from "@/lib/server/verbs/notices/discord";
import { subscribePush, unsubscribePush } from "@/lib/server/verbs/notices/push";
import { asUser, refreshing } from "./as-user";

export const createTokenAction = refreshing(createToken);
export const revokeTokenAction = refreshing(revokeToken);
export const setWebhookAction = refreshing(setWebhook);
export const setDiscordIdAction = asUser(setDiscordId);
export const subscribePushAction = refreshing(subscribePush);
export const unsubscribePushAction = refreshing(unsubscribePush);

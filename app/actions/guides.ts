"use server";

import { createAdventure, takeOverAdventure } from "@/lib/server/verbs/guides/adventures";
import { hideGuide } from "@/lib/server/verbs/guides/read";
import { asUser, refreshing } from "./as-user";

export const createAdventureAction = asUser(createAdventure);
export const takeOverAdventureAction = refreshing(takeOverAdventure);
export const hideGuideAction = refreshing(hideGuide);

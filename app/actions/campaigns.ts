"use server";

import { createCampaign, createSample } from "@/lib/server/campaigns/create";
import { acceptInvite, createInvite, revokeInvite } from "@/lib/server/campaigns/invites";
import { removeMember, setAvailability, setRole } from "@/lib/server/campaigns/members";
import { performDeed } from "@/lib/server/campaigns/perform-deed";
import { setHouseRules, updateCampaign } from "@/lib/server/campaigns/settings";
import { dismissNotices } from "@/lib/server/inbox/read";
import { renewFeeds } from "@/lib/server/exports/feeds";
import { adjustBalance, reverseEntry } from "@/lib/server/ledger/adjust";
import { asUser, refreshing } from "./as-user";

export const createCampaignAction = asUser(createCampaign);
export const createSampleAction = asUser(createSample);
export const updateCampaignAction = refreshing(updateCampaign);
export const setHouseRulesAction = refreshing(setHouseRules);
export const createInviteAction = refreshing(createInvite);
export const revokeInviteAction = refreshing(revokeInvite);
export const acceptInviteAction = asUser(acceptInvite);
export const setRoleAction = refreshing(setRole);
export const removeMemberAction = asUser(removeMember);
export const setAvailabilityAction = refreshing(setAvailability);
export const performDeedAction = refreshing(performDeed);
export const dismissNoticesAction = refreshing(dismissNotices);
export const adjustBalanceAction = refreshing(adjustBalance);
export const reverseEntryAction = refreshing(reverseEntry);
export const renewFeedsAction = refreshing(renewFeeds);

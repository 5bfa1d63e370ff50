"use server";

import { deleteCampaign, restoreCampaign, restoreFromBin } from "@/lib/server/verbs/campaigns/bin";
import { createCampaign, createSample } from "@/lib/server/verbs/campaigns/create";
import {
  acceptInvite,
  createInvite,
  createPlaceLink,
  revokeInvite,
} from "@/lib/server/verbs/campaigns/invites";
import { removeMember, setAvailability, setBarred, setRole } from "@/lib/server/verbs/campaigns/members";
import { readGamePage } from "@/lib/server/verbs/campaigns/pages";
import { performDeed } from "@/lib/server/verbs/campaigns/perform-deed";
import { setHouseRules, updateCampaign } from "@/lib/server/verbs/campaigns/settings";
import { renewFeeds } from "@/lib/server/verbs/exports/feeds";
import { dismissNotices } from "@/lib/server/verbs/inbox/read";
import { adjustBalance, reverseEntry } from "@/lib/server/verbs/ledger/adjust";
import { asUser, refreshing } from "./as-user";

export const createCampaignAction = asUser(createCampaign);
export const createSampleAction = asUser(createSample);
export const updateCampaignAction = refreshing(updateCampaign);
export const setHouseRulesAction = refreshing(setHouseRules);
export const createInviteAction = refreshing(createInvite);
export const createPlaceLinkAction = refreshing(createPlaceLink);
export const revokeInviteAction = refreshing(revokeInvite);
export const acceptInviteAction = asUser(acceptInvite);
export const setBarredAction = refreshing(setBarred);
export const setRoleAction = refreshing(setRole);
export const removeMemberAction = asUser(removeMember);
export const setAvailabilityAction = refreshing(setAvailability);
export const performDeedAction = refreshing(performDeed);
export const dismissNoticesAction = refreshing(dismissNotices);
export const adjustBalanceAction = refreshing(adjustBalance);
export const reverseEntryAction = refreshing(reverseEntry);
export const renewFeedsAction = refreshing(renewFeeds);
export const deleteCampaignAction = asUser(deleteCampaign);
export const restoreCampaignAction = refreshing(restoreCampaign);
export const restoreFromBinAction = refreshing(restoreFromBin);
export const readGamePageAction = asUser(readGamePage);

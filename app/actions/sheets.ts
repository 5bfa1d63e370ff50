"use server";

import { createSheet, randomBuild } from "@/lib/server/verbs/sheets/create";
import { offerGift } from "@/lib/server/verbs/sheets/give";
import { pickableSheets } from "@/lib/server/verbs/sheets/list";
import {
  deleteSheet,
  reassignSheet,
  setSheetHidden,
  setSheetRetired,
} from "@/lib/server/verbs/sheets/manage";
import { setPortrait } from "@/lib/server/verbs/sheets/portraits";
import { approveSheet, returnSheet, submitSheet } from "@/lib/server/verbs/sheets/review";
import { reviveSheet } from "@/lib/server/verbs/sheets/revive";
import { saveSheet } from "@/lib/server/verbs/sheets/save";
import { asUser, refreshing } from "./as-user";

export const createSheetAction = asUser(createSheet);
export const randomBuildAction = asUser(randomBuild);
export const saveSheetAction = asUser(saveSheet);
export const submitSheetAction = refreshing(submitSheet);
export const approveSheetAction = refreshing(approveSheet);
export const returnSheetAction = refreshing(returnSheet);
export const setSheetHiddenAction = refreshing(setSheetHidden);
export const setSheetRetiredAction = refreshing(setSheetRetired);
export const reviveSheetAction = refreshing(reviveSheet);
export const reassignSheetAction = refreshing(reassignSheet);
export const deleteSheetAction = asUser(deleteSheet);
export const offerGiftAction = refreshing(offerGift);
export const setPortraitAction = refreshing(setPortrait);
export const pickableSheetsAction = asUser(pickableSheets);

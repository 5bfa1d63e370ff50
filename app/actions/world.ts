"use server";

import { approveTogether } from "@/lib/server/verbs/sheets/review";
import { deleteFight, saveFight, startPreparedFight } from "@/lib/server/verbs/world/fights";
import { fitFight } from "@/lib/server/verbs/world/fit";
import { giveKeepsake, removeKeepsake } from "@/lib/server/verbs/world/keepsakes";
import { completeLink, previewLink } from "@/lib/server/verbs/world/links";
import {
  addPin,
  deletePin,
  findPin,
  movePin,
  placeParty,
  setPagePicture,
} from "@/lib/server/verbs/world/maps";
import { addToTeam, createNpc, createOpponents, readOpponentKinds } from "@/lib/server/verbs/world/npcs";
import { createPage, deletePage, savePage } from "@/lib/server/verbs/world/pages";
import { addPassage, deletePassage, revealPassage, savePassage } from "@/lib/server/verbs/world/passages";
import { savePrivateNote } from "@/lib/server/verbs/world/private-notes";
import { completeQuest, markStep, saveQuest } from "@/lib/server/verbs/world/quests";
import { readWorld } from "@/lib/server/verbs/world/read";
import { revealNpc, revealPage } from "@/lib/server/verbs/world/reveal";
import { savePack } from "@/lib/server/verbs/world/save-pack";
import { moveDweller, stockPlace } from "@/lib/server/verbs/world/tables";
import { asUser, refreshing } from "./as-user";

export const readWorldAction = asUser(readWorld);
export const createPageAction = asUser(createPage);
export const savePageAction = refreshing(savePage);
export const deletePageAction = asUser(deletePage);
export const revealPageAction = refreshing(revealPage);
export const completeLinkAction = asUser(completeLink);
export const previewLinkAction = asUser(previewLink);
export const addPassageAction = refreshing(addPassage);
export const savePassageAction = refreshing(savePassage);
export const deletePassageAction = refreshing(deletePassage);
export const revealPassageAction = refreshing(revealPassage);
export const savePrivateNoteAction = refreshing(savePrivateNote);
export const setPagePictureAction = refreshing(setPagePicture);
export const addPinAction = refreshing(addPin);
export const movePinAction = refreshing(movePin);
export const findPinAction = refreshing(findPin);
export const deletePinAction = refreshing(deletePin);
export const placePartyAction = refreshing(placeParty);
export const saveQuestAction = refreshing(saveQuest);
export const markStepAction = refreshing(markStep);
export const completeQuestAction = refreshing(completeQuest);
export const giveKeepsakeAction = refreshing(giveKeepsake);
export const removeKeepsakeAction = refreshing(removeKeepsake);
export const stockPlaceAction = refreshing(stockPlace);
export const moveDwellerAction = refreshing(moveDweller);
export const readOpponentKindsAction = asUser(readOpponentKinds);
export const createOpponentsAction = refreshing(createOpponents);
export const createNpcAction = refreshing(createNpc);
export const addToTeamAction = refreshing(addToTeam);
export const revealNpcAction = refreshing(revealNpc);
export const saveFightAction = asUser(saveFight);
export const startPreparedFightAction = asUser(startPreparedFight);
export const deleteFightAction = refreshing(deleteFight);
export const fitFightAction = refreshing(fitFight);
export const savePackAction = asUser(savePack);
export const approveTogetherAction = refreshing(approveTogether);

import { approveTogether } from "../../verbs/sheets/review";
import { deleteFight, listFights, saveFight, startPreparedFight } from "../../verbs/world/fights";
import { fitFight } from "../../verbs/world/fit";
import { giveKeepsake, removeKeepsake } from "../../verbs/world/keepsakes";
import { completeLink, previewLink } from "../../verbs/world/links";
import { loadPack } from "../../verbs/world/load-pack";
import {
  addPin,
  deletePin,
  findPin,
  movePin,
  placeParty,
  readPagePictureData,
  setPagePicture,
} from "../../verbs/world/maps";
import { readWorldFiles } from "../../verbs/world/markdown";
import { addToTeam, createNpc, createOpponents, readOpponentKinds } from "../../verbs/world/npcs";
import { createPage, deletePage, restorePage, savePage } from "../../verbs/world/pages";
import { addPassage, deletePassage, revealPassage, savePassage } from "../../verbs/world/passages";
import { readPrivateNotes, savePrivateNote } from "../../verbs/world/private-notes";
import { completeQuest, markStep, saveQuest } from "../../verbs/world/quests";
import { readPage, readPreparation, readSheetLore, readWorld } from "../../verbs/world/read";
import { revealNpc, revealPage } from "../../verbs/world/reveal";
import { readPackable, savePack } from "../../verbs/world/save-pack";
import { moveDweller, stockPlace } from "../../verbs/world/tables";

/** The world and its opponents, by `operationId`. */
export const WORLD = {
  readWorld: [
    "GET /campaigns/{campaignId}/world",
    readWorld,
    "The pages that you know of, nested. A GM may look `as` a player",
  ],
  createPage: ["POST /campaigns/{campaignId}/world", createPage, "Make a page"],
  readPage: [
    "GET /pages/{pageId}",
    readPage,
    "A page, with its secrets, map, quest, table, fights and appearances",
  ],
  savePage: ["PUT /pages/{pageId}", savePage, "Edit, rename or move a page"],
  deletePage: ["POST /pages/{pageId}/delete", deletePage, "Put a page in the bin"],
  restorePage: ["POST /pages/{pageId}/restore", restorePage, "Take a page out of the bin"],
  revealPage: ["PUT /pages/{pageId}/audience", revealPage, "Show a page to all or to some, or hide it"],
  completeLink: ["GET /campaigns/{campaignId}/links", completeLink, "Names that a link can have"],
  previewLink: ["GET /campaigns/{campaignId}/preview", previewLink, "What a name or an id leads to"],
  addPassage: ["POST /secrets", addPassage, "Keep a secret beside a page or a sheet"],
  savePassage: ["PUT /secrets/{passageId}", savePassage, "Edit a secret"],
  deletePassage: ["POST /secrets/{passageId}/delete", deletePassage, "Delete a secret"],
  revealPassage: [
    "PUT /secrets/{passageId}/audience",
    revealPassage,
    "Show a secret to all or to some, or hide it",
  ],
  readPrivateNotes: ["GET /campaigns/{campaignId}/private-notes", readPrivateNotes, "Your own notes"],
  savePrivateNote: [
    "PUT /campaigns/{campaignId}/private-notes/{subjectId}",
    savePrivateNote,
    "Write your own note on a page, a sheet or the campaign",
  ],
  readPagePictureData: ["GET /pages/{pageId}/picture", readPagePictureData, "A page's picture, in base64"],
  setPagePicture: ["PUT /pages/{pageId}/picture", setPagePicture, "Set or remove a page's picture"],
  addPin: ["POST /pages/{pageId}/pins", addPin, "Pin a page on a map"],
  movePin: ["PUT /pins/{pinId}", movePin, "Move a pin"],
  findPin: ["PUT /pins/{pinId}/found", findPin, "Show a pin and its page, or hide the pin"],
  deletePin: ["POST /pins/{pinId}/delete", deletePin, "Remove a pin"],
  placeParty: ["PUT /pages/{pageId}/party", placeParty, "Mark where the party is"],
  saveQuest: ["PUT /pages/{pageId}/quest", saveQuest, "Set a quest's steps and reward"],
  markStep: ["POST /pages/{pageId}/quest/steps", markStep, "Tick, show or hide a step"],
  completeQuest: [
    "POST /pages/{pageId}/quest/complete",
    completeQuest,
    "Complete a quest, and pay its reward",
  ],
  readSheetLore: [
    "GET /sheets/{sheetId}/lore",
    readSheetLore,
    "A sheet's keepsakes, secrets and appearances",
  ],
  giveKeepsake: ["POST /sheets/{sheetId}/keepsakes", giveKeepsake, "Give a keepsake"],
  removeKeepsake: ["POST /keepsakes/{keepsakeId}/delete", removeKeepsake, "Take a keepsake away"],
  stockPlace: ["POST /pages/{pageId}/table", stockPlace, "Add to a place's encounter table, by name"],
  moveDweller: ["PUT /pages/{pageId}/table/{entryId}", moveDweller, "Change an entry's rarity, or remove it"],
  readOpponentKinds: [
    "GET /campaigns/{campaignId}/opponents",
    readOpponentKinds,
    "The kinds and strengths that opponents can have",
  ],
  createOpponents: [
    "POST /campaigns/{campaignId}/opponents",
    createOpponents,
    "Make opponents by kind and strength",
  ],
  createNpc: [
    "POST /campaigns/{campaignId}/npcs",
    createNpc,
    "Make an NPC from a name, with a team if you like",
  ],
  addToTeam: ["POST /sheets/{sheetId}/team", addToTeam, "Add to an NPC's team"],
  revealNpc: ["POST /sheets/{sheetId}/reveal", revealNpc, "Show an NPC, and tell the players"],
  readPreparation: ["GET /campaigns/{campaignId}/teams", readPreparation, "The party's teams and the NPCs'"],
  listFights: ["GET /campaigns/{campaignId}/fights", listFights, "Prepared fights"],
  saveFight: ["POST /campaigns/{campaignId}/fights", saveFight, "Save a fight on a page or a scene"],
  startPreparedFight: ["POST /fights/{fightId}/start", startPreparedFight, "Start a prepared fight"],
  deleteFight: ["POST /fights/{fightId}/delete", deleteFight, "Delete a prepared fight"],
  fitFight: ["POST /campaigns/{campaignId}/fit", fitFight, "Make a fight easy, fair or hard"],
  readPackable: ["GET /campaigns/{campaignId}/pack", readPackable, "What can go into a pack"],
  savePack: ["POST /campaigns/{campaignId}/pack", savePack, "Make a pack"],
  loadPack: ["PUT /campaigns/{campaignId}/pack", loadPack, "Load a pack"],
  readWorldFiles: [
    "GET /campaigns/{campaignId}/world/files",
    readWorldFiles,
    "The world as linked Markdown files",
  ],
  approveTogether: ["POST /approvals", approveTogether, "Approve a character and its monsters together"],
} as const;

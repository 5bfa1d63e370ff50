import type { Refusal } from "@/lib/rules/core/refusal";
import { createCampaign, createSample } from "../../verbs/campaigns/create";
import { createAdventure, takeOverAdventure } from "../../verbs/guides/adventures";
import { acceptInvite, createInvite } from "../../verbs/campaigns/invites";
import { readOverview } from "../../verbs/campaigns/overview";
import { readGamePage } from "../../verbs/campaigns/pages";
import { performDeed } from "../../verbs/campaigns/perform-deed";
import { listCampaigns, readCampaign, readRulebook } from "../../verbs/campaigns/read";
import { setHouseRules } from "../../verbs/campaigns/settings";
import { readInbox } from "../../verbs/inbox/read";
import { listScenes } from "../../verbs/journal/list";
import { readScene } from "../../verbs/journal/read";
import { readRollLog } from "../../verbs/journal/roll-log";
import { createScene } from "../../verbs/journal/scenes";
import { search } from "../../verbs/journal/search";
import { editPost, writePost } from "../../verbs/journal/write";
import { adjustBalance, reverseEntry } from "../../verbs/ledger/adjust";
import { readLedger } from "../../verbs/ledger/read";
import { listBattles, readBattleSetup, startBattle } from "../../verbs/procedures/battles";
import { sendChat } from "../../verbs/procedures/chat";
import { sendCommand } from "../../verbs/procedures/command";
import { leaveOrders, readOrders } from "../../verbs/procedures/orders";
import { queueCommand, readForecast } from "../../verbs/procedures/queue";
import { readEarlierLog, readProcedure } from "../../verbs/procedures/read";
import { undoSteps } from "../../verbs/procedures/undo";
import { createSheet, randomBuild } from "../../verbs/sheets/create";
import { listSheets } from "../../verbs/sheets/list";
import { readSheet } from "../../verbs/sheets/read";
import { approveSheet, returnSheet, submitSheet } from "../../verbs/sheets/review";
import { saveSheet } from "../../verbs/sheets/save";
import type { Verb } from "../../verbs/verb";
import { STORY } from "./story";
import { WORLD } from "./world";

export interface Operation {
  operationId: string;
  method: string;
  /** Under /api/v1. Each `{name}` fills that part of the input. */
  path: string;
  summary: string;
  run: Verb<never, unknown>;
}

/** By `operationId`. Programs know these names, so they stay even if a function is renamed. */
const TABLE = {
  readInbox: ["GET /inbox", readInbox, "What waits for you, most urgent first, and your unread notices"],
  listCampaigns: ["GET /campaigns", listCampaigns, "Your campaigns"],
  createCampaign: ["POST /campaigns", createCampaign, "Start a campaign"],
  createSample: ["POST /samples", createSample, "Make a sample campaign with a battle ready"],
  createAdventure: [
    "POST /adventures",
    createAdventure,
    "Make a sample adventure, with the computer as its GM or its player",
  ],
  takeOverAdventure: [
    "POST /campaigns/{campaignId}/take-over",
    takeOverAdventure,
    "Become the GM of a sample that the computer runs",
  ],
  acceptInvite: ["POST /invites/{token}/accept", acceptInvite, "Join a campaign"],
  readCampaign: ["GET /campaigns/{campaignId}", readCampaign, "A campaign, its members and its house rules"],
  readOverview: [
    "GET /campaigns/{campaignId}/overview",
    readOverview,
    "The dashboard: approvals, open procedures, dates",
  ],
  readRulebook: ["GET /campaigns/{campaignId}/rules", readRulebook, "The rules reference"],
  setHouseRules: ["PUT /campaigns/{campaignId}/house-rules", setHouseRules, "Change house rules"],
  createInvite: ["POST /campaigns/{campaignId}/invites", createInvite, "Make an invite"],
  readGamePage: [
    "GET /campaigns/{campaignId}/pages/{page}",
    readGamePage,
    "The data of one of the game's own pages",
  ],
  performDeed: [
    "POST /campaigns/{campaignId}/deeds/{deed}",
    performDeed,
    "Do one of the game's deeds: a wager, a challenge, a purchase",
  ],
  search: ["GET /campaigns/{campaignId}/search", search, "Search all that you may see"],
  listSheets: ["GET /campaigns/{campaignId}/sheets", listSheets, "Sheets"],
  createSheet: ["POST /campaigns/{campaignId}/sheets", createSheet, "Start a draft"],
  readSheet: ["GET /sheets/{sheetId}", readSheet, "A sheet, with its problems and balances"],
  randomBuild: ["GET /sheets/{sheetId}/random-build", randomBuild, "Data for a legal random build"],
  saveSheet: [
    "PUT /sheets/{sheetId}",
    saveSheet,
    "Save a sheet. If `theirs` comes back, someone else saved first",
  ],
  submitSheet: ["POST /sheets/{sheetId}/submit", submitSheet, "Submit a sheet"],
  approveSheet: ["POST /sheets/{sheetId}/approve", approveSheet, "Approve a sheet"],
  returnSheet: ["POST /sheets/{sheetId}/return", returnSheet, "Return a sheet with a comment"],
  listBattles: ["GET /campaigns/{campaignId}/battles", listBattles, "Running and finished battles"],
  readBattleSetup: [
    "GET /campaigns/{campaignId}/battle-setup",
    readBattleSetup,
    "A default layout, placements, and who can fight",
  ],
  startBattle: ["POST /campaigns/{campaignId}/battles", startBattle, "Start a battle"],
  readProcedure: [
    "GET /procedures/{procedureId}",
    readProcedure,
    "Your view, choices and log of a battle, wager, challenge, vote or request",
  ],
  readEarlierLog: ["GET /procedures/{procedureId}/log", readEarlierLog, "The log before a step"],
  sendCommand: ["POST /procedures/{procedureId}/commands", sendCommand, "Make a choice"],
  readForecast: [
    "GET /procedures/{procedureId}/seats/{seat}/forecast",
    readForecast,
    "What you could queue for your next turn",
  ],
  queueCommand: [
    "PUT /procedures/{procedureId}/seats/{seat}/queue",
    queueCommand,
    "Queue your next action, or with null take it back",
  ],
  readOrders: [
    "GET /procedures/{procedureId}/seats/{seat}/orders",
    readOrders,
    "What standing orders can be built from",
  ],
  leaveOrders: [
    "PUT /procedures/{procedureId}/seats/{seat}/orders",
    leaveOrders,
    "Leave standing orders, or with null take them back",
  ],
  undoSteps: ["POST /procedures/{procedureId}/undo", undoSteps, "Undo from a step on"],
  sendChat: ["POST /procedures/{procedureId}/chat", sendChat, "Chat, with any dice in it"],
  listScenes: ["GET /campaigns/{campaignId}/scenes", listScenes, "Scenes or notes pages"],
  createScene: ["POST /campaigns/{campaignId}/scenes", createScene, "Start a scene or a notes page"],
  readScene: ["GET /scenes/{sceneId}", readScene, "A page of a scene's posts"],
  writePost: ["POST /scenes/{sceneId}/posts", writePost, "Post, with any dice in it"],
  editPost: ["PUT /posts/{postId}", editPost, "Edit a post"],
  ...STORY,
  ...WORLD,
  readRollLog: ["GET /campaigns/{campaignId}/rolls", readRollLog, "The roll log"],
  readLedger: ["GET /campaigns/{campaignId}/ledger", readLedger, "Balances and their entries"],
  adjustBalance: ["POST /campaigns/{campaignId}/ledger", adjustBalance, "Award or correct"],
  reverseEntry: ["POST /ledger/{entryId}/reverse", reverseEntry, "Reverse an entry"],
} as const satisfies Record<string, readonly [route: string, run: Verb<never, unknown>, summary: string]>;

/** What each operation answers. `npm run api:generate` writes this type out as answers.json. */
export type Answers = {
  [Id in keyof typeof TABLE]: Exclude<Awaited<ReturnType<(typeof TABLE)[Id][1]>>, Refusal>;
};

/** The API is the pages' own server functions under other names. */
export const OPERATIONS: Operation[] = Object.entries(TABLE).map(([operationId, [route, run, summary]]) => {
  const [method = "", path = ""] = route.split(" ");
  return { operationId, method, path, run, summary };
});

export function findOperation(
  method: string,
  segments: string[],
): { operation: Operation; named: Record<string, string> } | undefined {
  for (const operation of OPERATIONS) {
    const parts = operation.path.split("/").slice(1);
    const fits =
      parts.length === segments.length &&
      parts.every((part, index) => part.startsWith("{") || part === segments[index]);
    if (operation.method !== method || !fits) continue;
    const named = parts.flatMap((part, index) =>
      part.startsWith("{") ? [[part.slice(1, -1), segments[index]]] : [],
    );
    return { operation, named: Object.fromEntries(named) };
  }
}

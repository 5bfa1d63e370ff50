import { createCampaign, createSample } from "../../verbs/campaigns/create";
import { acceptInvite, createInvite } from "../../verbs/campaigns/invites";
import { readOverview } from "../../verbs/campaigns/overview";
import { readGamePage } from "../../verbs/campaigns/pages";
import { performDeed } from "../../verbs/campaigns/perform-deed";
import { listCampaigns, readCampaign, readRulebook } from "../../verbs/campaigns/read";
import { setHouseRules } from "../../verbs/campaigns/settings";
import { readInbox } from "../../verbs/inbox/read";
import { listScenes, readScene } from "../../verbs/journal/read";
import { readRollLog } from "../../verbs/journal/roll-log";
import { createScene } from "../../verbs/journal/scenes";
import { search } from "../../verbs/journal/search";
import { editPost, writePost } from "../../verbs/journal/write";
import { adjustBalance, reverseEntry } from "../../verbs/ledger/adjust";
import { readLedger } from "../../verbs/ledger/read";
import { listBattles, readBattleSetup, startBattle } from "../../verbs/procedures/battles";
import { sendChat } from "../../verbs/procedures/chat";
import { sendCommand } from "../../verbs/procedures/command";
import { queueCommand, readForecast } from "../../verbs/procedures/queue";
import { readEarlierLog, readProcedure } from "../../verbs/procedures/read";
import { undoSteps } from "../../verbs/procedures/undo";
import { createSheet, randomBuild } from "../../verbs/sheets/create";
import { listSheets } from "../../verbs/sheets/list";
import { readSheet } from "../../verbs/sheets/read";
import { approveSheet, returnSheet, submitSheet } from "../../verbs/sheets/review";
import { saveSheet } from "../../verbs/sheets/save";
import type { Verb } from "../../verbs/verb";

export interface Operation {
  method: string;
  /** Under /api/v1. Each `{name}` fills that part of the input. */
  path: string;
  summary: string;
  run: Verb<never, unknown>;
}

const TABLE: [string, Verb<never, unknown>, string][] = [
  ["GET /inbox", readInbox, "What waits for you, most urgent first, and your unread notices"],
  ["GET /campaigns", listCampaigns, "Your campaigns"],
  ["POST /campaigns", createCampaign, "Start a campaign"],
  ["POST /samples", createSample, "Make a sample campaign with a battle ready"],
  ["POST /invites/{token}/accept", acceptInvite, "Join a campaign"],
  ["GET /campaigns/{campaignId}", readCampaign, "A campaign, its members and its house rules"],
  ["GET /campaigns/{campaignId}/overview", readOverview, "The dashboard: approvals, open procedures, dates"],
  ["GET /campaigns/{campaignId}/rules", readRulebook, "The rules reference"],
  ["PUT /campaigns/{campaignId}/house-rules", setHouseRules, "Change house rules"],
  ["POST /campaigns/{campaignId}/invites", createInvite, "Make an invite"],
  ["GET /campaigns/{campaignId}/pages/{page}", readGamePage, "The data of one of the game's own pages"],
  [
    "POST /campaigns/{campaignId}/deeds/{deed}",
    performDeed,
    "Do one of the game's deeds: a wager, a challenge, a purchase",
  ],
  ["GET /campaigns/{campaignId}/search", search, "Search all that you may see"],
  ["GET /campaigns/{campaignId}/sheets", listSheets, "Sheets"],
  ["POST /campaigns/{campaignId}/sheets", createSheet, "Start a draft"],
  ["GET /sheets/{sheetId}", readSheet, "A sheet, with its problems and balances"],
  ["GET /sheets/{sheetId}/random-build", randomBuild, "Data for a legal random build"],
  ["PUT /sheets/{sheetId}", saveSheet, "Save a sheet. If `theirs` comes back, someone else saved first"],
  ["POST /sheets/{sheetId}/submit", submitSheet, "Submit a sheet"],
  ["POST /sheets/{sheetId}/approve", approveSheet, "Approve a sheet"],
  ["POST /sheets/{sheetId}/return", returnSheet, "Return a sheet with a comment"],
  ["GET /campaigns/{campaignId}/battles", listBattles, "Running and finished battles"],
  [
    "GET /campaigns/{campaignId}/battle-setup",
    readBattleSetup,
    "A default layout, placements, and who can fight",
  ],
  ["POST /campaigns/{campaignId}/battles", startBattle, "Start a battle"],
  [
    "GET /procedures/{procedureId}",
    readProcedure,
    "Your view, choices and log of a battle, wager, challenge, vote or request",
  ],
  ["GET /procedures/{procedureId}/log", readEarlierLog, "The log before a step"],
  ["POST /procedures/{procedureId}/commands", sendCommand, "Make a choice"],
  [
    "GET /procedures/{procedureId}/seats/{seat}/forecast",
    readForecast,
    "What you could queue for your next turn",
  ],
  [
    "PUT /procedures/{procedureId}/seats/{seat}/queue",
    queueCommand,
    "Queue your next action, or with null take it back",
  ],
  ["POST /procedures/{procedureId}/undo", undoSteps, "Undo from a step on"],
  ["POST /procedures/{procedureId}/chat", sendChat, "Chat, with any dice in it"],
  ["GET /campaigns/{campaignId}/scenes", listScenes, "Scenes or notes pages"],
  ["POST /campaigns/{campaignId}/scenes", createScene, "Start a scene or a notes page"],
  ["GET /scenes/{sceneId}", readScene, "A page of a scene's posts"],
  ["POST /scenes/{sceneId}/posts", writePost, "Post, with any dice in it"],
  ["PUT /posts/{postId}", editPost, "Edit a post"],
  ["GET /campaigns/{campaignId}/rolls", readRollLog, "The roll log"],
  ["GET /campaigns/{campaignId}/ledger", readLedger, "Balances and their entries"],
  ["POST /campaigns/{campaignId}/ledger", adjustBalance, "Award or correct"],
  ["POST /ledger/{entryId}/reverse", reverseEntry, "Reverse an entry"],
];

/** The API is the pages' own server functions under other names. */
export const OPERATIONS: Operation[] = TABLE.map(([route, run, summary]) => {
  const [method = "", path = ""] = route.split(" ");
  return { method, path, run, summary };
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

import { saveFight } from "@/lib/server/verbs/world/fights";
import { giveKeepsake } from "@/lib/server/verbs/world/keepsakes";
import { createNpc, createOpponents } from "@/lib/server/verbs/world/npcs";
import { savePage } from "@/lib/server/verbs/world/pages";
import { saveQuest } from "@/lib/server/verbs/world/quests";
import { savePack } from "@/lib/server/verbs/world/save-pack";
import { stockPlace } from "@/lib/server/verbs/world/tables";
import { ok } from "../../support/server";
import { worldTools } from "../../support/world";
import { GM, MEMBERS, PLAYERS } from "./fixture";

const tools = (f) => worldTools(f.campaign);
const campaign = ({ campaignId }) => ({ campaignId });
const shown = (f, type = "place") => ({ pageId: tools(f).page("Town", { type, audience: "all" }) });
const secret = (f) => ({ passageId: tools(f).secret(shown(f).pageId, "A trap.") });
const npc = (f) => ({ sheetId: ok(createNpc(f.gm, { ...campaign(f), name: "Brock" })).sheetId });
const setup = (f) =>
  tools(f).setup(ok(createOpponents(f.gm, { ...campaign(f), kinds: "Magikarp 1" })).sheetIds);
const fight = (f) => ok(saveFight(f.gm, { ...campaign(f), on: shown(f).pageId, setup: setup(f) }));
const SPOT = { x: 1, y: 2 };

async function map(f) {
  const page = shown(f);
  await tools(f).picture(page.pageId);
  return page;
}

async function pin(f) {
  const { pageId } = await map(f);
  return { pinId: tools(f).pin(pageId, pageId), ...SPOT };
}

function quest(f) {
  const page = shown(f, "quest");
  ok(saveQuest(f.gm, { ...page, steps: [{ text: "Go" }] }));
  return page;
}

export const entries = {
  "/c/[campaignId]/world": [MEMBERS, (f) => ({ params: campaign(f) })],
  "/c/[campaignId]/world/[pageId]": [MEMBERS, (f) => ({ params: { ...campaign(f), ...shown(f) } })],
  "/c/[campaignId]/world/new": [PLAYERS, (f) => ({ params: campaign(f) })],
  "/c/[campaignId]/world/notes": [MEMBERS, (f) => ({ params: campaign(f) })],
  "/c/[campaignId]/world/packs": [GM, (f) => ({ params: campaign(f) })],
  "GET /c/[campaignId]/world/download": [MEMBERS, (f) => ({ params: campaign(f) })],
  "GET /api/page-pictures/[pageId]": [MEMBERS, async (f) => ({ params: await map(f) })],
  "POST /api/packs/[campaignId]": [
    GM,
    (f) => {
      const body = JSON.stringify(ok(savePack(f.gm, { ...campaign(f), pageIds: [shown(f).pageId] })));
      const headers = { Origin: "http://localhost", Host: "localhost", "Content-Length": body.length };
      return { params: campaign(f), init: { body, headers } };
    },
  ],

  readWorldAction: [MEMBERS, campaign],
  createPageAction: [PLAYERS, (f) => ({ ...campaign(f), title: "Town" })],
  savePageAction: [
    PLAYERS,
    (f) => {
      const page = shown(f);
      ok(savePage(f.gm, { ...page, locked: false }));
      return { ...page, body: "Quiet." };
    },
  ],
  deletePageAction: [GM, (f) => shown(f)],
  revealPageAction: [GM, (f) => ({ ...shown(f), audience: [] })],
  completeLinkAction: [MEMBERS, campaign],
  previewLinkAction: [MEMBERS, (f) => ({ ...campaign(f), target: shown(f).pageId })],
  addPassageAction: [GM, (f) => ({ subjectId: shown(f).pageId, body: "A trap." })],
  savePassageAction: [GM, (f) => ({ ...secret(f), body: "A pit." })],
  deletePassageAction: [GM, secret],
  revealPassageAction: [GM, (f) => ({ ...secret(f), audience: "all" })],
  savePrivateNoteAction: [MEMBERS, (f) => ({ ...campaign(f), subjectId: shown(f).pageId, body: "Mine." })],
  setPagePictureAction: [GM, (f) => ({ ...shown(f), file: f.picture })],
  addPinAction: [GM, async (f) => ({ ...(await map(f)), ...SPOT, title: "Cave" })],
  movePinAction: [GM, pin],
  findPinAction: [GM, pin],
  deletePinAction: [GM, pin],
  placePartyAction: [GM, async (f) => ({ ...(await map(f)), at: SPOT })],
  saveQuestAction: [GM, (f) => ({ ...quest(f), steps: [] })],
  markStepAction: [GM, (f) => ({ ...quest(f), step: 0, done: true })],
  completeQuestAction: [GM, quest],
  giveKeepsakeAction: [GM, (f) => ({ sheetId: f.trainer, name: "A badge" })],
  removeKeepsakeAction: [GM, (f) => ok(giveKeepsake(f.gm, { sheetId: f.trainer, name: "A badge" }))],
  stockPlaceAction: [GM, (f) => ({ ...shown(f), names: "Pidgey" })],
  moveDwellerAction: [
    GM,
    (f) => {
      const page = shown(f);
      ok(stockPlace(f.gm, { ...page, names: "Pidgey" }));
      return {
        ...page,
        entryId: tools(f).read(f.gm, page.pageId).table.common[0].id,
        from: "common",
        to: null,
      };
    },
  ],
  readOpponentKindsAction: [GM, campaign],
  createOpponentsAction: [GM, (f) => ({ ...campaign(f), kinds: "Pidgey" })],
  createNpcAction: [GM, (f) => ({ ...campaign(f), name: "Brock" })],
  addToTeamAction: [GM, (f) => ({ ...npc(f), kinds: "Onix" })],
  revealNpcAction: [GM, npc],
  saveFightAction: [GM, (f) => ({ ...campaign(f), on: f.sceneId, setup: setup(f) })],
  startPreparedFightAction: [GM, fight],
  deleteFightAction: [GM, fight],
  fitFightAction: [GM, (f) => ({ ...campaign(f), setup: setup(f), difficulty: "easy" })],
  savePackAction: [GM, (f) => ({ ...campaign(f), pageIds: [shown(f).pageId] })],
  approveTogetherAction: [GM, (f) => ({ sheets: [f.submitted] })],
};

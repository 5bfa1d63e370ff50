import { setPublished } from "@/lib/server/verbs/publish/links";
import { ANYONE, GM, MEMBERS, PLAYERS } from "./fixture";

const paste = ({ campaignId }) => ({ campaignId, text: "Name: Wren\nGoal: See the sea" });
const battle = (f) => ({ kind: "battle", subjectId: f.procedureId });

function shared(f) {
  const { path } = setPublished(f.gm, { ...battle(f), published: true });
  return { params: { token: path.split("/").at(-1), sheetId: f.mine } };
}

export const entries = {
  copySheetAction: [MEMBERS, (f) => ({ sheetId: f.trainer })],
  copyProcedureAction: [MEMBERS, ({ procedureId }) => ({ procedureId })],
  previewPasteAction: [PLAYERS, paste],
  savePasteAction: [PLAYERS, paste],
  readLinkAction: [GM, battle],
  setPublishedAction: [GM, (f) => ({ ...battle(f), published: true })],
  "/c/[campaignId]/sheets/paste": [PLAYERS, ({ campaignId }) => ({ params: { campaignId } })],
  "/shared/[token]": [ANYONE, shared],
  "GET /api/shared/[token]": [ANYONE, shared],
  "HEAD /api/shared/[token]": [ANYONE, shared],
  "GET /api/shared/[token]/portraits/[sheetId]": [ANYONE, shared],
};

import { addSeat } from "@/lib/server/verbs/table/seats";
import { ok } from "../../support/server";
import { seatCode, tableView } from "../../support/guests";
import { followGm } from "@/lib/server/verbs/table/showing";
import { ANYONE, GM } from "./fixture";

const campaign = ({ campaignId }) => ({ campaignId });
const seat = (f) => ({ ...campaign(f), ...ok(addSeat(f.gm, { ...campaign(f), name: "Bo" })) });

function view(f) {
  const code = tableView(f.campaign);
  ok(followGm(f.gm, { ...campaign(f), kind: "battle", id: f.procedureId }));
  return { code };
}

export const entries = {
  "/seat": [ANYONE, () => ({})],
  "/table": [ANYONE, () => ({})],
  "/c/[campaignId]/table": [GM, (f) => ({ params: campaign(f) })],
  "GET /api/table/[code]": [ANYONE, (f) => ({ params: view(f) })],
  "GET /api/table/[code]/picture": [ANYONE, (f) => ({ params: view(f) })],
  "GET /api/table/[code]/portraits/[sheetId]": [
    ANYONE,
    (f) => ({ params: { ...view(f), sheetId: f.trainer } }),
  ],

  addSeatAction: [GM, (f) => ({ ...campaign(f), name: "Bo" })],
  makeSeatCodeAction: [GM, seat],
  endPhoneAction: [GM, seat],
  passDeviceAction: [GM, (f) => ({ ...campaign(f), to: seat(f).userId })],
  joinSeatAction: [ANYONE, (f) => ({ code: seatCode(f.campaign, seat(f).userId) })],
  setTableViewAction: [GM, (f) => ({ ...campaign(f), on: true })],
  followGmAction: [GM, (f) => ({ ...campaign(f), kind: "battle", id: f.procedureId })],
};

import { borrower } from "@/lib/server/store/guests";
import { signedInUser } from "@/lib/server/store/users";
import { joinSeat, makeSeatCode } from "@/lib/server/verbs/table/phones";
import { readTableSetup } from "@/lib/server/verbs/table/read";
import { addSeat } from "@/lib/server/verbs/table/seats";
import { setTableView } from "@/lib/server/verbs/table/showing";
import { ok } from "./hall-tools";

/** A new seat, as the user who holds the GM's device. */
export function seatAt({ id: campaignId, gm }, name) {
  return borrower(gm, ok(addSeat(gm, { campaignId, name })).userId);
}

export const seatCode = ({ id: campaignId, gm }, userId) => ok(makeSeatCode(gm, { campaignId, userId })).code;

/** Joins by a code. Gives a function that says who the phone is signed in as now. */
export function phoneFor(campaign, userId, code = seatCode(campaign, userId)) {
  const [id, epoch] = ok(joinSeat({ code })).subject.split(".");
  return () => signedInUser(id, Number(epoch));
}

/** Starts a table view, and gives its code. */
export function tableView({ id: campaignId, gm }) {
  ok(setTableView(gm, { campaignId, on: true }));
  return ok(readTableSetup(gm, { campaignId })).view.code;
}

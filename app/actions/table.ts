"use server";

import { redirect } from "next/navigation";
import { isRefusal, type Refusal } from "@/lib/rules/core/refusal";
import { lendSession, startGuestSession } from "@/lib/server/host/session";
import { endPhone, joinSeat, makeSeatCode } from "@/lib/server/verbs/table/phones";
import { addSeat, mayPassDevice } from "@/lib/server/verbs/table/seats";
import { followGm, setTableView } from "@/lib/server/verbs/table/showing";
import { asUser, refreshing } from "./as-user";

export const addSeatAction = refreshing(addSeat);
export const makeSeatCodeAction = asUser(makeSeatCode);
export const endPhoneAction = refreshing(endPhone);
export const setTableViewAction = refreshing(setTableView);
export const followGmAction = asUser(followGm);

export const passDeviceAction = refreshing(async (user, input: Parameters<typeof mayPassDevice>[1]) => {
  const passed = mayPassDevice(user, input);
  if (!isRefusal(passed)) await lendSession(passed.guestId);
  return passed;
});

export async function joinSeatAction(input: { code: string }): Promise<Refusal> {
  const joined = joinSeat(input);
  if (isRefusal(joined)) return joined;
  await startGuestSession(joined.subject);
  redirect(joined.path);
}

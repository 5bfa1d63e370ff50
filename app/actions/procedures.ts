"use server";

import { giveWay } from "@/lib/server/core/pace";
import { startBattle } from "@/lib/server/verbs/procedures/battles";
import { sendChat } from "@/lib/server/verbs/procedures/chat";
import { sendCommand } from "@/lib/server/verbs/procedures/command";
import { setComputerSeats, suggestCommand } from "@/lib/server/verbs/procedures/computer";
import { leaveOrders, readOrders } from "@/lib/server/verbs/procedures/orders";
import { prepareOdds, startSparring } from "@/lib/server/verbs/procedures/practice";
import { queueCommand, readForecast } from "@/lib/server/verbs/procedures/queue";
import { readEarlierLog, readOffer } from "@/lib/server/verbs/procedures/read";
import { readReplayFrame } from "@/lib/server/verbs/procedures/replay";
import { askTakeBack, declineTakeBack, undoSteps } from "@/lib/server/verbs/procedures/undo";
import { asUser } from "./as-user";

// None of these redraws the page: the live stream carries the new view.
export const startBattleAction = asUser(startBattle);
export const sendCommandAction = asUser(async (user, input: Parameters<typeof sendCommand>[1]) => {
  const result = sendCommand(user, input);
  // Everyone's live update goes out before Next sets about writing the answer, which nobody is watching for.
  await giveWay();
  return result;
});
export const sendChatAction = asUser(sendChat);
export const undoStepsAction = asUser(undoSteps);
export const askTakeBackAction = asUser(askTakeBack);
export const declineTakeBackAction = asUser(declineTakeBack);
export const setComputerSeatsAction = asUser(setComputerSeats);
export const suggestCommandAction = asUser(suggestCommand);
export const readEarlierLogAction = asUser(readEarlierLog);
export const readReplayFrameAction = asUser(readReplayFrame);
export const startSparringAction = asUser(startSparring);
export const prepareOddsAction = asUser(prepareOdds);
export const readForecastAction = asUser(readForecast);
export const queueCommandAction = asUser(queueCommand);
export const readOfferAction = asUser(readOffer);
export const readOrdersAction = asUser(readOrders);
export const leaveOrdersAction = asUser(leaveOrders);

// All that random play takes from the server.
export { restoreFromBin } from "@/lib/server/verbs/campaigns/bin";
export { addMember } from "@/lib/server/store/members";
export { removeMember, setAvailability, setRole } from "@/lib/server/verbs/campaigns/members";
export { readOverview } from "@/lib/server/verbs/campaigns/overview";
export { db } from "@/lib/server/core/hall";
export { log } from "@/lib/server/core/log";
export { readInbox } from "@/lib/server/verbs/inbox/read";
export { adjustBalance } from "@/lib/server/verbs/ledger/adjust";
export { readLedger } from "@/lib/server/verbs/ledger/read";
export { sendCommand } from "@/lib/server/verbs/procedures/command";
export { readProcedure } from "@/lib/server/verbs/procedures/read";
export { undoSteps } from "@/lib/server/verbs/procedures/undo";
export { createSheet, randomBuild } from "@/lib/server/verbs/sheets/create";
export { offerGift } from "@/lib/server/verbs/sheets/give";
export {
  deleteSheet,
  reassignSheet,
  setSheetHidden,
  setSheetRetired,
} from "@/lib/server/verbs/sheets/manage";
export { approveSheet, returnSheet, submitSheet } from "@/lib/server/verbs/sheets/review";
export { saveSheet } from "@/lib/server/verbs/sheets/save";

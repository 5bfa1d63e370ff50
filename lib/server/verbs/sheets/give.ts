import * as z from "zod";
import { GIFT } from "@/lib/rules/play/gift";
import { id, newId } from "../../core/ids";
import { startProcedure } from "../../engine/commit";
import { openSheet } from "../../store/sheets";
import { verb } from "../verb";

/** Asks the GM to approve a gift: one of the sheet's items, or with none the monster itself. */
export const offerGift = verb(
  z.object({ sheetId: id, item: z.string().max(500).nullable(), toId: id }),
  (user, gift) => {
    const { scope } = openSheet(user, gift.sheetId, "control");
    const procedureId = newId();
    startProcedure(scope, { id: procedureId, kind: GIFT, setup: { ...gift, by: user.id } });
    return { procedureId };
  },
);

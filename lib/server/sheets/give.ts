import * as z from "zod";
import { GIFT } from "@/lib/rules/play/gift";
import { id, newId } from "../core/ids";
import { verb } from "../core/verb";
import { startProcedure } from "../procedures/start";
import { openSheet } from "./store";

/** Asks the GM to approve a gift: one of the sheet's items, or with none the monster itself. */
export const offerGift = verb(
  z.object({ sheetId: id, item: z.string().max(500).nullable(), toId: id }),
  (user, gift) => {
    const { access } = openSheet(user, gift.sheetId, "control");
    const procedureId = newId();
    startProcedure(access, { id: procedureId, kind: GIFT, setup: { ...gift, by: user.id } });
    return { procedureId };
  },
);

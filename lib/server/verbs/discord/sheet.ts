import * as z from "zod";
import { gameText } from "@/lib/rules/registry";
import { render } from "@/lib/rules/text/rows";
import { sheetRows } from "@/lib/rules/text/write";
import { id } from "../../core/ids";
import { stop } from "../../core/refused";
import { openSheet } from "../../store/sheets";
import { sheetBar } from "../publish/links";
import { cardOf, ONLOOKER } from "../publish/read";
import { query } from "../verb";

/** A sheet for a channel: what its public link would show, whoever asks. */
export const copyPublicSheet = query(z.object({ sheetId: id }), (user, { sheetId }) => {
  const { scope, row } = openSheet(user, sheetId);
  if (sheetBar(row))
    stop(
      "invalid",
      "This sheet is hidden or not yet approved, so it can't be shared. Leave out “share” to see it yourself.",
    );
  const card = cardOf({ ...scope, person: ONLOOKER }, row);
  return { parts: render(sheetRows(scope.game, gameText(scope.game.id), card), "discord") };
});

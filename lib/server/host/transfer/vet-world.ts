import * as z from "zod";
import type { Game } from "@/lib/rules/core/game";
import { questSchema } from "@/lib/rules/world/quest";
import type { Row, TableName } from "../../store/tables";
import { audience, spot } from "../../verbs/world/fields";
import { damaged } from "./format";

const page = z.object({
  shownTo: z.array(z.string()),
  party: spot.nullable(),
  quest: questSchema.nullable(),
});

/** The world's columns that hold JSON. */
export function vetWorldRow(game: Game, name: TableName, row: Row): void {
  if (name === "pages" && !page.safeParse(row).success) damaged("a page can't be read");
  if (name === "passages" && !audience.safeParse(row.audience).success) damaged("a secret can't be read");
  if (name === "fights" && !game.battle.setup.safeParse(row.setup).success)
    damaged("a prepared fight can't be read");
}

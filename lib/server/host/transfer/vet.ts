import * as z from "zod";
import type { Game } from "@/lib/rules/core/game";
import { checkRecord, recordKindOf, type StoredRecord } from "@/lib/rules/core/record";
import { proceduresOf } from "@/lib/rules/play/procedures";
import type { ProcedureRow } from "../../store/procedures";
import { dataOf, type SheetRow } from "../../store/sheets";
import type { Row, TableName } from "../../store/tables";
import { damaged, fromNewerRelease } from "./format";
import { vetWorldRow } from "./vet-world";

function vetRecord(game: Game, row: StoredRecord): void {
  const kind = recordKindOf(game.records, row);
  if (!kind || row.version > kind.version) fromNewerRelease();
  const checked = checkRecord([kind], row);
  if ("problem" in checked) damaged(checked.problem);
}

function vetSheet(game: Game, row: SheetRow): void {
  const kind = game.sheetKinds.find(({ id }) => id === row.kind);
  if (!kind || row.version > kind.version) fromNewerRelease();
  if (row.deletedAt === null && !kind.schema.safeParse(dataOf(kind, row)).success)
    damaged(`the sheet “${row.name}” can't be read`);
}

function vetProcedure(game: Game, row: ProcedureRow): void {
  const rules = proceduresOf(game).find(({ id }) => id === row.kind);
  if (!rules || row.state.version > rules.version) fromNewerRelease();
}

const texts = z.array(z.string());
const postShape = z.object({
  whisperTo: texts,
  mentions: z.array(z.object({ name: z.string(), people: texts })),
  card: z
    .union([
      z.object({ type: z.literal("encounter"), foes: texts, note: z.string() }),
      z.object({
        type: z.literal("recap"),
        title: z.string(),
        result: z.string(),
        blows: texts,
        rewards: texts,
      }),
      z.object({ type: z.string().refine((type) => type !== "encounter" && type !== "recap") }),
    ])
    .nullable(),
});

/** Holds what a checked row says against its game, as play would. */
export function vetRow(game: Game, name: TableName, row: Row): void {
  if (name === "records") vetRecord(game, row as Row & StoredRecord);
  if (name === "posts" && !postShape.safeParse(row).success) damaged("one of its posts can't be read");
  if (name === "scenes" && !texts.safeParse(row.cast).success) damaged("a scene's cast can't be read");
  if (name === "sheets") vetSheet(game, row as SheetRow);
  if (name === "procedures") vetProcedure(game, row as ProcedureRow);
  vetWorldRow(game, name, row);
  if ("image" in row && (row.image as Buffer).toString("latin1", 8, 12) !== "WEBP")
    damaged(
      `${name === "backdrops" ? "a backdrop" : name === "postPictures" ? "a post's picture" : "a portrait"} isn't a picture`,
    );
}

/** Adds up the ledger as it goes by. The balances come after it. */
export function bookkeeper(): (name: TableName, row: Row) => void {
  const sums = new Map<string, number>();
  return (name, { currency, from, to, account, amount }) => {
    const sumOf = (whose: unknown): number => sums.get(`${currency} ${whose}`) ?? 0;
    if (name === "balances" && sumOf(account) !== amount) damaged("a balance doesn't match its ledger");
    if (name !== "ledger") return;
    sums.set(`${currency} ${from}`, sumOf(from) - Number(amount));
    sums.set(`${currency} ${to}`, sumOf(to) + Number(amount));
  };
}

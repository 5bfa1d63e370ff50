import { stringify } from "csv-stringify/sync";
import * as z from "zod";
import { id } from "../../core/ids";
import { found } from "../../core/refused";
import { factsOf } from "../../engine/facts";
import { asPerson, enter } from "../../store/scope";
import { query } from "../verb";

/** Text that a spreadsheet would run as a formula gets an apostrophe in front. Numbers stay numbers. */
export function toCsv(rows: (string | number)[][]): string {
  const inert = (text: string): string => (/^[\t\r\n]|^\s*[=+\-@＝＋－＠]/.test(text) ? `'${text}` : text);
  return stringify(rows, {
    bom: true,
    record_delimiter: "windows",
    quoted_string: true,
    cast: { string: inert },
  });
}

export const readReport = query(z.object({ campaignId: id, report: id }), (user, input) => {
  const scope = enter(user, input.campaignId);
  const report = found(scope.game.reports?.find((each) => each.id === input.report));
  return { name: report.id, csv: toCsv(report.rows(asPerson(scope.person), factsOf(scope))) };
});

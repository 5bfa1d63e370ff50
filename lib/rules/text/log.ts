import type { BattleView } from "../core/battle/types";
import type { Roll } from "../core/dice";
import type { Line } from "../core/procedure";
import type { Narration } from "../core/story";
import type { GameText } from "./format";
import type { Row } from "./rows";

/** A row of a log, as one viewer has it. */
export interface LoggedStep {
  n: number;
  kind: "step" | "undo" | "chat" | "note";
  by: string | null;
  struck: boolean;
  text: string;
  lines: Line[];
  rolls: Roll[];
  narration?: Narration[];
}

export interface LogRow extends Row {
  step: number;
  /** 0 before the first. A step that ends one round and opens the next has rows in both. */
  round: number;
}

export function rollRow({ purpose, label, faces, sides, total, typed, secret }: Roll): Row {
  const marks = `${typed ? " (typed in)" : ""}${secret ? " (secret)" : ""}`;
  const sum = total === undefined ? "" : ` = ${total}`;
  const dice = total === undefined ? ` (${faces.length}d${sides})` : "";
  return {
    style: "aside",
    text: `${label ? `${label}, ` : ""}${purpose}${dice}: ${faces.join(", ")}${sum}${marks}`,
  };
}

function lineRows({ text, heading, dice = [], detail = [] }: Line, arithmetic: boolean): Row[] {
  if (heading) return [{ style: "heading", text }];
  const asides = [
    ...dice.map(({ label, faces }) => `${label}: ${faces.join(", ")}`),
    ...(arithmetic ? detail : []),
  ];
  return [{ text }, ...asides.map((aside): Row => ({ style: "aside", text: aside }))];
}

function stepRows({ kind, by, text, lines, rolls, narration = [] }: LoggedStep, arithmetic: boolean): Row[] {
  if (kind === "chat") return [{ label: by ?? "Someone", text }, ...rolls.map(rollRow)];
  const drawn = lines.some((line) => line.dice?.length);
  const told = narration.map((each): Row => ({ label: each.by ?? "Narrator", text: each.text }));
  const rows = [...told, ...lines.flatMap((line) => lineRows(line, arithmetic))];
  const thrown = rolls.filter((roll) => !drawn || roll.secret).map(rollRow);
  // The dice belong to the turn that threw them, not to the round that it opens.
  const end = rows.findIndex(({ style }, index) => index > 0 && style === "heading");
  const all = rows.toSpliced(end < 0 ? rows.length : end, 0, ...thrown);
  return text && (kind !== "step" || all.length > 0) ? [{ style: "aside", text }, ...all] : all;
}

/** What happened, less what was undone. */
export function logRows(steps: LoggedStep[], { chat = false, arithmetic = false } = {}): LogRow[] {
  let round = 0;
  return steps
    .filter(({ kind, struck }) => !struck && kind !== "undo" && (chat || kind !== "chat"))
    .flatMap((step) =>
      stepRows(step, arithmetic).map((row) => {
        if (row.style === "heading") round = Number(/^Round (\d+)$/.exec(row.text)?.[1] ?? round);
        return { ...row, step: step.n, round };
      }),
    );
}

/** Everyone that the viewer knows of, side by side, and whose turn it is. */
export function statusRows(title: string, view: BattleView, text: GameText): Row[] {
  const sides = view.sides.flatMap((side): Row[] => [
    { label: side.name, text: "" },
    ...view.tokens
      .filter((token) => token.side === side.id)
      .map(({ id, name, out }): Row => {
        const words = [...text.status(view, id), out && "out"].filter(Boolean);
        return { style: "bullet", label: name, text: words.join(" · ") };
      }),
  ]);
  const order = view.order.flatMap(({ id }) => view.tokens.find((token) => token.id === id)?.name ?? []);
  const fighting = view.phase === "fight";
  const facts = {
    Order: fighting ? order.join(", ") : "",
    Next: view.waitingOn.map(({ prompt }) => prompt).join("; "),
    Result: view.result?.text ?? "",
  };
  return [
    { style: "heading", text: view.round > 0 ? `${title}, round ${view.round}` : title },
    ...sides,
    ...Object.entries(facts).flatMap(([label, said]) => (said ? { label, text: said } : [])),
  ];
}

import * as z from "zod";
import type { BattleView } from "@/lib/rules/core/battle/types";
import { gameText } from "@/lib/rules/registry";
import { logRows, statusRows } from "@/lib/rules/text/log";
import { FORMATS, render, type Row } from "@/lib/rules/text/rows";
import { sheetRows } from "@/lib/rules/text/write";
import { id } from "../../core/ids";
import { accepted } from "../../core/refused";
import { latestSnapshot, type Snapshot } from "../../engine/snapshot";
import { openProcedure } from "../../store/procedures";
import { enter } from "../../store/scope";
import { seatView } from "../procedures/read";
import { readSheet } from "../sheets/read";
import { query } from "../verb";

// Text is made from what the viewer's own page is sent, so it can't hold more than they may know.

const format = z.enum(FORMATS).default("plain");

export const copySheet = query(z.object({ sheetId: id, format }), (user, { sheetId, format }) => {
  const read = accepted(readSheet(user, { sheetId }));
  const { game } = enter(user, read.campaignId);
  const balances = Object.fromEntries(read.balances.map(({ currency, amount }) => [currency, amount]));
  return { parts: render(sheetRows(game, gameText(game.id), { ...read, balances }), format) };
});

function statusText({ can, title, view, brief, outcome }: Snapshot, gameId: string): Row[] {
  if (can.board) return statusRows(title, view as BattleView, gameText(gameId));
  return [
    { style: "heading", text: title },
    ...brief.map((text) => ({ text })),
    ...(outcome ? [{ label: "Result", text: outcome }] : []),
  ];
}

export const copyProcedure = query(
  z.object({
    procedureId: id,
    as: seatView,
    format,
    what: z.enum(["turn", "round", "log", "status"]).default("log"),
    /** The latest, if absent. */
    round: z.int().optional(),
    step: z.int().optional(),
    chat: z.boolean().default(false),
    arithmetic: z.boolean().default(false),
  }),
  (user, input) => {
    const { scope, row } = openProcedure(user, input.procedureId);
    const snapshot = latestSnapshot(scope, row, { reader: "page", as: input.as, from: 1 });
    const log = logRows(snapshot.log, input);
    const played = new Set(snapshot.log.flatMap(({ kind, n }) => (kind === "step" ? n : [])));
    const told = log.filter(({ step, style }) => played.has(step) && !style);
    const rounds = [...new Set(log.map((each) => each.round))];
    // A round that has only just opened has nothing to post yet.
    const round = rounds.find((each) => each === input.round) ?? told.at(-1)?.round ?? 0;
    const turns = told.filter((each, index) => each.round === round && each.step !== told[index - 1]?.step);
    const step =
      (turns.find((each) => each.step === input.step) ?? turns.at(-1) ?? told.at(-1))?.step ?? null;
    const rows = {
      turn: () => log.filter((each) => each.step === step),
      round: () => log.filter((each) => each.round === round),
      log: (): Row[] => [{ style: "heading", text: row.title }, ...log],
      status: () => statusText(snapshot, scope.game.id),
    }[input.what]();
    return {
      parts: render(rows, input.format),
      rounds,
      round,
      turns: turns.map((each) => ({ step: each.step, text: each.text })),
      step,
    };
  },
);

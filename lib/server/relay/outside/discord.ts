import { hears, type GameEvent } from "@/lib/rules/core/procedure";
import type { Happening } from "../../engine/happenings";
import { rulesOf, type ProcedureRow } from "../../store/procedures";
import type { Scope } from "../../store/scope";
import type { Wait } from "../../store/waits";
import type { News } from "../news/item";
import { callsToAct } from "./calls";
import { enqueueDiscord, hasWebhook } from "./enqueue";

const SPECTATOR = { seats: [], gm: false };

/** Queues for the campaign's channel what a spectator may see. */
export function tellDiscord(happening: Happening, news: News[]): void {
  for (const { scope, to, text, path } of news)
    if (to === "table") enqueueDiscord(scope, [{ text }], { path });
  switch (happening.type) {
    case "webhookConnected": {
      const { scope } = happening;
      return enqueueDiscord(scope, [{ text: `This channel now follows “${scope.campaign.name}”.` }]);
    }
    case "stepCommitted":
      return tellStep(happening.scope, happening.row, happening.events);
    case "stepsUndone": {
      const { scope, row, text } = happening;
      return enqueueDiscord(scope, row.private ? [] : [{ text: `${row.title}: ${text}` }]);
    }
    case "waitsChanged":
      return tellTurns(happening.scope, happening.row, happening.begun);
  }
}

function tellStep(scope: Scope, row: ProcedureRow, events: GameEvent[]): void {
  if (row.private || !hasWebhook(scope)) return;
  const rules = rulesOf(scope, row.kind);
  const lines = events.filter((event) => hears(SPECTATOR, event)).map((event) => rules.describe(event));
  enqueueDiscord(
    scope,
    lines.map(({ text, heading }) => ({ heading, text: heading ? `${row.title}: ${text}` : text })),
  );
}

function tellTurns(scope: Scope, row: ProcedureRow, begun: Wait[]): void {
  if (row.private) return;
  for (const { wait, people, path, about } of callsToAct(scope, row, begun)) {
    const who = row.state.seats.find((seat) => seat.id === wait.seat)?.name ?? "the GM";
    const text = `“${row.title}” waits for ${who}: ${wait.prompt}`;
    enqueueDiscord(scope, [{ text }], { mention: people, path, about });
  }
}

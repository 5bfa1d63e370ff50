import { hears, type GameEvent } from "@/lib/rules/core/procedure";
import type { Happening } from "../../engine/happenings";
import { refereesOf } from "../../store/parts";
import { rulesOf, type ProcedureRow } from "../../store/procedures";
import type { Scope } from "../../store/scope";
import type { News } from "../news/item";
import { storyCalls } from "../news/story";
import { callsToAct, callTo, type Call } from "./calls";
import { enqueueDiscord, hasWebhook } from "./enqueue";

const SPECTATOR = { seats: [], gm: false };

/** Queues for the campaign's channel what a spectator may see. */
export function tellDiscord(happening: Happening, news: News[]): void {
  // The bot's card is news enough of a start.
  const carded = happening.type === "procedureStarted" && !hasWebhook(happening.scope);
  for (const { scope, to, text, path } of news)
    if (to === "table" && !carded) enqueueDiscord(scope, [{ text }], { path });
  if ("scene" in happening)
    for (const { aloud, people, path } of storyCalls(happening))
      if (aloud) enqueueDiscord(happening.scope, [{ text: aloud }], { mention: people, path });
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
    case "partsChanged":
      return callsToAct(happening).forEach((call) => mention(call));
    case "deadlineNear":
      return mention(callTo(happening.scope, happening.row, happening.wait), "Time is running out. ");
    case "deadlineMissed": {
      const { scope, row, wait } = happening;
      const call = callTo(scope, row, wait);
      return mention(
        { ...call, people: [...call.people, ...refereesOf(scope, row.state)] },
        "The deadline has passed. ",
      );
    }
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

/** It is dropped if the decision is answered before it goes out. */
function mention({ scope, row, wait, people, path, about }: Call, warning = ""): void {
  if (row.private) return;
  const who = row.state.seats.find((seat) => seat.id === wait.seat)?.name ?? "the GM";
  const text = `${warning}“${row.title}” waits for ${who}: ${wait.prompt}`;
  enqueueDiscord(scope, [{ text }], { mention: people, path, about });
}

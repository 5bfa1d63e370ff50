import { hears, type GameEvent } from "@/lib/rules/core/procedure";
import type { Scope } from "../campaigns/access";
import { playersFor, refereesOf } from "../procedures/standing";
import { rulesOf, type ProcedureRow } from "../procedures/store";
import type { Wait } from "../procedures/waits";
import { enqueueDiscord, enqueuePush, hasWebhook } from "./enqueue";

const SPECTATOR = { seats: [], gm: false };

export function relayStep(scope: Scope, row: ProcedureRow, events: GameEvent[]): void {
  if (row.private || !hasWebhook(scope)) return;
  const rules = rulesOf(scope, row.kind);
  const lines = events.filter((event) => hears(SPECTATOR, event)).map((event) => rules.describe(event));
  enqueueDiscord(
    scope,
    lines.map(({ text, heading }) => ({ heading, text: heading ? `${row.title}: ${text}` : text })),
  );
}

/** Tells whoever really has to act now, once for each seat. */
export function callToAct(scope: Scope, row: ProcedureRow, waits: Wait[]): void {
  if (row.sparrerId) return;
  for (const wait of new Map(
    waits.filter(({ computer }) => !computer).map((each) => [each.seat, each]),
  ).values()) {
    const { procedureId, decision, userId, prompt } = wait;
    const people = userId ? playersFor(scope, userId) : refereesOf(scope, row.state);
    const [path, about] = [`p/${procedureId}`, { procedureId, decision }];
    enqueuePush(scope, people, `${row.title}: ${prompt}`, path, about);
    const who = row.state.seats.find((seat) => seat.id === wait.seat)?.name ?? "the GM";
    if (!row.private)
      enqueueDiscord(scope, [{ text: `“${row.title}” waits for ${who}: ${prompt}` }], {
        mention: people,
        path,
        about,
      });
  }
}

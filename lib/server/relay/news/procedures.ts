import type { CampaignHappening } from "../../engine/happenings";
import { playersFor, refereesOf } from "../../store/parts";
import { rulesOf } from "../../store/procedures";
import { gmIds, type Scope } from "../../store/scope";
import type { Wait } from "../../store/waits";
import type { NewsItem } from "./item";

function waitedFor(scope: Scope, wait: Wait): string[] {
  return wait.userId ? playersFor(scope, wait.userId) : gmIds(scope);
}

export function newsOfProcedures(happening: CampaignHappening): NewsItem[] | undefined {
  const { scope } = happening;
  switch (happening.type) {
    case "procedureStarted":
    case "procedureEnded": {
      const { row } = happening;
      if (row.private || !rulesOf(scope, row.kind).board) return [];
      const text =
        happening.type === "procedureStarted"
          ? `${rulesOf(scope, row.kind).label} set up: ${row.title}`
          : `${row.title}: ${row.outcome}`;
      return [["table", text, `p/${row.id}`]];
    }
    case "deadlineNear": {
      const { row, wait } = happening;
      return [
        [waitedFor(scope, wait), `Time is running out in “${row.title}”: ${wait.prompt}.`, `p/${row.id}`],
      ];
    }
    case "deadlineMissed": {
      const { row, wait } = happening;
      const who = row.state.seats.find((seat) => seat.id === wait.seat)?.name ?? "The GM";
      const text = `${who}'s time ran out in “${row.title}”: ${wait.prompt}.`;
      return [[[...gmIds(scope), ...waitedFor(scope, wait)], text, `p/${row.id}`]];
    }
    case "computerStopped": {
      const { row, why } = happening;
      const hosts = row.sparrerId ? [row.sparrerId] : refereesOf(scope, row.state);
      return [[hosts, `“${row.title}” needs you. ${why}`, `p/${row.id}`]];
    }
    case "queuedActionDropped": {
      const { row, userId, label, why } = happening;
      return [[[userId], `Your queued “${label}” in “${row.title}” wasn't played. ${why}`, `p/${row.id}`]];
    }
  }
}

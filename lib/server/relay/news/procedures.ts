import type { CampaignHappening } from "../../engine/happenings";
import { answerersOf, playersFor, refereesOf } from "../../store/parts";
import { allOpenRows, rulesOf, stateOf } from "../../store/procedures";
import { gmIds } from "../../store/scope";
import type { NewsItem } from "./item";
import { resultNotices } from "./results";

export function newsOfProcedures(happening: CampaignHappening): NewsItem[] | undefined {
  const { scope } = happening;
  switch (happening.type) {
    case "procedureStarted":
    case "procedureEnded": {
      const { row } = happening;
      if (row.private || !rulesOf(scope, row.kind).board) return [];
      const path = `p/${row.id}`;
      if (happening.type === "procedureStarted")
        return [["table", `${rulesOf(scope, row.kind).label} set up: ${row.title}`, path]];
      return [
        ["table", `${row.title}: ${row.outcome}`, path],
        ...resultNotices(scope, row, happening.payments),
      ];
    }
    case "procedureLapsed": {
      const { row } = happening;
      const holders = row.state.seats.flatMap(({ holder }) => holder ?? []);
      return [[row.private ? holders : "table", `“${row.title}” is closed. ${row.outcome}`, `p/${row.id}`]];
    }
    case "sealedChoiceDropped": {
      const { row, seat, readied } = happening;
      const holder = row.state.seats.find(({ id }) => id === seat)?.holder ?? null;
      // table.sealed: the referees aren't told what a player who has left had readied.
      const people = holder ? playersFor(scope, holder) : refereesOf(scope, row.state);
      const what = readied ? "what you had readied. Ready it again" : "your sealed choice. Choose again";
      return [[people, `An undo in “${row.title}” dropped ${what}.`, `p/${row.id}`, readied]];
    }
    case "takeBackAnswered": {
      const { row, askerId, granted } = happening;
      return [
        [
          [askerId],
          `Your take-back in “${row.title}” was ${granted ? "granted" : "turned down"}.`,
          `p/${row.id}`,
        ],
      ];
    }
    case "campaignImported":
      // table.sealed: the file doesn't say who had such a choice, so all who may have had one are told.
      return allOpenRows(scope).flatMap((row): NewsItem[] => {
        if (row.sparrerId || !rulesOf(scope, row.kind).turns?.underWay(stateOf(scope, row))) return [];
        const holders = row.state.seats.flatMap(({ holder }) => holder ?? []);
        const text = `“${row.title}” has moved here. If you had queued, readied or sealed a choice in it, or left standing orders, check it: secret choices aren't carried over.`;
        return [[holders, text, `p/${row.id}`, true]];
      });
    case "deadlineNear": {
      const { row, wait } = happening;
      return [
        [
          answerersOf(scope, row.state, wait.userId),
          `Time is running out in “${row.title}”: ${wait.prompt}.`,
          `p/${row.id}`,
        ],
      ];
    }
    case "deadlineMissed": {
      const { row, wait } = happening;
      const who = row.state.seats.find((seat) => seat.id === wait.seat)?.name ?? "The GM";
      const text = `${who}'s time ran out in “${row.title}”: ${wait.prompt}.`;
      return [[[...gmIds(scope), ...answerersOf(scope, row.state, wait.userId)], text, `p/${row.id}`]];
    }
    case "computerStopped": {
      const { row, why } = happening;
      const hosts = row.sparrerId ? [row.sparrerId] : refereesOf(scope, row.state);
      return [[hosts, `“${row.title}” needs you. ${why}`, `p/${row.id}`]];
    }
    case "ordersStopped": {
      const { row, userId, why } = happening;
      return [[[userId], `Your standing orders in “${row.title}” have stopped. ${why}`, `p/${row.id}`, true]];
    }
    case "queuedActionDropped": {
      const { row, userId, label, why } = happening;
      return [
        [[userId], `Your queued “${label}” in “${row.title}” wasn't played. ${why}`, `p/${row.id}`, true],
      ];
    }
  }
}

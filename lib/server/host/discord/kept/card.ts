import { MessageFlags } from "discord-api-types/v10";
import type { BattleView } from "@/lib/rules/core/battle/types";
import { latestSnapshot } from "../../../engine/snapshot";
import { doorButton } from "../../../relay/outside/doors";
import type { ProcedureRow } from "../../../store/procedures";
import type { Scope } from "../../../store/scope";
import { ONLOOKER } from "../../../verbs/publish/read";
import { rowsOf } from "../reply";
import { latestRows, waitingLines } from "../turn/matter";
import { compose, fit, linesOf, say, siteLink } from "../words";
import { boardPicture } from "./board";
import type { Wanted } from "./wanted";

const LATEST_LINES = 6;

/** A procedure's one message. It is made from a spectator's snapshot, and from nothing else. */
export function cardFor(scope: Scope, row: ProcedureRow): Wanted {
  const snapshot = latestSnapshot({ ...scope, person: ONLOOKER }, row);
  const { title, outcome, can, brief, waiting } = snapshot;
  const view = can.board ? (snapshot.view as BattleView) : undefined;
  const result = outcome ?? view?.result?.text;
  const content = compose(
    [
      `### ${say(title, 150)}${view?.round ? `, round ${view.round}` : ""}`,
      ...fit(
        brief.map((line) => say(line)),
        600,
      ),
    ],
    fit(linesOf(latestRows(snapshot, LATEST_LINES)).toReversed(), 900).toReversed(),
    [
      ...(result ? [`🏁 **${say(result, 200)}**`] : []),
      ...fit(waitingLines(waiting), 500),
      ...siteLink("Open on the site", `/c/${row.campaignId}/p/${row.id}`),
    ],
  );
  const button = doorButton({ to: "procedure", id: row.id }, can.turns ? "Take my turn" : "My choices");
  return {
    body: {
      content,
      components: outcome === null ? rowsOf([button]) : [],
      flags: MessageFlags.SuppressEmbeds,
    },
    picture: view && boardPicture(scope, view),
  };
}

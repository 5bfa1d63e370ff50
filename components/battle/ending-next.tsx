import { History } from "lucide-react";
import type { ReactNode } from "react";
import { GameSlot } from "@/components/games/game-slot";
import { Late } from "@/components/ui/late";
import type { BattleEnding, BattleView, Token } from "@/lib/rules/core/battle/types";
import type { Snapshot } from "@/lib/server/engine/snapshot";
import { useCampaign } from "../campaign/context";
import { ButtonLink } from "../ui/button";
import { Portrait } from "../ui/portrait";
import type { Parent } from "./top-bar";

const MOST_SHEETS = 3;

interface Props {
  snapshot: Snapshot;
  view: BattleView;
  ending: BattleEnding;
  own: Token[];
  parent?: Parent | null;
}

/** The ways on from a closed battle. Until then, what is left to do is among its choices. */
export function NextSteps({ snapshot, view, ending: { spoils, onward }, own, parent }: Props): ReactNode {
  const { href, gm, me, hasComputer } = useCampaign();
  // A stand-in plays the seat, but the sheet isn't theirs to spend from.
  const changed = own
    .filter(({ seat }) => view.seats.some(({ id, holder }) => id === seat && holder === me.id))
    .filter(({ id }) => spoils?.some(({ who }) => who === id))
    .slice(0, MOST_SHEETS);
  const onwardPage = onward?.page && { path: `/g/${onward.page.id}`, label: onward.page.label };
  const back = parent?.path.startsWith("journal/")
    ? { path: `/${parent.path}`, label: "Back to the scene" }
    : (onwardPage ?? { path: "", label: "Back to the campaign" });
  return (
    <nav aria-label="What next" className="sticky bottom-0 space-y-2 border-t bg-surface p-2">
      {onward && changed.length > 0 && <p className="text-center text-xs text-muted">{onward.advice}</p>}
      <div className="flex flex-wrap justify-center gap-2 *:grow @xl:*:grow-0">
        {changed.map(({ id, sheetId, name }) => (
          <ButtonLink key={id} tone="primary" href={`${href}/sheets/${sheetId}`}>
            <Portrait sheetId={sheetId} size={24} /> <span className="truncate">{name}&apos;s sheet</span>
          </ButtonLink>
        ))}
        <Late>
          <GameSlot slot="onward" props={{ view, procedureId: snapshot.id }} />
        </Late>
        <ButtonLink href={`${href}/p/${snapshot.id}/replay`}>
          <History size={16} aria-hidden /> Replay
        </ButtonLink>
        {gm && <ButtonLink href={`${href}/battles/new`}>New {snapshot.label.toLowerCase()}</ButtonLink>}
        {!gm && view.practice && hasComputer && own.length > 0 && (
          <ButtonLink href={`${href}/battles`}>Spar again</ButtonLink>
        )}
        <ButtonLink tone={changed.length > 0 ? "plain" : "primary"} href={href + back.path}>
          {back.label}
        </ButtonLink>
      </div>
    </nav>
  );
}

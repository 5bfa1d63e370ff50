import clsx from "clsx";
import { ArrowDown, ArrowUp } from "lucide-react";
import type { ReactNode } from "react";
import type { BattleEnding, BattleView, Spoil, Token } from "@/lib/rules/core/battle/types";
import { Badge } from "../ui/badge";
import { Portrait } from "../ui/portrait";
import { sideColour } from "./sides";

const TONES = { gain: "good", loss: "bad", plain: "plain" } as const;

function captionOf({ practice, phase, waitingOn }: BattleView, spoils: Spoil[] | null): string {
  if (practice) return "Practice: nothing lasts";
  if (spoils === null) return "Confirmed: the log and the sheets have the rest";
  if (spoils.length === 0) return "No sheet changes";
  if (phase !== "over") return "Gained and lost";
  return waitingOn.some(({ clock }) => clock?.routine) ? "Once it is confirmed" : "Once the GM confirms";
}

function Combatant({ token, spoils }: { token: BattleEnding["cast"][number]; spoils: Spoil[] }): ReactNode {
  return (
    <li aria-label={token.name} className="flex items-center gap-2.5">
      <Portrait
        sheetId={token.sheetId}
        form={token.form}
        size={40}
        className={clsx(token.out && "opacity-60 grayscale")}
      />
      <div className="flex-1 space-y-0.5">
        <p className="text-sm leading-tight font-bold">
          {token.name}{" "}
          {token.out && <span className="text-xs font-medium text-muted">{token.gone ? "left" : "out"}</span>}
        </p>
        <p className="flex flex-wrap gap-1 empty:hidden">
          {spoils.map(({ tone, text }, index) => (
            <Badge key={index} tone={TONES[tone]}>
              {tone === "gain" && <ArrowUp size={12} aria-hidden />}
              {tone === "loss" && <ArrowDown size={12} aria-hidden />}
              {text}
            </Badge>
          ))}
        </p>
        <p className="text-xs text-muted empty:hidden">
          {spoils.flatMap(({ detail }) => detail ?? []).join(" ")}
        </p>
      </div>
    </li>
  );
}

interface Props {
  view: BattleView;
  ending: BattleEnding;
  own: Token[];
}

/** Side by side, the viewer's own first and then the winners. */
export function Spoils({ view, ending: { cast, spoils }, own }: Props): ReactNode {
  const rank = (side: string): number =>
    own.some((token) => token.side === side) ? 0 : side === view.result?.winner ? 1 : 2;
  const general = (spoils ?? []).filter(({ who }) => !cast.some(({ id }) => id === who));
  return (
    <>
      <h3 className="eyebrow text-center">{captionOf(view, spoils)}</h3>
      <div className="grid items-start gap-2 @xl:grid-cols-2">
        {view.sides
          .toSorted((a, b) => rank(a.id) - rank(b.id))
          .map((side) => (
            <div
              key={side.id}
              style={{ borderLeftColor: sideColour(view, side.id) }}
              className="space-y-1.5 rounded-xl border border-l-4 bg-surface p-2.5 shadow-xs"
            >
              <h4 className="text-xs font-semibold text-muted">
                {side.name}
                {side.id === view.result?.winner && " · won"}
              </h4>
              <ul className="space-y-2">
                {cast
                  .filter((token) => token.side === side.id)
                  .map((token) => (
                    <Combatant
                      key={token.id}
                      token={token}
                      spoils={spoils?.filter(({ who }) => who === token.id) ?? []}
                    />
                  ))}
              </ul>
            </div>
          ))}
      </div>
      {general.map(({ text }, index) => (
        <p key={index} className="text-center text-sm font-medium">
          {text}
        </p>
      ))}
    </>
  );
}

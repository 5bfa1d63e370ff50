import clsx from "clsx";
import { CloudRain, Handshake, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import type { BattleResult, BattleView, Token } from "@/lib/rules/core/battle/types";
import { plural } from "@/lib/rules/core/words";
import { Portrait } from "../ui/portrait";

const MOST_PORTRAITS = 4;
const RAYS = "bg-[repeating-conic-gradient(at_50%_115%,#fff2_0_7deg,transparent_7deg_14deg)]";

const MOODS = {
  won: { Icon: Trophy, look: `bg-accent text-on-accent ${RAYS}` },
  lost: { Icon: CloudRain, look: "bg-slate-800 bg-linear-to-b from-slate-950 to-transparent text-white" },
  even: { Icon: Handshake, look: "bg-sunken" },
};

interface Props {
  view: BattleView;
  result: BattleResult;
  cast: Token[];
  /** The viewer's own combatants. */
  own: Token[];
}

/** The result from the viewer's side, if they are on just one, over the winners' portraits. */
export function Banner({ view, result, cast, own }: Props): ReactNode {
  const sides = new Set(own.map(({ side }) => side));
  const partisan = sides.size === 1 && result.winner !== null;
  const mood = result.winner === null ? "even" : partisan && !sides.has(result.winner) ? "lost" : "won";
  const { Icon, look } = MOODS[mood];
  const shown = cast.filter(({ side }) => result.winner === null || side === result.winner);
  const headline = partisan ? (mood === "won" ? "Victory!" : "Defeat") : result.text;
  const notes = [partisan && result.text, view.round > 0 && plural(view.round, "round")].filter(Boolean);
  return (
    <div className={clsx("content-center space-y-1.5 p-3 text-center @xl:grow @xl:space-y-3 @xl:py-8", look)}>
      <div className="flex items-center justify-center gap-2">
        {shown.slice(0, MOST_PORTRAITS).map(({ id, sheetId, form }) => (
          <Portrait
            key={id}
            sheetId={sheetId}
            form={form}
            size={96}
            className="size-14! animate-rise shadow-lg ring-2 ring-white/80 @xl:size-28!"
          />
        ))}
        {shown.length > MOST_PORTRAITS && <span className="font-bold">+{shown.length - MOST_PORTRAITS}</span>}
      </div>
      <div>
        <h2 className="flex items-center justify-center gap-2 text-2xl font-black tracking-tight @xl:text-5xl">
          <Icon className="size-[0.9em]" aria-hidden /> {headline}
        </h2>
        <p className="text-sm font-medium">{notes.join(" · ")}</p>
      </div>
    </div>
  );
}

"use client";

import { Clock, Pause, Skull } from "lucide-react";
import type { ReactNode } from "react";
import { Crowd } from "@/components/battle/crowd";
import { Ranks } from "@/components/battle/ranks";
import { Backdrop } from "@/components/faces/backdrop";
import type { BoardProps } from "@/components/games/screens";
import { actionText } from "@/lib/rules/spheres/battle/action-text";
import { asPlanned } from "@/lib/rules/spheres/battle/preview";
import type { BoardView } from "@/lib/rules/spheres/battle/types";
import { FighterToken } from "./fighter-token";

/** The stands, under two floodlights. */
const STANDS = [
  "conic-gradient(from 125deg at 6% -8%, transparent, #fff3 8deg 26deg, transparent 34deg)",
  "conic-gradient(from 201deg at 94% -8%, transparent, #fff3 8deg 26deg, transparent 34deg)",
  "radial-gradient(#f9a8d455 1.5px, transparent 2px) 0 0 / 11px 9px",
  "radial-gradient(#93c5fd55 1.5px, transparent 2px) 5px 4px / 17px 13px",
  "linear-gradient(light-dark(#3b2f7a, #17132e), light-dark(#5b3f8f, #261d45))",
].join();

const FLOOR = [
  "radial-gradient(closest-side, transparent 24%, #fff8 24.5% 26%, transparent 26.5% 90%, #fff8 90.5% 92%, transparent 92.5%)",
  "linear-gradient(90deg, transparent calc(50% - 1px), #fff8 0 calc(50% + 1px), transparent 0)",
  "radial-gradient(closest-side, light-dark(#f3d9a4, #86673c), light-dark(#d9a760, #553d22))",
].join();

function Terms({ view }: BoardProps<BoardView>): ReactNode {
  const { official, toTheDeath, clock, actions, fighters } = view.board;
  const ClockIcon = clock?.paused ? Pause : Clock;
  const sealed = fighters.flatMap((fighter) => {
    const action = actions[fighter.id];
    return action ? actionText(fighters, asPlanned(view.board, fighter), action) : [];
  });
  return (
    <div className="relative flex justify-center gap-1 px-1 pb-1">
      <p className="board-label shrink-0">{official ? "Official" : "Unofficial"}</p>
      {toTheDeath && (
        <p className="board-label shrink-0 bg-red-800!">
          <Skull size={12} aria-hidden /> To the death
        </p>
      )}
      {sealed.length === 1 ? (
        <p className="board-label block truncate">Sealed: {sealed}</p>
      ) : (
        clock && (
          <p className="board-label">
            <ClockIcon size={12} aria-hidden />
            <span className="truncate">
              {clock.paused
                ? "Clock paused"
                : clock.live
                  ? "Live: 30 minutes a choice"
                  : "By mail: 4 days a choice"}
            </span>
          </p>
        )
      )}
    </div>
  );
}

export default function Board({ view }: BoardProps<BoardView>): ReactNode {
  return (
    <div
      data-tall-dock
      className="relative grid min-h-0 grid-rows-[1fr_auto] overflow-hidden"
      style={{ background: STANDS }}
    >
      <div
        aria-hidden
        className="absolute -inset-x-[6%] top-[20%] -bottom-[4%] rounded-[50%] shadow-[0_0_0_5px_#0005,0_0_40px_#fde68a55]"
        style={{ background: FLOOR }}
      />
      <Backdrop />
      <Ranks view={view}>
        {(tokens) => (
          <Crowd count={tokens.length}>
            {view.board.fighters
              .filter((fighter) => tokens.some(({ id }) => id === fighter.id))
              .map((fighter) => (
                <FighterToken key={fighter.id} view={view} fighter={fighter} />
              ))}
          </Crowd>
        )}
      </Ranks>
      <Terms view={view} />
    </div>
  );
}

"use client";

import { Package } from "lucide-react";
import type { ReactNode } from "react";
import { Crowd } from "@/components/battle/crowd";
import { Ranks } from "@/components/battle/ranks";
import { Backdrop } from "@/components/faces/backdrop";
import type { Scene, Thing } from "@/lib/rules/portal/battle/types";
import type { BoardProps } from "../screens";
import { CharacterToken } from "./character-token";
import { WrittenEffects } from "./written-effects";

const VOID = [
  "radial-gradient(#fff9 0.6px, transparent 1.2px) 0 0 / 47px 41px",
  "radial-gradient(#fff6 0.6px, transparent 1.2px) 19px 13px / 31px 59px",
  "radial-gradient(120% 45% at 50% 108%, light-dark(#3c5a66, #1b2b33) 98%, transparent)",
  "radial-gradient(farthest-corner, light-dark(#6a4bc4, #3b2480), light-dark(#1f1a4d, #0a0819))",
].join();

const RIFT = [
  "radial-gradient(closest-side, #fff, #99f6e4 14%, transparent 48%)",
  "repeating-conic-gradient(#2dd4bf, #7c3aed 30deg, #f0abfc 45deg, #2dd4bf 60deg)",
].join();

function Area({ things }: { things: Thing[] }): ReactNode {
  return (
    <div
      role="group"
      aria-label="In the area"
      tabIndex={things.length > 0 ? 0 : undefined}
      className="relative flex h-7 items-start justify-center-safe gap-1 overflow-x-auto px-1 [scrollbar-width:none]"
    >
      {things.map(({ name, description }, index) => (
        <p key={index} className="board-label max-w-none! shrink-0">
          <Package size={12} aria-hidden /> {name} <span className="font-normal">{description}</span>
        </p>
      ))}
    </div>
  );
}

export default function Board({ view }: BoardProps<Scene>): ReactNode {
  const { fighters, things, notes } = view.board;
  return (
    <div className="relative grid min-h-0 grid-rows-[1fr_auto] overflow-hidden" style={{ background: VOID }}>
      <div
        aria-hidden
        className="absolute inset-y-[6%] left-1/2 aspect-[0.55] -translate-x-1/2 mask-radial-closest-side mask-radial-from-55% opacity-80"
        style={{ background: RIFT }}
      />
      <Backdrop />
      <Ranks view={view}>
        {(tokens) => (
          <Crowd count={tokens.length}>
            {fighters
              .filter((figure) => tokens.some(({ id }) => id === figure.id))
              .map((figure) => (
                <CharacterToken key={figure.id} view={view} figure={figure} />
              ))}
          </Crowd>
        )}
      </Ranks>
      <Area things={things} />
      {notes.length > 0 && <WrittenEffects notes={notes} />}
    </div>
  );
}

"use client";

import clsx from "clsx";
import { Cloud } from "lucide-react";
import type { ReactNode } from "react";
import { ALWAYS_IN_VIEW, Crowd } from "@/components/battle/crowd";
import { Backdrop } from "@/components/faces/backdrop";
import { listOf } from "@/lib/rules/core/words";
import { clashOf, figureById, groupsOf } from "@/lib/rules/soakmod/battle/scene";
import type { Figure, Scene, View } from "@/lib/rules/soakmod/battle/types";
import type { BoardProps } from "../screens";
import { DigimonToken } from "./digimon-token";

const SKY = "linear-gradient(light-dark(#4aa3ec, #0b1030), light-dark(#d3eeff, #35407e))";
/** The grid of the Digital World shows through the grass. */
const GROUND = [
  "repeating-linear-gradient(#fff2 0 1px, transparent 0 22px)",
  "repeating-linear-gradient(90deg, #fff2 0 1px, transparent 0 34px)",
  "linear-gradient(light-dark(#8fd06a, #2b5a3a), light-dark(#4f9a4a, #15301f))",
].join();
const HILLS = [
  "radial-gradient(38% 100% at 18% 100%, light-dark(#7fbf8a, #24483f) 98%, transparent)",
  "radial-gradient(45% 70% at 74% 100%, light-dark(#98d09a, #2b5548) 98%, transparent)",
].join();

/** In a large battle a group has this many to a row, at a size that can be tapped. */
const ROW = 5;

/** soakmod.range: a ring holds those who are Close. Anything outside it is Far. */
function Cluster({ view, members, pans }: { view: View; members: Figure[]; pans: boolean }): ReactNode {
  const tokens = members.map((figure) => {
    const clash = clashOf(view.board, figure);
    const token = <DigimonToken key={figure.id} view={view} figure={figure} />;
    if (!clash) return token;
    const held = figureById(view.board.fighters, clash.held);
    return (
      figure !== held && (
        <div
          key={figure.id}
          role="group"
          aria-label={`Clash: ${figure.name} holds ${held.name}`}
          className="contents"
        >
          {token}
          <DigimonToken view={view} figure={held} />
        </div>
      )
    );
  });
  const count = members.length;
  const ring = count > 1 ? 0.5 : 0;
  const size = pans
    ? {
        width: `${Math.min(count, ROW) * 3.25 + ring}rem`,
        height: `${Math.ceil(count / ROW) * 3.9 + 2 * ring}rem`,
      }
    : { flex: `${count} 1 ${count * 26}%`, maxWidth: `calc(var(--largest-token) * ${count} + 1rem)` };
  return (
    <div
      role={count > 1 ? "group" : undefined}
      aria-label={count > 1 ? `Close: ${listOf(members.map(({ name }) => name))}` : undefined}
      style={size}
      className={clsx(
        "relative grid rounded-3xl",
        count > 1 && "border-2 border-dashed border-white/90 bg-white/20 pt-2",
      )}
    >
      {count > 1 && (
        <p aria-hidden className="board-label absolute -top-2 left-1/2 -translate-x-1/2">
          Close
        </p>
      )}
      <Crowd count={count}>{tokens}</Crowd>
    </div>
  );
}

function Level({ view, inAir }: { view: View; inAir: boolean }): ReactNode {
  const pans = view.tokens.length > ALWAYS_IN_VIEW;
  const groups = groupsOf(view.board, inAir);
  return (
    <div
      role="group"
      aria-label={inAir ? "Sky" : "Ground"}
      className={clsx(
        "relative flex min-h-0 justify-evenly px-1 pt-3 pb-1.5 lg:p-4",
        pans
          ? "flex-wrap content-center-safe gap-1 overflow-y-auto"
          : groups.length > 3
            ? "flex-wrap gap-x-1"
            : "gap-1",
      )}
    >
      {groups.length === 0 && <span className="sr-only">Nobody is here.</span>}
      {groups.map((members) => (
        <Cluster key={members[0]?.group} view={view} members={members} pans={pans} />
      ))}
    </div>
  );
}

export default function Board({ view }: BoardProps<Scene>): ReactNode {
  // Most of a crowd is on the ground.
  const sky = view.tokens.length > ALWAYS_IN_VIEW ? 27 : 40;
  return (
    <div
      style={{ gridTemplateRows: `${sky}% ${100 - sky}%` }}
      className="relative grid min-h-0 overflow-hidden [--largest-token:6rem] lg:[--largest-token:9rem]"
    >
      <div
        aria-hidden
        className="absolute inset-x-0 top-0 text-white/70 dark:text-white/15"
        style={{ background: SKY, height: `${sky}%` }}
      >
        <Cloud className="absolute top-[8%] left-[8%] size-14 fill-current" strokeWidth={0} />
        <Cloud className="absolute top-[22%] right-[12%] size-20 fill-current" strokeWidth={0} />
        <div className="absolute inset-x-0 bottom-0 h-1/4" style={{ background: HILLS }} />
      </div>
      <div
        aria-hidden
        className="absolute inset-x-0 bottom-0"
        style={{ background: GROUND, top: `${sky}%` }}
      />
      <Backdrop />
      <Level view={view} inAir />
      <Level view={view} inAir={false} />
      <p aria-hidden className="board-label absolute top-1 left-1">
        Sky
      </p>
    </div>
  );
}

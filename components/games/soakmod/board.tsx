"use client";

import clsx from "clsx";
import { Cloud, Link2, Mountain } from "lucide-react";
import type { ReactNode } from "react";
import { listOf } from "@/lib/rules/core/words";
import { clashOf, figureById, groupsOf } from "@/lib/rules/soakmod/battle/scene";
import type { Clash, Figure, Scene, View } from "@/lib/rules/soakmod/battle/types";
import type { BoardProps } from "../screens";
import { DigimonToken } from "./digimon-token";

function ClashPair({ view, clash }: { view: View; clash: Clash }): ReactNode {
  const controller = figureById(view.board.fighters, clash.controller);
  const held = figureById(view.board.fighters, clash.held);
  return (
    <div
      role="group"
      aria-label={`Clash: ${controller.name} holds ${held.name}`}
      className="relative flex gap-2 rounded-2xl bg-accent p-1 pt-6"
    >
      <p
        aria-hidden
        className="absolute inset-x-0 top-1 flex items-center justify-center gap-1 text-xs font-bold text-on-accent"
      >
        <Link2 size={14} /> Clash
      </p>
      <DigimonToken view={view} figure={controller} />
      <DigimonToken view={view} figure={held} />
    </div>
  );
}

/** soakmod.range: a ring holds those who are Close. Anything outside it is Far. */
function Cluster({ view, members }: { view: View; members: Figure[] }): ReactNode {
  const tokens = members.map((figure) => {
    const clash = clashOf(view.board, figure);
    if (!clash) return <DigimonToken key={figure.id} view={view} figure={figure} />;
    return clash.controller === figure.id && <ClashPair key={figure.id} view={view} clash={clash} />;
  });
  if (members.length === 1) return <div className="flex">{tokens}</div>;
  return (
    <div
      role="group"
      aria-label={`Close: ${listOf(members.map(({ name }) => name))}`}
      className="rounded-3xl border-2 border-dashed border-edge bg-surface/60 p-1.5"
    >
      <p aria-hidden className="eyebrow pb-1 text-center">
        Close
      </p>
      <div className="flex flex-wrap items-end justify-center gap-1.5">{tokens}</div>
    </div>
  );
}

function Level({ view, inAir }: { view: View; inAir: boolean }): ReactNode {
  const groups = groupsOf(view.board, inAir);
  const [name, Icon] = inAir ? ["Sky", Cloud] : ["Ground", Mountain];
  return (
    <div
      role="group"
      aria-label={name}
      className={clsx(
        "space-y-2 p-2 sm:p-3",
        inAir ? "bg-sky-100 dark:bg-sky-950" : "border-t-4 border-lime-600/60 bg-amber-50 dark:bg-stone-900",
      )}
    >
      <p className="eyebrow flex items-center gap-1">
        <Icon size={14} aria-hidden /> {name}
        {groups.length === 0 && (
          <span className="font-normal tracking-normal normal-case">· nobody is here</span>
        )}
      </p>
      <div className="flex flex-wrap items-end justify-evenly gap-3 empty:hidden sm:gap-x-10">
        {groups.map((members) => (
          <Cluster key={members[0]?.group} view={view} members={members} />
        ))}
      </div>
    </div>
  );
}

export default function Board({ view }: BoardProps<Scene>): ReactNode {
  return (
    <div className="overflow-hidden rounded-2xl border">
      <Level view={view} inAir />
      <Level view={view} inAir={false} />
      <p className="border-t bg-surface px-3 py-1 text-xs text-muted">
        Digimon in one ring are Close. All others are Far.
      </p>
    </div>
  );
}

"use client";

import { ArrowRight } from "lucide-react";
import { use, useEffect, useEffectEvent, type ReactNode } from "react";
import { must } from "@/lib/rules/core/json";
import type { Snapshot } from "@/lib/server/engine/snapshot";
import { useCampaign } from "../campaign/context";
import { useChoosing } from "../procedure/context";
import { Device } from "./device";
import { HolderFace } from "./holder-face";

/** On a shared device: offers it to whoever is waited for next, and covers it by itself after a sealed choice. */
export default function PassAlong({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const { holders, pass } = must(use(Device));
  const { me } = useCampaign();
  const { made } = useChoosing();
  const { waiting, seats, offers, outcome } = snapshot;
  const gm = must(holders[0]);
  const awaited = waiting.map(({ seat }) => seats.find(({ id }) => id === seat)?.holder ?? gm.id);
  const others = holders.filter(({ id }) => id !== me.id);
  // The seats come before the GM, who is handed it back when nobody else is waited for.
  const next =
    others.find((each) => each !== gm && awaited.includes(each.id)) ?? others.find((each) => each === gm);
  const answered = !waiting.some(({ mine }) => mine);
  // A choice that can still be changed is one that hasn't been revealed.
  const sealed = made > 0 && answered && outcome === null && offers.some(({ decision }) => decision !== null);
  const cover = useEffectEvent(() => next && pass(next.id));
  useEffect(() => {
    if (sealed) cover();
  }, [sealed]);
  if (!next || (!answered && me.id !== gm.id)) return null;
  return (
    <button
      type="button"
      onClick={() => pass(next.id)}
      className="flex h-11 w-full items-center justify-center gap-2 rounded-xl border-2 border-accent bg-surface px-3 text-sm font-extrabold print:hidden"
    >
      <span className="truncate">Pass it to {next.name}</span>
      <ArrowRight size={18} aria-hidden />
      <HolderFace holder={next} size={34} />
    </button>
  );
}

"use client";

import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { isRefusal } from "@/lib/rules/core/refusal";
import type { Snapshot } from "@/lib/server/engine/snapshot";
import { BattleFrame } from "../battle/battle-frame";
import type { Parent } from "../battle/top-bar";
import { useSnapshot } from "./use-snapshot";

const PlainFrame = dynamic(() => import("./plain-frame"));

interface Props {
  initial: Snapshot;
  parent: Parent | null;
  /** The open procedures inside this one that wait for the viewer, by title. */
  calls: string[];
  /** Under the log: the procedures inside this one, and the game's tools. */
  children: ReactNode;
}

/** A procedure on a page of its own. */
export function ProcedureScreen({ initial, calls, ...rest }: Props): ReactNode {
  const live = useSnapshot(initial.id, initial);
  if (!live || isRefusal(live)) return null;
  if (live.snapshot.can.board) return <BattleFrame live={live} calls={calls} {...rest} />;
  return <PlainFrame live={live} {...rest} />;
}

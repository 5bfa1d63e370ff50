"use client";

import type { ReactNode } from "react";
import { useCampaign } from "../campaign/context";
import { SCREENS } from "./registry";
import type { Slot } from "./screens";

interface Props {
  slot: Slot;
  props: object;
  /** Shown if the game has nothing for the slot. */
  children?: ReactNode;
}

export function GameSlot({ slot, props, children }: Props): ReactNode {
  const Screen = SCREENS[useCampaign().game]?.[slot];
  return Screen ? <Screen {...props} /> : children;
}

"use client";

import type { ElementType, ReactNode } from "react";
import { useCampaign } from "../campaign/context";
import { SCREENS } from "./registry";
import type { Slots } from "./slots";

interface Props<Name extends keyof Slots> {
  slot: Name;
  props: NoInfer<Slots[Name]>;
  /** Shown if the game has nothing for the slot. */
  children?: ReactNode;
}

/** Which game it is shows only at run time. The registry has held each screen against its own game's data. */
const screens: Record<string, Record<string, ElementType | undefined>> = SCREENS;

export function GameSlot<Name extends keyof Slots>({ slot, props, children }: Props<Name>): ReactNode {
  const Screen = screens[useCampaign().game]?.[slot];
  return Screen ? <Screen {...props} /> : children;
}

"use client";

import { createContext, use, type ElementType, type ReactNode } from "react";
import { must } from "@/lib/rules/core/json";
import { Contained } from "../ui/contained";
import type { Slots } from "./slots";

interface Props<Name extends keyof Slots> {
  slot: Name;
  props: NoInfer<Slots[Name]>;
  /** Shown if the game has nothing for the slot. */
  children?: ReactNode;
}

/** Which game it is shows only at run time. The registry has held each screen against its own game's data. */
export type Screens = Record<string, ElementType | undefined>;

export const ScreensContext = createContext<Screens | undefined>(undefined);

export function GameSlot<Name extends keyof Slots>({ slot, props, children }: Props<Name>): ReactNode {
  const Screen = must(use(ScreensContext), "<GameScreens>")[slot];
  return Screen ? (
    <Contained what="part of the page">
      <Screen {...props} />
    </Contained>
  ) : (
    children
  );
}

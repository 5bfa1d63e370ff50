import type { ComponentType } from "react";

/** One game's components, by slot. */
export type GameScreens = Record<string, ComponentType<never>>;

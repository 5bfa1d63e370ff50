import type { GameScreens } from "../screens";

export const aspectsScreens: GameScreens = {};

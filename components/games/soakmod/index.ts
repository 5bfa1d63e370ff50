import type { GameScreens } from "../screens";

export const soakmodScreens: GameScreens = {};

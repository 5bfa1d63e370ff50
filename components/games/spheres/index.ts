import type { GameScreens } from "../screens";

export const spheresScreens: GameScreens = {};

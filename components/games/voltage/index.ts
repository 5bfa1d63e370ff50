import type { GameScreens } from "../screens";

export const voltageScreens: GameScreens = {};

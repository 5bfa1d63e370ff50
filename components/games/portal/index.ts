import type { GameScreens } from "../screens";

export const portalScreens: GameScreens = {};

import { aspectsScreens } from "./aspects";
import { portalScreens } from "./portal";
import type { GameScreens } from "./screens";
import { soakmodScreens } from "./soakmod";
import { spheresScreens } from "./spheres";
import { voltageScreens } from "./voltage";

export const SCREENS: Record<string, GameScreens> = {
  voltage: voltageScreens,
  spheres: spheresScreens,
  soakmod: soakmodScreens,
  portal: portalScreens,
  aspects: aspectsScreens,
};

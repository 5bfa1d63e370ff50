import { encounterScreens } from "../encounters";
import { aspectsScreens } from "./aspects";
import { portalScreens } from "./portal";
import type { GameScreens } from "./screens";
import { soakmodScreens } from "./soakmod";
import { spheresScreens } from "./spheres";
import { voltageScreens } from "./voltage";

export const SCREENS: Record<string, GameScreens> = {
  voltage: { ...voltageScreens, ...encounterScreens },
  spheres: { ...spheresScreens, ...encounterScreens },
  soakmod: { ...soakmodScreens, ...encounterScreens },
  portal: { ...portalScreens, ...encounterScreens },
  aspects: aspectsScreens,
};

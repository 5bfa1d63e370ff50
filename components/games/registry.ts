import type { OfferedGame } from "@/lib/rules/registry";
import { encounterScreens } from "../encounters";
import { aspectsScreens } from "./aspects";
import { portalScreens } from "./portal";
import type { ScreensOf } from "./slots";
import { soakmodScreens } from "./soakmod";
import { spheresScreens } from "./spheres";
import { voltageScreens } from "./voltage";

export const SCREENS: { [G in OfferedGame as G["id"]]: ScreensOf<G> } = {
  voltage: { ...voltageScreens, ...encounterScreens },
  spheres: { ...spheresScreens, ...encounterScreens },
  soakmod: { ...soakmodScreens, ...encounterScreens },
  portal: { ...portalScreens, ...encounterScreens },
  aspects: aspectsScreens,
};

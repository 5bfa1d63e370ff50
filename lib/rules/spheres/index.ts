import type { Game } from "../core/game";

export const spheres: Game | null = null;

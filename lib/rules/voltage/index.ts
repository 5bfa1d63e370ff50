import type { Game } from "../core/game";

export const voltage: Game | null = null;

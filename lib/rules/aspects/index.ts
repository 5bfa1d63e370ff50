import type { Game } from "../core/game";

export const aspects: Game | null = null;

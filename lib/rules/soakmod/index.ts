import type { Game } from "../core/game";

export const soakmod: Game | null = null;

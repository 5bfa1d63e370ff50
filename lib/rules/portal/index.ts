import type { Game } from "../core/game";

export const portal: Game | null = null;

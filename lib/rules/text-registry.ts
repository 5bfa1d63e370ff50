import { aspectsText } from "./aspects/paste";
import { must } from "./core/json";
import { portalText } from "./portal/paste";
import { soakmodText } from "./soakmod/paste";
import { spheresText } from "./spheres/paste";
import type { GameText } from "./text/format";
import { voltageText } from "./voltage/paste";

const TEXTS: GameText[] = [voltageText, spheresText, soakmodText, portalText, aspectsText];

export function gameText(gameId: string): GameText {
  return must(
    TEXTS.find(({ game }) => game === gameId),
    `The text format of “${gameId}”`,
  );
}

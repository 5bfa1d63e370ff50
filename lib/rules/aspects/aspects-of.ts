import type { Mon } from "./sheets";
import { hasWord } from "./vocabulary";

/** Apart from the sheet's schema, which a scene's dice do without. */
export function aspectsOf({ species, aspects }: Mon): string[] {
  const shared = species?.aspects ?? [];
  return [...shared, ...aspects.filter((own) => !hasWord(shared, own))];
}

import type { ReactNode } from "react";
import type { Game } from "@/lib/rules/core/game";

/** Gives whatever stands inside a `data-game` its game's colour. */
export function GameAccents({ games }: { games: Game[] }): ReactNode {
  const rules = games.flatMap(({ id, accent }) =>
    accent ? `[data-game=${id}]{--accent-light:${accent.light};--accent-dark:${accent.dark}}` : [],
  );
  return <style>{rules.join("")}</style>;
}

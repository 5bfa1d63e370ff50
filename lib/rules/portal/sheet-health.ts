// Apart from the sheet's schema, so that a board needs no zod.
import { sum } from "../core/words";
import type { Character } from "./character";

/** The Health stat, with what passives add or take. */
export function maxHealthOf({ stats, passives }: Pick<Character, "stats" | "passives">): number {
  const changes = passives
    .flatMap(({ parts }) => parts)
    .map((part) => (part.kind === "modifier" && part.what === "health" ? part.amount : 0));
  return Math.max(1, stats.health + sum(changes));
}

export function healthOf(data: Character): number {
  const { stats, hurt, bonusLost = 0 } = data;
  const most = maxHealthOf(data);
  return Math.min(
    most,
    hurt > 0 ? Math.max(0, stats.health - hurt) : Math.max(stats.health, most - bonusLost),
  );
}

export function withHealth({ bonusLost, ...data }: Character, health: number): Character {
  const lost = maxHealthOf(data) - health;
  if (lost <= 0) return { ...data, hurt: 0 };
  if (health < data.stats.health) return { ...data, hurt: data.stats.health - health };
  return { ...data, hurt: 0, bonusLost: lost };
}

import { lasting } from "../../core/battle/helpers";
import type { Spoil } from "../../core/battle/types";
import { asKind } from "../../core/sheet";
import { plural } from "../../core/words";
import type { Facts } from "../../core/world";
import {} from "../character";
import { maxHealthOf } from "../sheet-health";
import { characterKind } from "../sheet";
import { STAT_NAMES, STATS } from "../stats";
import type { Fighter, State } from "./types";

/** A count, since what a character carries is its own secret in a battle. Only of a sheet that everyone can read. */
function itemsOf({ id: who, sheetId, inventory }: Fighter, facts: Facts): Spoil[] {
  const sheet = asKind(characterKind, facts.sheet(sheetId));
  const more = sheet && !sheet.hidden ? inventory.length - sheet.data.inventory.length : 0;
  if (more === 0) return [];
  const items = plural(Math.abs(more), "item");
  return [more > 0 ? { who, tone: "gain", text: `+${items}` } : { who, tone: "loss", text: `−${items}` }];
}

/** portal.out-of-combat */
export function spoils(state: State, facts: Facts): Spoil[] {
  return lasting(state).flatMap((fighter): Spoil[] => {
    const { id: who, stats, startingStats } = fighter;
    if (fighter.fate === "dead") return [{ who, tone: "loss", text: "Dead", detail: "The sheet is closed." }];
    const growth = STATS.filter((stat) => stats[stat] > startingStats[stat]).map((stat): Spoil => ({
      who,
      tone: "gain",
      text: `+${stats[stat] - startingStats[stat]} ${STAT_NAMES[stat]}`,
    }));
    const most = maxHealthOf(fighter);
    const health = Math.min(most, fighter.health);
    const kept: Spoil = { who, tone: health < most ? "loss" : "plain", text: `${health} of ${most} health` };
    return [...growth, kept, ...itemsOf(fighter, facts)];
  });
}

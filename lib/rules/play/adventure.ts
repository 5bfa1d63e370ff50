import type { Adventure } from "../core/adventure";
import type { BattleSetup } from "../core/battle/types";
import type { Effect } from "../core/effect";
import type { Game } from "../core/game";
import { must } from "../core/json";
import type { Person } from "../core/people";
import type { World } from "../core/world";
import { areaRecord } from "../encounters/areas";
import { sampleOf } from "./sample";

/** The newcomer's. The computer has the other. */
export const PARTS = ["player", "gm"] as const;
export type Part = (typeof PARTS)[number];

/** The sample's sheets as the player's, with its NPCs hidden and its battle kept for later. */
export function castOf(
  game: Game,
  adventure: Adventure,
  player: Person,
  world: World,
): { effects: Effect[]; heroId: string; fight: BattleSetup } {
  const sample = sampleOf(game, player, world);
  const sheets = sample.flatMap((effect) => (effect.type === "addSheet" ? effect.sheet : []));
  const battle = must(sample.find((effect) => effect.type === "start")).setup as BattleSetup;
  const called = (name: string): string => must(sheets.find(({ data }) => data.name === name)).id;
  return {
    effects: sample.flatMap((effect): Effect[] => {
      if (effect.type === "addSheet")
        return [{ ...effect, sheet: { ...effect.sheet, hidden: effect.sheet.ownerId === null } }];
      return effect.type === "record" && effect.kind !== areaRecord.kind ? [effect] : [];
    }),
    heroId: must(sheets[0]).id,
    fight: { ...(adventure.fight?.(called) ?? battle), quickStart: true },
  };
}

/** What the computer does in its turn. The first two are a GM's, and the next two a player's. */
export type Cue = "discovery" | "attack" | "search" | "surprise" | "ending";

export interface Progress {
  played: Cue[];
  /** The scene waits for the newcomer. */
  awaited: boolean;
  secretOut: boolean;
  battle: "none" | "running" | "won" | "lost";
}

export function nextCue(part: Part, { played, awaited, secretOut, battle }: Progress): Cue | undefined {
  const due = (): Cue[] => {
    if (battle !== "none") return battle === "running" ? [] : ["ending"];
    if (part === "player") return awaited ? [] : ["discovery", "attack"];
    return secretOut ? ["surprise"] : awaited ? [] : ["search"];
  };
  return due().find((cue) => !played.includes(cue));
}

export type Step = "post" | "secret" | "fight" | "battle" | "end";

/** Where the newcomer is. A GM may skip ahead. */
export function stepOf(part: Part, { played, secretOut, battle }: Progress): Step {
  if (battle !== "none") return battle === "running" ? "battle" : "end";
  if (part === "player") return secretOut ? "secret" : "post";
  return secretOut ? "fight" : played.includes("search") ? "secret" : "post";
}

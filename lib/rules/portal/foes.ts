import type { Move, Passive } from "./parts";
import type { Stats } from "./stats";
import { MOVES, PASSIVES } from "./templates";

export interface Foe {
  background: string;
  weights: Stats;
  modes: [technique: string, mode: string, description: string, move: Move][];
  passives?: Passive[];
}

/** portal.opponents */
export const FOES: Record<string, Foe> = {
  Beast: {
    background: "It was hungry before it heard you.",
    weights: { health: 4, speed: 4, stamina: 2 },
    modes: [
      ["Jaws", "Bite", "It goes for whatever is nearest.", MOVES.Strike],
      ["Claws", "Swipe", "A quick rake in passing.", MOVES["Quick hit"]],
    ],
  },
  Brute: {
    background: "Large, slow, and used to being obeyed.",
    weights: { health: 6, speed: 1, stamina: 3 },
    modes: [
      ["Club", "Smash", "Straight down, with both arms.", MOVES.Strike],
      ["Stamp", "Quake", "The ground jumps under everyone.", MOVES.Blast],
    ],
  },
  Duellist: {
    background: "It salutes first, and means it.",
    weights: { health: 3, speed: 4, stamina: 3 },
    modes: [
      ["Rapier", "Lunge", "It finds the gap in a guard.", MOVES["Piercing strike"]],
      ["Dagger", "Flick", "A cut that you notice later.", MOVES["Quick hit"]],
      ["Cloak", "Swirl", "Cloth where your target was.", MOVES.Weaken],
    ],
  },
  Stalker: {
    background: "It has followed you since the last door.",
    weights: { health: 3, speed: 5, stamina: 2 },
    modes: [
      ["Sting", "Venom", "The burning spreads from the wound.", MOVES.Poison],
      ["Hooks", "Shear", "They catch, and then they pull.", MOVES["Severing strike"]],
    ],
  },
  Construct: {
    background: "Somebody built it to guard this place, and never came back.",
    weights: { health: 5, speed: 2, stamina: 3 },
    modes: [["Piston", "Ram", "An arm shoots out to its full length.", MOVES.Strike]],
    passives: [PASSIVES.Armour, PASSIVES.Jointed],
  },
  Caster: {
    background: "The air around it tastes of metal.",
    weights: { health: 3, speed: 3, stamina: 4 },
    modes: [
      ["Storm", "Burst", "Lightning jumps from one of you to the next.", MOVES.Blast],
      ["Spark", "Dart", "A small bolt, carelessly thrown.", MOVES["Quick hit"]],
      ["Hex", "Sap", "Your arms grow heavy.", MOVES.Weaken],
    ],
  },
  Healer: {
    background: "It keeps the others on their feet.",
    weights: { health: 4, speed: 2, stamina: 4 },
    modes: [
      ["Salve", "Mend", "Wounds close under its hands.", MOVES.Mend],
      ["Chant", "Rally", "Its friends hit harder for hearing it.", MOVES.Rally],
      ["Staff", "Knock", "More of a warning than a blow.", MOVES["Quick hit"]],
    ],
  },
  Ooze: {
    background: "It closes again behind every cut.",
    weights: { health: 6, speed: 1, stamina: 3 },
    modes: [
      ["Acid", "Engulf", "It clings, and it stings.", MOVES.Poison],
      ["Tendril", "Slap", "Wet, and heavier than it looks.", MOVES["Quick hit"]],
    ],
    passives: [PASSIVES.Regrowth],
  },
};

import { seededDice } from "@/lib/rules/core/dice";

/** Dice that show these faces in order, and fail the test if a roll finds none left. Push more at any time. */
export function scriptedDice(faces = []) {
  let draws = 1000;
  const chance = seededDice(1);
  return {
    faces,
    // Tie-breaks fall in the order of entry: the first combatant wins every tie.
    below: (bound) => (bound === 1_000_000 ? draws-- : chance.below(bound)),
    roll(count, sides, purpose) {
      const rolled = faces.splice(0, count);
      if (rolled.length < count) throw new Error(`No faces are left for ${count}d${sides}: ${purpose}`);
      if (rolled.some((face) => face > sides)) throw new Error(`${rolled} don't fit d${sides}: ${purpose}`);
      return rolled;
    },
  };
}

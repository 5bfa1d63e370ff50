/** aspects.aspects: the game's own list, in its order. */
export const SUGGESTED_ASPECTS = (
  "Fire Water Air Earth Tail Beast Soak Hair Horn Tiny Sound Shovel Pinch Leap Whimsy Jaw Cute Tusk Light " +
  "Verdant Metal Tech Vile Food Slime Ghost Cannon Shell Fear Tall Heavy Mount Artificial Filth Chaos Clever " +
  "Dance Claw Fog"
).split(" ");

/** Ideas of our own for a table that is stuck: some kind, some not, and all things that a mon does. */
export const SUGGESTED_TRAITS = (
  "Playful Nosy Greedy Bossy Helpful Boastful Jealous Daring Cuddly Stubborn Protective Competitive Chatty " +
  "Fussy Thieving Generous Restless Dramatic"
).split(" ");

export const TRAITS_OF_A_SPECIES = 6;
export const MOST_ASPECTS = 12;
export const WORD_LENGTH = 30;

/** aspects.endurance */
export const ENDURANCES = [
  { hits: 2, label: "Lesser" },
  { hits: 3, label: "Ordinary" },
  { hits: 4, label: "Great" },
  { hits: 5, label: "Mighty" },
] as const;
export const USUAL_ENDURANCE = 3;

export function sameWord(a: string, b: string): boolean {
  return a.trim().toLowerCase() === b.trim().toLowerCase();
}

export function hasWord(words: readonly string[], word: string): boolean {
  return words.some((each) => sameWord(each, word));
}

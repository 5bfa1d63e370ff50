import type { Attribute } from "../vocabulary";

/** spheres.attributes: each step is one value, or a band that runs up to `to`. */
export const SCALE: Record<Attribute, { from: number; to?: number; like: string }[]> = {
  hp: [
    { from: 1, like: "an ordinary person" },
    { from: 5, like: "a firefighter or an Olympian" },
    { from: 10, to: 50, like: "a martial artist" },
    { from: 100, to: 500, like: "a typical superhero" },
    { from: 500, to: 1000, like: "the mightiest superheroes" },
    { from: 5000, to: Infinity, like: "a god" },
  ],
  attack: [
    { from: 1, like: "a punch" },
    { from: 10, like: "a handgun" },
    { from: 100, like: "a rocket launcher" },
    { from: 1000, like: "a cruise missile" },
    { from: 10_000, like: "a nuclear warhead" },
  ],
  defense: [
    { from: 1, like: "skin and clothes" },
    { from: 10, like: "a Kevlar suit" },
    { from: 50, like: "plate armour" },
    { from: 200, to: 300, like: "a tank" },
    { from: 1000, like: "a mountain" },
  ],
  speed: [
    { from: 1, like: "a walk" },
    { from: 10, like: "a sprinter" },
    { from: 100, like: "a car on the highway" },
    { from: 1000, like: "the speed of sound" },
  ],
};

export function comparison(attribute: Attribute, value: number): string {
  const step = SCALE[attribute].findLast(({ from }) => from <= value);
  return step ? `${value <= (step.to ?? step.from) ? "like" : "beyond"} ${step.like}` : "";
}

import type { Part, Step } from "@/lib/rules/play/adventure";
import type { SampleGuide } from "@/lib/server/verbs/guides/read";

export type Where = "scene" | "place" | "quest";

export interface Hint {
  title: string;
  text: string;
  /** Where it is done. */
  at: Where;
  /** Somewhere else that is worth a look. */
  see?: Where;
}

export const STEPS: Record<Part, Step[]> = {
  player: ["post", "secret", "battle", "end"],
  gm: ["post", "secret", "fight", "battle", "end"],
};

function forPlayer({ step, hero }: SampleGuide): Hint {
  if (step === "post")
    return {
      title: `You are ${hero}`,
      text: "Write a line of what you do, and tap Post. The computer is your GM, and follows a script.",
      at: "scene",
    };
  if (step === "secret")
    return {
      title: "The map has a new pin",
      text: "Post again when you have had a look. Put [[2d6]] in your words to roll dice, or just Pass.",
      at: "scene",
      see: "place",
    };
  if (step === "end")
    return {
      title: "That was an evening",
      text: "With friends it goes the same way, a few minutes a day, and you are told when it is your turn. Try it as the GM, or start a campaign.",
      at: "scene",
    };
  return {
    title: "Fight",
    text: "Tap a choice under the board, then its target. The computer is your foe.",
    at: "scene",
  };
}

function forGm({ step, hero, place }: SampleGuide): Hint {
  if (step === "post")
    return {
      title: "You are the GM",
      text: `The computer is your player. Answer as the Narrator: write @${hero.split(" ")[0]} in it, and the scene waits for their post.`,
      at: "scene",
    };
  if (step === "secret")
    return {
      title: "Reveal the secret",
      text: `${place.title} has a secret under its map, which only you can read. Tap Reveal to all on it.`,
      at: "place",
    };
  if (step === "fight")
    return {
      title: "Start the fight",
      text: "One is ready under Prepared fights, among the scene's tools. Tap Start.",
      at: "scene",
    };
  if (step === "battle")
    return {
      title: "You play the foes",
      text: "The computer plays the party. When it is over, confirm the result: until then no sheet changes.",
      at: "scene",
    };
  return {
    title: "That was an evening",
    text: "If they earned it, complete the quest to pay its reward. Then start a campaign, and invite your players.",
    at: "scene",
    see: "quest",
  };
}

export const hintOf = (guide: SampleGuide): Hint => (guide.part === "gm" ? forGm : forPlayer)(guide);

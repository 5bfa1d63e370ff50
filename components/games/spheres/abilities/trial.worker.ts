import { seededDice } from "@/lib/rules/core/dice";
import { tryAbility } from "@/lib/rules/spheres/abilities/trial";
import { TRIAL_BATTLES, type AbilityTrial } from "@/lib/rules/spheres/abilities/trial-terms";

const BATCH = 25;

self.onmessage = ({ data: trial }: MessageEvent<AbilityTrial>): void => {
  // One seed, so that a change in the figures comes of a change in the ability.
  const dice = seededDice(1);
  for (let done = 0; done < TRIAL_BATTLES; done += BATCH) {
    self.postMessage(Array.from({ length: BATCH }, () => tryAbility(trial, dice)));
  }
};

import { pickOne, type Dice } from "../../core/dice";
import type { Ability } from "../catalogue";
import type { Attribute, ClassId } from "../vocabulary";
import { blankBuild, levelOf, MOST_POINTS, spentOn, withLevel, type Build } from "./build";

const HEADS = ["Ash", "Bram", "Cind", "Dusk", "Fen", "Glim", "Hail", "Mor", "Pyr", "Quill", "Thorn", "Vex"];
const TAILS = ["adon", "claw", "eris", "fang", "horn", "ling", "maw", "ora", "wing", "yx"];
const PEOPLE = ["Ansel", "Briar", "Corin", "Dara", "Ilse", "Joren", "Kaia", "Niko", "Orla", "Soren", "Tove"];

/** Attack comes up most, so that a random build can hurt another. */
const LEANING: Attribute[] = ["hp", "hp", "attack", "attack", "attack", "attack", "defense", "speed"];

export function randomName(dice: Dice, human: boolean): string {
  return human ? pickOne(dice, PEOPLE) : pickOne(dice, HEADS) + pickOne(dice, TAILS);
}

/** Spends the whole budget, at most two fifths of it on abilities. */
export function randomBuild(dice: Dice, classId: ClassId, budget: number, catalogue: Ability[]): Build {
  let build: Build = { ...blankBuild(classId), name: randomName(dice, classId === "hunter") };
  const onSale = catalogue.filter(({ withdrawn }) => !withdrawn);
  for (let tries = onSale.length > 0 ? dice.below(4) : 0; tries > 0; tries--) {
    const ability = pickOne(dice, onSale);
    const richer = withLevel(build, ability, Math.min(ability.topLevel, levelOf(build, ability.id) + 1));
    if (spentOn(richer) * 5 <= budget * 2) build = richer;
  }
  return withAttributes(dice, build, Math.min(budget, MOST_POINTS) - spentOn(build), ["hp", "attack"]);
}

/** Spends these points on attributes at random, after a lot on each of `first`. */
export function withAttributes(dice: Dice, build: Build, budget: number, first: Attribute[] = []): Build {
  const points = { ...build.points };
  const lot = Math.ceil(budget / 20);
  for (let lots = 0; lots * lot < budget; lots++) {
    points[first[lots] ?? pickOne(dice, LEANING)] += Math.min(lot, budget - lots * lot);
  }
  return { ...build, points };
}

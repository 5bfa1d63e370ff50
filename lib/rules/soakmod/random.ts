import { pickOne, shuffled, type Dice } from "../core/dice";
import { must } from "../core/json";
import type { Options } from "../core/options";
import { blankForm, MAX_STAT, pointsSpent, type Attack, type Form } from "./form";
import { stageLimits } from "./options";
import type { Digimon } from "./sheets";
import { SIZES, STATUSES, type Range, type Stage, type Stat } from "./vocabulary";

const ROOTS = ["Cinder", "Bramble", "Tide", "Static", "Flint", "Gale", "Moss", "Quartz", "Dusk", "Rivet"];
const ATTACK_NAMES: Record<Range, string[]> = {
  Melee: ["Claw", "Ram", "Fang", "Tail", "Fist", "Horn", "Stomp", "Lash"],
  Ranged: ["Bolt", "Breath", "Shot", "Wave", "Dart", "Ray", "Burst", "Howl"],
};
/** Attack comes up most, because even pools deal little damage. */
const SPENDING: Stat[] = ["attack", "attack", "attack", "defense", "defense", "health", "health", "agility"];

export function randomAttacks(dice: Dice, root: string, count: number): Attack[] {
  const names = { Melee: shuffled(dice, ATTACK_NAMES.Melee), Ranged: shuffled(dice, ATTACK_NAMES.Ranged) };
  return Array.from({ length: count }, (_, index) => {
    const range = index % 2 === 0 ? "Melee" : "Ranged";
    const status = dice.below(4) === 0 ? pickOne(dice, STATUSES) : null;
    return { name: `${root} ${must(names[range][index])}`, range, status };
  });
}

function randomForm(dice: Dice, options: Options, stage: Stage, root: string, name: string): Form {
  const limits = stageLimits(options, stage);
  const form: Form = {
    ...blankForm(options, stage),
    name,
    size: pickOne(dice, stage === "Rookie" ? SIZES.slice(0, 3) : SIZES.slice(2)),
    flyer: dice.below(3) === 0,
    attacks: randomAttacks(dice, root, limits.attacks),
  };
  while (pointsSpent(form) < limits.points) {
    const stat = pickOne(dice, SPENDING);
    if (form[stat] < MAX_STAT) form[stat] += 1;
  }
  return form;
}

export function randomDigimon(dice: Dice, options: Options): Digimon {
  const root = pickOne(dice, ROOTS);
  const title = pickOne(dice, ["Grand", "Arch", "Iron", "High"]);
  const forms = [
    randomForm(dice, options, "Rookie", root, `${root}mon`),
    randomForm(dice, options, "Champion", root, `${title} ${root}mon`),
  ];
  return { name: root, notes: "", forms, current: 0, wounds: 0 };
}

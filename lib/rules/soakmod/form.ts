import * as z from "zod";
import type { Options } from "../core/options";
import { refuse, type Refusal } from "../core/refusal";
import { error, hint, type Problem } from "../core/sheet";
import { plural, sum } from "../core/words";
import { MAX_ATTACKS, stageLimits } from "./options";
import { RANGES, SIZES, STAGES, STAT_NAMES, STATS, STATUSES, type Stage } from "./vocabulary";

export const MAX_STAT = 99;

const stat = z.number().int().min(0).max(MAX_STAT);
const attackSchema = z.object({
  name: z.string().max(60),
  range: z.enum(RANGES),
  status: z.enum(STATUSES).nullable(),
});

export const formSchema = z.object({
  name: z.string().max(60),
  stage: z.enum(STAGES),
  size: z.enum(SIZES),
  attack: stat,
  defense: stat,
  health: stat,
  agility: stat,
  flyer: z.boolean(),
  attacks: z.array(attackSchema).max(MAX_ATTACKS),
  /** soakmod.digivolve: the GM has put it out of reach. */
  locked: z.boolean(),
});

export type Form = z.infer<typeof formSchema>;
export type Attack = z.infer<typeof attackSchema>;

export function blankForm(options: Options, stage: Stage = "Rookie"): Form {
  const lowest = Number(options.lowestStat);
  return {
    name: "",
    stage,
    size: "Small",
    attack: lowest,
    defense: lowest,
    health: lowest,
    agility: lowest,
    flyer: false,
    attacks: [{ name: "", range: "Melee", status: null }],
    locked: false,
  };
}

export function woundBoxes(form: Form, options: Options): number {
  return form.health + stageLimits(options, form.stage).boxes;
}

export function pointsSpent(form: Form): number {
  return sum(STATS.map((each) => form[each]));
}

export function attackTags({ range, status }: Attack): string {
  return status ? `${range}, ${status}` : range;
}

export function formLine(form: Form): string {
  return [form.stage, form.size, ...(form.flyer ? ["Flyer"] : [])].join(" · ");
}

export function statLine(form: Form): string {
  return STATS.map((each) => `${STAT_NAMES[each]} ${form[each]}`).join(", ");
}

/** soakmod.sheet. Where the stage's limits aren't `binding`, going over them is only pointed out. */
export function checkForm(form: Form, at: string, options: Options, binding: boolean): Problem[] {
  const problems: Problem[] = [];
  const add = (make: typeof error, field: string, message: string): void => {
    problems.push(make("soakmod.sheet", `${at}.${field}`, message));
  };
  const overLimit = binding ? error : hint;
  const limits = stageLimits(options, form.stage);
  const spent = pointsSpent(form);
  const lowest = Number(options.lowestStat);
  if (!form.name.trim()) add(error, "name", "Name this form.");
  for (const each of STATS.filter((name) => form[name] < lowest)) {
    const message = `${STAT_NAMES[each]} is ${form[each]}, and must be at least ${lowest}.`;
    add(form[each] < 1 ? error : overLimit, each, message);
  }
  if (spent > limits.points) {
    add(
      overLimit,
      "stats",
      `The ${form.stage} stage allows ${limits.points} points, and this form uses ${spent}.`,
    );
  } else if (spent < limits.points && binding) {
    add(hint, "stats", `You can still spend ${plural(limits.points - spent, "point")}.`);
  }
  if (form.attacks.length === 0) add(error, "attacks", "Give this form an attack.");
  if (form.attacks.length > limits.attacks) {
    const allowed = plural(limits.attacks, "attack");
    add(
      overLimit,
      "attacks",
      `The ${form.stage} stage allows ${allowed}, and this form has ${form.attacks.length}.`,
    );
  }
  form.attacks.forEach((attack, index) => {
    if (!attack.name.trim()) add(error, `attacks.${index}`, "Name this attack.");
  });
  return problems;
}

/** soakmod.digivolve: why a Digimon with these wounds can't take a form. */
export function formBarred(form: Form, wounds: number, options: Options): Refusal | undefined {
  if (form.locked) return refuse("soakmod.digivolve", `The GM has locked ${form.name}.`);
  const boxes = woundBoxes(form, options);
  if (wounds < boxes) return;
  const has = plural(boxes, "wound box", "wound boxes");
  return refuse("soakmod.digivolve", `${form.name} has ${has}, which ${plural(wounds, "wound")} would fill.`);
}

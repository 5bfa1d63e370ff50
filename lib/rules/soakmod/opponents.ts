import { must } from "../core/json";
import { shareOut, within, type Opponents } from "../core/opponents";
import type { Options } from "../core/options";
import { asKind } from "../core/sheet";
import { blankForm, MAX_STAT, pointsSpent, type Form } from "./form";
import { stageLimits } from "./options";
import { randomAttacks } from "./random";
import { currentForm, digimonKind, type Digimon } from "./sheets";
import { SIZES, STAGES, STATS, type Stat } from "./vocabulary";

interface Style {
  weights: Record<Stat, number>;
  /** Added to the size that is usual at its stage. */
  bulk: number;
  flyer?: boolean;
}

/** soakmod.opponents */
const STYLES = new Map<string, Style>([
  ["All-rounder", { weights: { attack: 3, defense: 2, health: 2, agility: 1.5 }, bulk: 0 }],
  ["Brawler", { weights: { attack: 5, defense: 1.5, health: 2.5, agility: 1 }, bulk: 0 }],
  ["Guardian", { weights: { attack: 3, defense: 3.5, health: 3, agility: 0.5 }, bulk: 1 }],
  ["Scout", { weights: { attack: 3.5, defense: 1.5, health: 1.5, agility: 3.5 }, bulk: -1 }],
  ["Flyer", { weights: { attack: 4, defense: 1.5, health: 2, agility: 2.5 }, bulk: 0, flyer: true }],
]);
/** By stage, as places in `SIZES`. */
const USUAL_SIZE = [0, 0, 1, 2, 3, 3];

function withPoints(form: Form, points: number, weights: Record<Stat, number>, options: Options): Form {
  const lowest = Math.max(1, Number(options.lowestStat));
  const shares = shareOut(Math.max(0, Math.round(points) - lowest * STATS.length), weights);
  const stats = STATS.map((stat) => [stat, Math.min(MAX_STAT, lowest + shares[stat])]);
  return { ...form, ...Object.fromEntries(stats) };
}

export const opponents: Opponents = {
  rule: "soakmod.opponents",
  kindLabel: "Digimon or style",
  kinds: () => [...STYLES.keys()],
  anyKind: true,
  advice: "Any other name makes an all-rounder that is called so.",
  strengths: () => ({ label: "Stage", least: 1, most: STAGES.length, usual: 3, names: STAGES }),
  make({ kind, strength }, { options }, dice) {
    const stage = must(STAGES[strength - 1]);
    const { weights, bulk, flyer = false } = must(STYLES.get(kind) ?? STYLES.get("All-rounder"));
    const limits = stageLimits(options, stage);
    const form: Form = {
      ...blankForm(options, stage),
      name: kind,
      size: must(SIZES[within(must(USUAL_SIZE[strength - 1]) + bulk, 0, SIZES.length - 1)]),
      flyer,
      attacks: randomAttacks(dice, "Wild", limits.attacks),
    };
    const forms = [withPoints(form, limits.points, weights, options)];
    const data: Digimon = { name: kind, notes: "", forms, current: 0, wounds: 0 };
    return { kind: digimonKind.id, data };
  },
  scaled(sheet, factor, options) {
    const { data } = must(asKind(digimonKind, sheet));
    if (factor === 1) return data;
    const forms = data.forms.map((form) => {
      const { attack, defense, health, agility } = form;
      return withPoints(form, pointsSpent(form) * factor, { attack, defense, health, agility }, options);
    });
    const scaled: Digimon = { ...data, forms, wounds: 0 };
    return scaled;
  },
  strengthOf: ({ data }) => `${pointsSpent(currentForm(data as Digimon))} points`,
  another(sheet) {
    const data = asKind(digimonKind, sheet)?.data;
    return data && { ...data, wounds: 0 };
  },
};

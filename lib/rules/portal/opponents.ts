import { must } from "../core/json";
import { shareOut, within, type Opponents } from "../core/opponents";
import type { Chapter } from "../core/rulebook";
import { sum } from "../core/words";
import { blankCharacter, type Character } from "./character";
import { FOES, type Foe } from "./foes";
import { LIMITS, type Move, type Part } from "./parts";
import { MAX_STAT, STATS, type Stats } from "./stats";

/** The templates' dice are for a character of so many points. */
const USUAL_POINTS = 30;
const POINTS_FOR_A_DAMAGE = 8;
const MOST_POINTS = 600;

const pointsOf = ({ stats }: Character): number => sum(Object.values(stats));

function statsWith(points: number, weights: Stats): Stats {
  const shares = shareOut(within(points, STATS.length, MOST_POINTS) - STATS.length, weights);
  const stat = (name: keyof Stats): number => Math.min(MAX_STAT, 1 + shares[name]);
  return { health: stat("health"), speed: stat("speed"), stamina: stat("stamina") };
}

const bonusAt = (points: number): number => Math.trunc((points - USUAL_POINTS) / POINTS_FOR_A_DAMAGE);

/** Adds to the number at the end of each damage roll. */
function harder(move: Move, by: number): Move {
  const parts = move.parts.map((part): Part => {
    if (part.kind !== "damage" || by === 0) return part;
    const [, dice, bonus = "0"] = /^(\d*d\d+)([+-]\d+)?$/i.exec(part.dice.replace(/\s/g, "")) ?? [];
    const total = within(Number(bonus) + by, -LIMITS.amount, LIMITS.amount);
    return dice ? { ...part, dice: total === 0 ? dice : `${dice}${total > 0 ? "+" : ""}${total}` } : part;
  });
  return { ...move, parts };
}

function characterOf(name: string, foe: Foe, points: number): Character {
  const stats = statsWith(points, foe.weights);
  return {
    ...blankCharacter(),
    name,
    background: foe.background,
    stats,
    techniques: foe.modes
      .map(([technique, mode, description]) => `${technique} > ${mode}: ${description}`)
      .join("\n"),
    // Energy stops at Stamina, so a weak one could never pay more than that.
    translations: foe.modes.map(([technique, mode, , move]) => ({
      technique,
      mode,
      move: harder({ ...move, cost: Math.min(move.cost, stats.stamina) }, bonusAt(points)),
    })),
    passives: foe.passives ?? [],
  };
}

export const opponents: Opponents = {
  rule: "portal.opponents",
  kindLabel: "Template",
  kinds: () => Object.keys(FOES),
  advice: `The templates are ${Object.keys(FOES).join(", ")}.`,
  strengths: ({ points }) => ({
    label: "Points",
    least: STATS.length,
    most: MOST_POINTS,
    usual: Number(points),
  }),
  make: ({ kind, strength }) => ({ kind: "character", data: characterOf(kind, must(FOES[kind]), strength) }),
  scaled(sheet, factor) {
    const { bonusLost, ...data } = sheet.data as Character;
    const points = within(pointsOf(data) * factor, STATS.length, MOST_POINTS);
    if (factor === 1 || points === pointsOf(data)) return sheet.data;
    const by = bonusAt(points) - bonusAt(pointsOf(data));
    const translations = data.translations.map((each) => ({ ...each, move: harder(each.move, by) }));
    const scaled: Character = { ...data, stats: statsWith(points, data.stats), translations, hurt: 0 };
    return scaled;
  },
  strengthOf: ({ data }) => `${pointsOf(data as Character)} points`,
  another(sheet) {
    const { bonusLost, ...data } = sheet.data as Character;
    const rested: Character = { ...data, hurt: 0, friendlyFire: false };
    return rested;
  },
};

export const OPPONENTS_CHAPTER: Chapter = {
  title: "Opponents",
  rules: [
    {
      id: "portal.opponents",
      title: "Opponents by template",
      text: "",
      rulings: [
        "An opponent made from a template and a number of points spends them all, and has its Techniques translated.",
        `Its damage rolls gain 1 for every ${POINTS_FOR_A_DAMAGE} points above ${USUAL_POINTS}, and lose 1 for every ${POINTS_FOR_A_DAMAGE} below. No Technique costs more than its Stamina.`,
      ],
    },
  ],
};

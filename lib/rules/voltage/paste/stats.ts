import { readNumber, statField, statsField } from "../../text/fields";
import type { Field } from "../../text/format";
import { keyOf, pairsIn, quoted } from "../../text/words";
import { isHurt, type Pokemon } from "../sheets/pokemon-data";
import { STAT_NAMES, STAT_SHORT, STATS, type Stat } from "../vocabulary";

const ATTACK = ["Attack", "Atk", "Att", "At"];
const DEFENSE = ["Defense", "Defence", "Def", "Df"];
const special = (words: string[]): string[] =>
  ["Special", "Spec", "Sp", "S"].flatMap((prefix) => words.map((word) => `${prefix} ${word}`));

const ALIASES: Record<Stat, string[]> = {
  hp: ["HP", "Hit Points", "Health"],
  attack: ATTACK,
  defense: DEFENSE,
  speed: ["Speed", "Sp", "Spe"],
  spAttack: ["SA", "SpA", ...special(ATTACK)],
  spDefense: ["SD", ...special(DEFENSE)],
};
const BY_KEY = new Map(STATS.flatMap((stat) => ALIASES[stat].map((alias) => [keyOf(alias), stat])));

export function findStat(text: string): Stat | undefined {
  return text === "SpD" ? "spDefense" : BY_KEY.get(keyOf(text));
}

/** Some write "Spd" for Speed and others for Special Defense. It is whichever the sheet lacks. */
const spd: Field<Pokemon> = {
  label: "Spd",
  at: "stats",
  shape: "number",
  late: true,
  repeats: true,
  write: () => [],
  read(data, given) {
    const [stat, other] = (["speed", "spDefense"] as const).filter(
      (each) => !given.labels.has(STAT_NAMES[each]),
    );
    if (!stat || other) return given.error("“Spd” could be Speed or Special Defense. Write “Speed” or “SD”.");
    data.stats[stat] = readNumber(STAT_NAMES[stat], given) ?? data.stats[stat];
    given.labels.add(STAT_NAMES[stat]);
    given.hint(`“Spd” was read as ${STAT_NAMES[stat]}, which no other line gives.`);
  },
};

const damage: Field<Pokemon> = {
  label: "Damage",
  shape: "line",
  write(data) {
    const taken = STATS.filter((stat) => data.damage[stat] > 0).map(
      (stat) => `${STAT_SHORT[stat]} ${data.damage[stat]}`,
    );
    return isHurt(data) ? [{ label: "Damage", text: taken.join(", ") }] : [];
  },
  read(data, given) {
    for (const { label, value } of pairsIn(given.text) ?? [{ label: given.text, value: "" }]) {
      const stat = findStat(label);
      if (stat && /^\d+$/.test(value)) data.damage[stat] = Number(value);
      else given.error(`Write damage as “HP 2, Df 1”, not ${quoted(`${label} ${value}`)}.`);
    }
  },
};

export const STAT_FIELDS: Field<Pokemon>[] = [
  statsField(
    ({ stats }) =>
      [STATS.slice(0, 3), STATS.slice(3)].map((row) => ({
        text: row.map((stat) => `${STAT_SHORT[stat]} - ${stats[stat]}`).join(" "),
      })),
    "HP - 6 At - 1 Df - 2",
  ),
  ...STATS.map((stat) =>
    statField<Pokemon>(STAT_NAMES[stat], ALIASES[stat], (data, value) => void (data.stats[stat] = value)),
  ),
  spd,
  damage,
];
